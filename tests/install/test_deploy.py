import errno
import os
import subprocess
import zipfile
from pathlib import Path

import pytest

from sim.commands import cli
from sim.common import paths
from sim.install import boards, manifest, payload, plan, space, volumes, writer
from sim.install.drive import identify
from sim.install.volumes import Volume

LIBRARY = "lib/adafruit_display_text/"
OLD = {
    LIBRARY + "LICENSE": b"MIT",
    LIBRARY + "__init__.py": b"old base",
    LIBRARY + "label.py": b"old label",
    "lib/storehouse/__init__.py": b"",
    "lib/storehouse/app.py": b"old app",
    "lib/storehouse/gone/gone.py": b"gone",
    "lib/storehouse/same.py": b"same",
    "boot.py": b"old boot",
    "code.py": b"old code",
}
NEW = {name: data.replace(b"old", b"new") for name, data in OLD.items() if "gone" not in name}
OWNERS = {
    "storehouse.sav": b"saves",
    "settings.toml": b"KEY=1",
    "main.py": b"main",
    "lib/neopixel.mpy": b"C\x06",
    "lib/storehouse/notes.txt": b"notes",
}


def put(drive, files):
    for name, content in files.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(content)


def plug_in(drive, board="pybadge", version="9.2.9"):
    banner = f"Adafruit CircuitPython {version} on 2025-09-07; A Handheld with samd51j19"
    put(drive, {"boot_out.txt": f"{banner}\r\nBoard ID:{board}\r\nUID:00\r\n".encode()})
    return drive


def contents(drive):
    files = (path for path in drive.rglob("*") if path.is_file())
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in files}


def visible(drive):
    return {n: c for n, c in contents(drive).items() if n not in ("boot_out.txt", manifest.PATH)}


@pytest.fixture(autouse=True)
def no_real_drives(monkeypatch, tmp_path):
    monkeypatch.setattr(volumes, "labelled", lambda: volumes.labelled_under(tmp_path))
    monkeypatch.setattr(os, "fsync", lambda handle: None)  # slow, and invisible here


@pytest.fixture
def drive(tmp_path):
    return plug_in(tmp_path / "media/ann/CIRCUITPY")


@pytest.fixture
def deploy(monkeypatch, capsys):
    """Deploys `files`, or the real game for None, and returns what was printed."""
    real = payload.files

    def run(*arguments, files=NEW, status=0):
        monkeypatch.setattr(payload, "files", real if files is None else lambda board: files)
        got = cli.main(["deploy", *map(str, arguments)])
        out, err = capsys.readouterr()
        assert (got, len(err.splitlines())) == (status, 1 if status else 0), err
        return err or out

    return run


@pytest.fixture
def refused(deploy, tmp_path):
    """Expects one line of error, with nothing written."""

    def run(*arguments, **options):
        before = contents(tmp_path), set(tmp_path.rglob("*"))
        line = deploy(*arguments, status=2, **options)
        assert (contents(tmp_path), set(tmp_path.rglob("*"))) == before
        return line

    return run


@pytest.fixture
def written(monkeypatch):
    """The name of each file written, in order."""
    names, write = [], writer._write
    monkeypatch.setattr(
        writer, "_write", lambda path, content: (names.append(path.name), write(path, content))
    )
    return names


def with_room(monkeypatch, free, cluster=512, total=477):
    monkeypatch.setattr(volumes, "measure", lambda path: Volume(cluster, total, free, True))


# Copying


def test_the_real_game_is_installed(drive, storehouse):
    plug_in(drive, "pimoroni_picosystem", "10.1.0-beta.1")
    result = storehouse("deploy", "--drive", drive)
    assert "A Handheld with CircuitPython 10.1.0-beta.1" in result.stdout
    assert "Reset the board" in result.stdout
    assert boards.WIRING not in result.stdout
    assert visible(drive) == payload.files("pimoroni_picosystem")
    assert list(drive.rglob("medium-menu.rle"))
    assert not list(drive.rglob("small-*"))


def test_an_update_copies_what_changed_and_removes_only_its_own(drive, deploy, written):
    put(drive, OWNERS | {"storehouse_board.py": b"wiring", "storehouse.tmp": b"filler"})
    deploy(files=OLD)
    written.clear()
    deploy()
    assert written == ["installed.tmp", "__init__.py", "label.py", "app.py", "boot.py", "code.py"]
    assert visible(drive) == NEW | OWNERS | {"storehouse_board.py": b"wiring"}
    assert not (drive / "lib/storehouse/gone").exists()
    written.clear()
    assert "up to date" in deploy()
    assert not written


def test_a_dry_run_lists_the_changes_and_makes_none(drive, deploy):
    deploy(files=OLD)
    put(drive, {"code.txt": b"mine"})
    before = contents(drive)
    out = deploy("--dry-run")
    assert contents(drive) == before
    for words in ("remove lib/storehouse/gone/gone.py", "code.txt as code.txt.bak", "copy code.py"):
        assert words in out
    assert "same.py" not in out


@pytest.mark.parametrize("before", [None, OLD], ids=["first", "update"])
@pytest.mark.parametrize("kept", [0, 5, None], ids=["empty", "torn", "whole"])
@pytest.mark.parametrize("cut", [0, 1, 2, -3, -2, -1])
def test_deploying_again_repairs_a_cut_copy(drive, deploy, monkeypatch, before, kept, cut):
    put(drive, {"code.py": b"mine"})
    if before:
        deploy(files=before)
    last = [manifest.DRAFT, *list(plan.make(identify(drive), NEW).writes)[1:]][cut]

    def unplugged(path, content):
        path.write_bytes(content[:kept] if path == drive / last else content)
        if path == drive / last:
            raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(writer, "_write", unplugged)
        assert "deploy again" in deploy(status=2)
    deploy()
    assert visible(drive) == NEW | {"code.py.bak": b"mine"}


def test_a_bad_copy_is_noticed_before_the_owners_program_is_moved(drive, deploy, monkeypatch):
    put(drive, {"code.py": b"mine"})
    monkeypatch.setattr(writer, "_write", lambda path, data: path.write_bytes(data.upper()))
    assert "read back wrong" in deploy(status=2)
    assert (drive / "code.py").read_bytes() == b"mine"


def test_macos_leaves_no_litter(drive, deploy, monkeypatch):
    def write_as_macos(path, content):
        assert not list(drive.rglob("._*"))
        path.write_bytes(content)
        path.with_name("._" + path.name).write_bytes(bytes(4096))

    monkeypatch.setattr(writer, "_write", write_as_macos)
    deploy()
    assert visible(drive) == NEW


# What belongs to the owner


def test_backups_are_made_and_never_overwritten(drive, deploy):
    mine = {name: name.encode() for name in ("code.py", "code.txt", "boot.py", "boot.txt")}
    put(drive, mine)
    assert "Kept your code.txt as code.txt.bak" in deploy()
    put(drive, {"code.py": NEW["code.py"] + b" # edited"})
    deploy()
    backups = {name + ".bak": content for name, content in mine.items()}
    assert visible(drive) == NEW | backups | {"code.py.bak2": b"new code # edited"}


def test_a_dragged_on_bundle_is_known_for_ours(drive, deploy, tmp_path):
    cli.main(["bundle", "--output", str(tmp_path / "bundle.zip")])
    with zipfile.ZipFile(tmp_path / "bundle.zip") as bundle:
        bundle.extractall(drive)
    deploy()
    assert visible(drive) == NEW


def test_a_wrong_manifest_cannot_remove_anything_else(drive, deploy, tmp_path):
    deploy()
    put(drive, OWNERS)
    put(tmp_path, {"outside/file.py": b"outside"})
    (drive / "lib/storehouse/link").symlink_to(tmp_path / "outside")
    lines = [
        "../.. storehouse.sav settings.toml",
        ". ../neopixel.mpy ..\\neopixel.mpy APP.PY same.py. . .. link \0",
        f"{tmp_path}/outside file.py",
        "link file.py",
        "\xff",
        ". notes.txt",  # cut short: it has no end of line
    ]
    put(drive, {manifest.PATH: "\n".join(lines).encode(), "lib/storehouse/APP.PY": b"alias"})
    deploy()
    assert (tmp_path / "outside/file.py").exists()
    (drive / "lib/storehouse/link").unlink()
    assert visible(drive) == NEW | OWNERS | {"lib/storehouse/APP.PY": b"alias"}


@pytest.mark.parametrize(("ending", "content"), [(".py", b"theirs"), (".mpy", b"C\x06\x00\x1f")])
def test_the_owners_display_text_is_left_alone(drive, deploy, ending, content):
    theirs = {LIBRARY + module + ending: content for module in ("__init__", "label")}
    put(drive, theirs)
    assert "its own lib/adafruit_display_text" in deploy()
    assert {n: c for n, c in contents(drive).items() if n.startswith(LIBRARY)} == theirs


def test_display_text_for_an_older_circuitpython_is_hidden_and_kept(drive, deploy):
    theirs = {LIBRARY + "__init__.mpy": b"C\x05\x02\x1f", LIBRARY + "label.mpy": b"M\x06\x00\x1f"}
    put(drive, theirs)
    assert "its own" not in deploy()
    assert visible(drive) == NEW | theirs


def test_our_display_text_makes_way_for_one_added_later(drive, deploy):
    deploy()
    put(drive, {LIBRARY + "__init__.mpy": b"C\x06", LIBRARY + "label.mpy": b"C\x06"})
    deploy()
    assert sorted(os.listdir(drive / LIBRARY)) == ["LICENSE", "__init__.mpy", "label.mpy"]


def test_an_edit_to_our_display_text_is_kept(drive, deploy):
    deploy()
    put(drive, {LIBRARY + "label.py": b"edited"})
    deploy()
    assert visible(drive) == NEW | {LIBRARY + "label.py": b"edited"}


def test_an_unknown_board_needs_wiring_and_gets_every_picture(drive, deploy):
    plug_in(drive, "raspberry_pi_pico")
    assert "raspberry_pi_pico: it needs a storehouse_board.py" in deploy()
    put(drive, {"storehouse_board.py": b""})
    assert "storehouse_board.py" not in deploy()
    plug_in(drive, "pybadge")
    deploy(files=None)
    assert len(list(drive.rglob("*-menu.rle"))) == 3


# Refusals


def test_no_drive(refused, tmp_path):
    (tmp_path / "media/ann/CIRCUITPY").mkdir(parents=True)  # left behind by a mount
    assert "no CIRCUITPY drive" in refused()


def test_several_drives(drive, refused, deploy):
    other = plug_in(drive.with_name("CIRCUITPY1"))
    assert f"{drive}, {other}" in refused()
    deploy("--drive", other)
    assert (visible(drive), visible(other)) == ({}, NEW)


def test_not_a_circuitpython_drive(refused, tmp_path):
    assert "not a folder" in refused("--drive", tmp_path / "missing")
    assert "no boot_out.txt" in refused("--drive", tmp_path)
    put(tmp_path, {"boot_out.txt": b"\xff\xfe\0"})
    assert "names no version" in refused("--drive", tmp_path)


def test_circuitpython_before_9(drive, refused):
    plug_in(drive, version="8.2.10")
    assert "CircuitPython 8.2.10" in refused()


def test_half_a_display_text(drive, refused):
    put(drive, {LIBRARY + "__init__.py": b"theirs"})
    assert "no usable label.py" in refused()


@pytest.mark.parametrize("name", ["lib", "code.py/file"])
def test_something_in_the_way(drive, refused, name):
    put(drive, {name: b""})
    assert "move it away" in refused()


def test_a_link_out_of_the_drive(drive, refused, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (drive / "lib").symlink_to(tmp_path / "elsewhere")
    assert "link" in refused()


def test_a_read_only_mount(drive, refused, monkeypatch):
    status = list(os.statvfs(drive))
    status[8] |= os.ST_RDONLY
    monkeypatch.setattr(os, "statvfs", lambda path: os.statvfs_result(status))
    assert "read-only" in refused()


def test_a_write_protected_folder_even_for_root(drive, refused):
    drive.chmod(0o555)
    assert "read-only" in refused()


def test_a_drive_that_proves_read_only_at_the_first_write(drive, refused, monkeypatch):
    def mkdir(path):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", mkdir)
    assert "is read-only" in refused()


# Space


def test_space_is_counted_in_whole_clusters(drive, deploy, refused, monkeypatch):
    put(drive, {"code.py": b"mine"})  # its backup stays, and frees nothing
    needed = 7 + 1 + 3  # files that are not empty, the manifest and folders
    with_room(monkeypatch, needed - 1, cluster=4096)
    assert "too little space: free another 4 KB" in refused()
    with_room(monkeypatch, needed, cluster=4096)
    deploy()


def test_an_update_reuses_the_room_of_the_old_files(drive, deploy, monkeypatch):
    deploy(files=OLD)
    with_room(monkeypatch, 0)  # the stale file makes way
    deploy(files=NEW | {"lib/storehouse/app.py": bytes(1024)})


def test_a_file_that_shrinks_later_is_no_help_to_one_that_grows(
    drive, deploy, refused, monkeypatch
):
    deploy(files=NEW | {"code.py": bytes(1024)})
    with_room(monkeypatch, 1)
    assert "too little space" in refused(files=NEW | {"boot.py": bytes(1536)})


def test_a_warning_when_only_the_saves_do_not_fit(drive, deploy, monkeypatch):
    with_room(monkeypatch, 11 + 154)
    assert "saves may not: free another 1 KB" in deploy()
    with_room(monkeypatch, 155)
    assert "saves" not in deploy()
    with_room(monkeypatch, 0)
    put(drive, {"storehouse.sav": bytes(79_360)})
    assert "saves" not in deploy()


_ASK_THE_GAME = """
import sys
class Absent: Bitmap = Palette = TileGrid = None
for name in ("displayio", "keypad", "microcontroller", "storage", "supervisor"):
    sys.modules[name] = Absent
from storehouse.display.sheets import size_for
from storehouse.hardware.boards import BOARDS
from storehouse.hardware.store import Store
for id, board in BOARDS.items():
    ring = Store(board.slots, board.erase_unit).slot_at(board.slots)
    print(id, size_for(*%r[id][:2]), ring)
"""
SCREEN_AND_KB = {
    "pybadge": (160, 128, 2000),
    "pygamer": (160, 128, 8000),
    "pewpew_m4": (160, 128, 238),
    "seeeduino_wio_terminal": (320, 240, 4000),
    "pimoroni_picosystem": (240, 240, 15000),
    "pajenicko_picopad": (320, 240, 490),
    "ugame22": (320, 240, 1000),
    "deshipu_ugame_s3": (320, 240, 12000),
}


def on_micropython(micropython, script, folder):
    result = subprocess.run([micropython, "-c", script], cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_installer_agrees_with_the_games_table_of_boards(micropython):
    out = on_micropython(micropython, _ASK_THE_GAME % SCREEN_AND_KB, paths.GAME.parent)
    rows = [line.split() for line in out.splitlines()]
    assert {board: art for board, art, _ in rows} == boards.ART
    for board, _, ring in rows:
        assert int(ring) <= boards.saves_size(SCREEN_AND_KB[board][2] * 1024), board


_FILL_A_PEWPEW = """
import os, vfs
class Flash:
    data = bytearray(256 * 1024)
    def readblocks(self, block, buffer):
        buffer[:] = self.data[block * 512 : block * 512 + len(buffer)]
    def writeblocks(self, block, buffer):
        self.data[block * 512 : block * 512 + len(buffer)] = buffer
    def ioctl(self, request, argument):
        return {4: len(self.data) // 512, 5: 512}.get(request, 0)
vfs.VfsFat.mkfs(Flash())
fat = vfs.VfsFat(Flash())
for sizes in %r:
    for name, size in sizes:
        if size is None:
            fat.mkdir(name)
        else:
            with fat.open(name, "wb") as file:
                assert file.write(bytes(size)) == size, name + " does not fit"
    print(fat.statvfs("/")[3])
print(fat.statvfs("/")[2])
"""


def test_the_game_and_its_saves_fit_a_pewpew(micropython, drive, deploy):
    def sizes(paths):
        return [
            (path.relative_to(drive).as_posix(), path.stat().st_size if path.is_file() else None)
            for path in sorted(paths)
        ]

    # What CircuitPython puts on a drive that it formats.
    plug_in(drive, "pewpew_m4")
    put(drive, {".fseventsd/no_log": b"", "code.py": b'print("Hello World!")\n'})
    (drive / "lib").mkdir()
    fresh = sizes(drive.rglob("*"))
    changes = plan.make(identify(drive), payload.files("pewpew_m4"))
    estimate, _ = space.needed(identify(drive), Volume(512, 477, 477, True), changes)
    deploy(files=None)
    game = [entry for entry in sizes(drive.rglob("*")) if entry not in fresh]

    steps = [fresh, game, [(boards.SAVES, 79_360)]]
    out = on_micropython(micropython, _FILL_A_PEWPEW % steps, drive)
    before, after, spare, total = map(int, out.split())
    print(f"{spare * 512} B spare; by the installer's count {(before - estimate - 155) * 512} B")
    assert total * 512 // 1024 == 238
    assert before - after <= estimate
    assert estimate + 79_360 // 512 <= before, "copied from Linux, it would not fit"


# Finding drives


@pytest.mark.parametrize(
    "place", ["media/ann/CIRCUITPY", "run/media/ann/CIRCUITPY", "Volumes/CIRCUITPY 1"]
)
def test_linux_and_macos_drives_are_found(tmp_path, place):
    drive = plug_in(tmp_path / place)
    plug_in(drive.with_name("BACKUP"))
    assert volumes.labelled_under(tmp_path) == [drive]


class Windows:
    """kernel32, with a hard disk and a board that has locked its drive."""

    drives = {"C:\\": ("System", 0x6), "E:\\": ("CIRCUITPY", 0x80006)}

    def SetErrorMode(self, mode):
        pass

    def GetVolumeInformationW(self, root, label, size, serial, longest, flags, system, size2):
        if root in self.drives:
            label.value, flags[0] = self.drives[root]
        return root in self.drives

    def GetDiskFreeSpaceW(self, root, sectors, sector_size, free, total):
        sectors[0], sector_size[0], free[0], total[0] = 2, 512, 100, 2000
        return root in self.drives


def test_windows_drives_are_found_and_measured():
    assert volumes.labelled_on_windows(Windows()) == [Path("E:\\")]
    assert volumes.measure_on_windows(Windows(), "C:\\") == Volume(1024, 2000, 100, True)
    assert not volumes.measure_on_windows(Windows(), "E:\\").writable
    with pytest.raises(OSError, match="F:"):
        volumes.measure_on_windows(Windows(), "F:\\")
