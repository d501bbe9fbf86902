"""`backup` and `restore`, on a board's drive and in the simulator."""

import shutil

import pytest

from checkout import ROOT
from sim.commands.cli import main
from sim.common.errors import UserError
from sim.install import bytecode
from sim.saves import blank_ring, is_save, read_session, ring_size
from storehouse.hardware.boards import BOARDS
from storehouse.saves.ring import RING, slot_at

VERSION_1 = ROOT / "tests" / "fixtures" / "save-v1.bin"
RECORD = VERSION_1.read_bytes()


def ring(board_id, slot=0):
    board = BOARDS[board_id]
    return (b"\xff" * slot_at(slot, board.erase_unit) + RECORD).ljust(ring_size(board), b"\xff")


@pytest.fixture
def command(capsys):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        out, error = capsys.readouterr()
        assert error.count("\n") == bool(status)
        return out + error

    return run


@pytest.fixture
def drive(tmp_path):
    path = tmp_path / "CIRCUITPY"
    path.mkdir()
    (path / "boot_out.txt").write_text(
        "Adafruit CircuitPython 10.2.1 on 2026-05-13; PyBadge with samd51j19\nBoard ID:pybadge\n"
    )
    return path


@pytest.mark.parametrize("board", BOARDS)
def test_a_computer_reads_every_boards_ring_to_its_last_slot(board):
    assert read_session(ring(board, BOARDS[board].slots - 1)).table.number == 4320
    assert is_save(blank_ring(BOARDS[board]))


def test_what_is_no_use_is_refused_with_the_reason():
    for data, reason in (
        (b"", "not a Storehouse save"),
        (b"deal 1\n# STHS", "not a Storehouse save"),
        (blank_ring(BOARDS["pybadge"]), "nothing has been saved"),
        (RECORD[:-1], "damaged"),
    ):
        with pytest.raises(UserError, match=reason):
            read_session(data)


def test_a_backup_is_the_file_and_warns_of_what_it_may_lack(command, drive, tmp_path):
    backup = tmp_path / "mine.sav"
    assert "nothing has been saved" in command("backup", backup, "--drive", drive, status=2)
    (drive / "storehouse.sav").write_bytes(ring("pybadge"))
    for _ in range(2):
        assert "may not have reached the file" in command("backup", backup, "--drive", drive)
    assert backup.read_bytes() == ring("pybadge")
    for other in (drive / "boot_out.txt", drive / "storehouse.sav", drive, tmp_path / "no" / "dir"):
        command("backup", other, "--drive", drive, status=2)
    assert (drive / "boot_out.txt").read_text().startswith("Adafruit")


@pytest.mark.parametrize("old", [b"", b"scribble", ring("pybadge", 3), ring("pewpew_m4")], ids=len)
def test_a_restore_keeps_what_it_replaces(command, drive, tmp_path, old):
    backup, save = tmp_path / "mine.sav", drive / "storehouse.sav"
    backup.write_bytes(ring("pygamer", 28))
    if old:
        save.write_bytes(old)
    assert "deal 4320, move 57" in command("restore", backup, "--drive", drive)
    first = save.read_bytes()
    assert len(first) == ring_size(BOARDS["pybadge"]) and read_session(first).game.total == 60
    command("restore", backup, "--drive", drive)
    kept = [path.read_bytes() for path in sorted(tmp_path.glob("storehouse-replaced-*"))]
    assert kept == [old, first][not old :]
    assert sorted(path.name for path in drive.iterdir()) == ["boot_out.txt", "storehouse.sav"]


def test_a_restore_of_what_is_no_save_changes_nothing(command, drive, tmp_path):
    (drive / "storehouse.sav").write_bytes(ring("pybadge"))
    (tmp_path / "cut.sav").write_bytes(RECORD[:100])
    for path in (drive / "boot_out.txt", tmp_path / "cut.sav", tmp_path / "absent", tmp_path):
        command("restore", path, "--drive", drive, status=2)
    command("restore", VERSION_1, "--drive", drive, "--board", "pybadge", status=2)
    assert (drive / "storehouse.sav").read_bytes() == ring("pybadge")
    assert not list(tmp_path.glob("storehouse-replaced-*"))


def test_what_is_restored_on_a_board_beats_the_nvm_that_a_computer_cannot_see(
    command, handheld, drive, tmp_path
):
    (tmp_path / "mine.sav").write_bytes(RECORD)
    command("restore", tmp_path / "mine.sav", "--drive", drive)
    device = handheld(usb="computer", deal=1, assist="none")
    for _ in range(3):
        device.press("B reload")
    device.press("B")
    device.drive.put(RING, (drive / "storehouse.sav").read_bytes())
    device.press("reload")
    assert (device.table.number, len(device.moves)) == (4320, 57)
    device.press("SELECT reload")
    assert len(device.moves) < 57 and device.table.number == 4320


def test_the_simulators_game_moves_to_another_board_nvm_and_all(command, handheld, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "mine.sav"
    device = handheld("pygamer", data=data, deal=1, assist="none")
    device.press("B wait:2000 plug B reload")
    assert "another simulator" in command(
        "backup", backup, "--data", data, "--board", "pygamer", status=2
    )
    device.__exit__()
    command("backup", backup, "--data", data, "--board", "pygamer")
    command("restore", backup, "--data", data, "--board", "pewpew_m4")
    assert handheld("pewpew_m4", data=data).moves == ["D", "D"]


def test_a_backup_over_another_keeps_the_old_one(command, drive, tmp_path):
    backup = tmp_path / "mine.sav"
    backup.write_bytes(ring("pygamer", 3))
    (drive / "storehouse.sav").write_bytes(ring("pybadge"))
    assert "storehouse-replaced-1.sav" in command("backup", backup, "--drive", drive)
    assert "replaced" not in command("backup", backup, "--drive", drive)  # it is the same
    assert {path.name: path.read_bytes() for path in tmp_path.glob("*.sav")} == {
        "mine.sav": ring("pybadge"),
        "storehouse-replaced-1.sav": ring("pygamer", 3),
    }


@pytest.mark.parametrize("place", ["--drive", "--data"])
@pytest.mark.parametrize(
    "save",
    [ring("pybadge").replace(RECORD[40:60], bytes(20), 1), RECORD[:99], bytes(9000)],
    ids=len,
)
def test_a_backup_of_a_damaged_save_says_so(command, drive, tmp_path, place, save):
    (drive / "storehouse.sav").write_bytes(save)
    shutil.copytree(drive, tmp_path / "pybadge" / "CIRCUITPY")
    where = drive if place == "--drive" else tmp_path
    said = command("backup", tmp_path / "mine.sav", place, where, status=2)
    assert "is damaged" in said and "nothing has been saved" not in said
    assert not (tmp_path / "mine.sav").exists()


@pytest.mark.parametrize(
    ("name", "version", "warned"),
    [
        ("py", "1.0.0", True),
        ("py", "1.1.0", False),
        ("mpy", "1.0.0", True),
        ("mpy", "1.10.0", False),
    ],
)
def test_a_restore_says_if_the_boards_release_cannot_read_it(command, drive, name, version, warned):
    source = f'__version__ = "{version}"\n'.encode()
    package = drive / "lib" / "storehouse"
    package.mkdir(parents=True)
    compiled = bytecode.compile(source, "__init__.py")
    (package / f"__init__.{name}").write_bytes(source if name == "py" else compiled)
    backup = shutil.copy(VERSION_1, drive.parent)
    said = command("restore", backup, "--drive", drive)
    assert ("Storehouse 1.0.0, which cannot read" in said) == warned
    assert "eject" in said.splitlines()[-1].lower()


@pytest.mark.parametrize("old", [ring("pybadge"), ring("pewpew_m4")], ids=len)
def test_the_drive_may_spell_the_save_in_any_case(command, drive, tmp_path, old):
    (drive / "STOREHOUSE.SAV").write_bytes(old)
    command("backup", tmp_path / "mine.sav", "--drive", drive)
    assert "Kept" in command("restore", tmp_path / "mine.sav", "--drive", drive)
    (save,) = (path for path in drive.iterdir() if path.name != "boot_out.txt")
    assert save.read_bytes() != old and read_session(save.read_bytes()).table.number == 4320


def test_a_huge_file_is_refused_without_being_read(command, drive, tmp_path):
    huge, backup = drive / "storehouse.sav", shutil.copy(VERSION_1, tmp_path)
    with huge.open("wb") as file:
        file.write(RECORD)
        file.truncate(1 << 32)
    for verb in ("backup", "restore"):
        assert "too large" in command(verb, backup, "--drive", drive, status=2)
    command("restore", huge, "--data", tmp_path / "data", status=2)
    command("replay", huge, status=2)
    (tmp_path / "pybadge").mkdir()
    huge = drive.rename(tmp_path / "pybadge" / "CIRCUITPY") / huge.name
    for arguments in (["backup", backup], ["restore", backup], ["run"]):
        assert "too large" in command(*arguments, "--data", tmp_path, status=2)
    assert huge.stat().st_size == 1 << 32


def test_an_odd_name_is_a_name_or_gets_one_line(command, drive, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (drive / "storehouse.sav").write_bytes(ring("pybadge"))
    command("restore", "~mine.sav", "--drive", drive, status=2)
    for name in ("~mine.sav", "n" * 250):
        command("backup", name, "--drive", drive)
        command("restore", name, "--drive", drive)
        assert (tmp_path / name).is_file()
    (tmp_path / "loop").symlink_to("loop")
    for name in ("~mine/game.sav", "n" * 300, "loop/game.sav", ""):
        command("backup", name, "--drive", drive, status=2)
