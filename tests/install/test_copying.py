"""What a deploy copies, and that deploying again mends whatever went wrong."""

import errno
import zipfile

import pytest

from drives import EXTRAS, LIBRARY, NEW, OLD, OWNERS, as_source, contents, plug_in, put, visible
from sim.install import manifest, payload, writer
from sim.install.names import ART, WIRING


def test_the_real_game_is_installed(drive, deploy):
    plug_in(drive, "pimoroni_picosystem", "10.1.0-beta.1")
    said = deploy("--drive", drive, files=None)
    assert "A Handheld with CircuitPython 10.1.0-beta.1" in said
    assert WIRING not in said
    assert visible(drive) == payload.files("pimoroni_picosystem")


def test_the_owner_is_told_to_eject_before_a_reset(drive, deploy, undeploy):
    for said in (deploy(), undeploy()):
        words = said.replace(str(drive), "").lower()
        assert words.index("eject") < words.index("reset")
        assert "checked" not in words and "eject" in words.splitlines()[-1]


def test_an_update_copies_what_changed_and_removes_only_its_own(drive, deploy, written):
    put(drive, OWNERS | {WIRING: b"wiring", "storehouse.tmp": b"filler"})
    deploy(files=OLD)
    written.clear()
    deploy()
    assert written == [
        "installed.tmp",
        "__init__.mpy",
        "label.mpy",
        "app.mpy",
        "boot.py",
        "code.py",
    ]
    assert visible(drive) == NEW | OWNERS | {WIRING: b"wiring"}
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
    for words in ("remove lib/storehouse/gone/gone", "code.txt as code.txt.bak", "copy code.py"):
        assert words in out
    assert "same.mpy" not in out


@pytest.mark.parametrize("before", [None, OLD], ids=["first", "update"])
@pytest.mark.parametrize("kept", [0, 5, None], ids=["empty", "torn", "whole"])
@pytest.mark.parametrize(
    "last", ["installed.tmp", "__init__.mpy", "label.mpy", "app.mpy", "boot.py", "code.py"]
)
def test_deploying_again_repairs_a_cut_copy(
    drive, deploy, undeploy, monkeypatch, before, kept, last
):
    put(drive, {"code.py": b"mine"})
    if before:
        deploy(files=before)

    def unplugged(path, content):
        path.write_bytes(content[:kept] if path.name == last else content)
        if path.name == last:
            raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(writer, "_write", unplugged)
        assert "deploy again" in deploy(status=2)
    deploy()
    assert visible(drive) == NEW | {"code.py.bak": b"mine"}
    undeploy()
    assert visible(drive) == {"code.py": b"mine"}


def test_a_bad_copy_is_noticed_before_the_owners_program_is_moved(drive, deploy, monkeypatch):
    put(drive, {"code.py": b"mine"})
    monkeypatch.setattr(writer, "_write", lambda path, data: path.write_bytes(data.upper()))
    assert "read back wrong" in deploy(status=2)
    assert (drive / "code.py").read_bytes() == b"mine"


@pytest.mark.parametrize("options", [(), ("--source",)], ids=["bytecode", "source"])
@pytest.mark.parametrize("blank", [b"\0", b"\xff"])
def test_a_blank_sector_in_any_file_of_ours_is_mended(drive, deploy, options, blank):
    files = {name: (data + b"\n") * 600 for name, data in (NEW | EXTRAS).items()}
    deploy(*options, files=files)
    whole = visible(drive)
    for name, data in whole.items():
        put(drive, {name: blank * 512 + data[512:]})
        assert "Installed" in deploy(*options, files=files)
        assert visible(drive) == whole, name


def test_a_flipped_bit_in_our_library_is_mended(drive, deploy):
    deploy()
    put(drive, {LIBRARY + "label.mpy": b"new lAbel"})
    deploy()
    assert visible(drive) == NEW


def test_macos_leaves_no_litter(drive, deploy, monkeypatch):
    def write_as_macos(path, content):
        assert not list(drive.rglob("._*"))
        path.write_bytes(content)
        path.with_name("._" + path.name).write_bytes(bytes(4096))

    monkeypatch.setattr(writer, "_write", write_as_macos)
    deploy()
    assert visible(drive) == NEW


def test_source_and_bytecode_replace_each_other(drive, deploy):
    deploy()
    assert "Installing source" in deploy("--source")
    assert visible(drive) == as_source(NEW)
    assert "source" not in deploy().replace(str(drive), "")
    assert visible(drive) == NEW


def test_a_newer_circuitpython_gets_bytecode(drive, deploy):
    deploy("--source")
    plug_in(drive, version="11.0.0-alpha.1")
    assert "11.0.0-alpha.1 is newer than Storehouse knows" in deploy()
    assert visible(drive) == NEW


def test_backups_are_made_and_never_overwritten(drive, deploy):
    mine = {name: name.encode() for name in ("code.py", "code.txt", "boot.py", "boot.txt")}
    put(drive, mine)
    assert "Kept your code.txt as code.txt.bak" in deploy()
    edited = NEW["code.py"] + b" # edited"
    put(drive, {"code.py": edited})
    deploy()
    backups = {name + ".bak": content for name, content in mine.items()}
    assert visible(drive) == NEW | backups | {"code.py.bak2": edited}


def test_a_main_py_that_will_not_run_is_pointed_out(drive, deploy):
    assert "no longer run" not in deploy()
    put(drive, {"main.py": b"mine"})
    assert "Your main.py will no longer run" in deploy()


@pytest.mark.parametrize(("then", "left"), [("deploy", NEW), ("undeploy", {})])
def test_a_dragged_on_bundle_is_known_for_ours(drive, command, tmp_path, then, left):
    command("bundle", "--output", tmp_path / "bundle.zip", files=OLD)
    with zipfile.ZipFile(tmp_path / "bundle.zip") as bundle:
        bundle.extractall(drive)
    command(then)
    assert visible(drive) == left


def test_a_wrong_manifest_cannot_remove_anything_else(drive, deploy, undeploy, tmp_path):
    deploy()
    put(drive, OWNERS)
    put(tmp_path, {"outside/file.py": b"outside", "outside/code.py.bak": b"outside"})
    (drive / "lib/storehouse/link").symlink_to(tmp_path / "outside")
    lines = [
        "../.. main.py settings.toml",
        ". ../neopixel.mpy ..\\neopixel.mpy APP.MPY same.mpy. . .. link \0",
        f"{tmp_path}/outside file.py",
        "link file.py",
        "shared: main.py lib/neopixel.mpy",
        "backups: settings.toml ../../outside/code.py.bak",
        "\xff",
        ". notes.txt",  # cut short: it has no end of line
    ]
    wrong = {manifest.PATH: "\n".join(lines).encode()}
    put(drive, wrong)
    deploy()
    assert visible(drive) == NEW | OWNERS
    put(drive, wrong)
    undeploy()
    assert len(contents(tmp_path / "outside")) == 2
    assert visible(drive) == OWNERS


def test_an_unknown_board_needs_wiring_and_gets_every_picture(drive, deploy):
    plug_in(drive, "raspberry_pi_pico")
    for out in (deploy(), deploy()):
        assert "raspberry_pi_pico: the drive needs a storehouse_board.py" in out
        assert "cannot start yet" in out and "Installed" not in out and "up to date" not in out
    put(drive, {WIRING: b""})
    assert WIRING not in deploy()
    plug_in(drive, "pybadge")
    deploy(files=None)
    assert {n for n in visible(drive) if ART in n} == {n for n in payload.files() if ART in n}
