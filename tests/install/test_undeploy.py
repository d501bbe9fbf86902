"""An undeploy leaves the drive as it began, whichever version was deployed."""

import errno

import pytest

from drives import LIBRARY, NEW, OLD, OWNERS, everything, put, visible
from sim.install import writer
from sim.install.names import SAVES

STARTERS = {name: name.encode() for name in ("code.py", "code.txt", "boot.py", "boot.txt")}
DRIVES = {
    "bare": {},
    "every starter": STARTERS | OWNERS,
    "an empty program": {"code.py": b""},
    "backups of their own": {"code.py": b"now", "code.py.bak": b"then", "boot.py.bak": b"off"},
    "other text modules": {LIBRARY + "bitmap_label.mpy": b"C\x06"},
}


@pytest.mark.parametrize("options", [(), ("--beside",), ("--source",)], ids=str)
@pytest.mark.parametrize("owners", DRIVES.values(), ids=DRIVES)
def test_the_drive_ends_as_it_began(drive, deploy, undeploy, owners, options):
    put(drive, owners)
    before = everything(drive)
    deploy(*options, files=OLD)
    deploy(*options)
    assert "Removed Storehouse" in undeploy("--saves")
    assert everything(drive) == before
    assert "not on this drive" in undeploy("--saves")
    assert everything(drive) == before


def test_the_real_game_comes_off_and_the_saves_stay(drive, deploy, undeploy):
    (drive / "lib").mkdir()
    put(drive, {SAVES: b"saves", "code.py": b"mine"})
    before = everything(drive)
    deploy(files=None)
    out = undeploy(files=None)
    assert "Renamed code.py.bak back to code.py" in out and "--saves" in out
    assert everything(drive) == before


def test_a_dry_run_lists_the_changes_and_makes_none(drive, deploy, undeploy):
    put(drive, {"code.py": b"mine"})
    deploy()
    before = everything(drive)
    out = undeploy("--dry-run")
    assert "remove lib/storehouse/app.mpy" in out and "code.py.bak back to code.py" in out
    assert everything(drive) == before


def test_the_latest_program_comes_back_and_the_rest_stay(drive, deploy, undeploy):
    for program in (b"first", b"second"):
        put(drive, {"code.py": program})
        deploy()
    assert "Left code.py.bak, which is yours" in undeploy()
    assert visible(drive) == {"code.py": b"second", "code.py.bak": b"first"}


def test_a_program_added_since_stays_in_charge(drive, deploy, undeploy):
    put(drive, {"code.py": b"first"})
    deploy()
    put(drive, {"code.py": b"second"})
    assert "An earlier one is code.py.bak" in undeploy()
    assert visible(drive) == {"code.py": b"second", "code.py.bak": b"first"}


@pytest.mark.parametrize("cut", range(len(NEW) + 1))
def test_undeploying_again_finishes_the_job(drive, deploy, undeploy, monkeypatch, cut):
    put(drive, STARTERS)
    before = everything(drive)
    deploy()
    removed = []

    def unplugged(drive, name, remove=writer._remove):
        if len(removed) == cut:
            raise OSError(errno.EIO, "Input/output error")
        removed.append(remove(drive, name))

    with monkeypatch.context() as patch:
        patch.setattr(writer, "_remove", unplugged)
        assert "undeploy again" in undeploy("--saves", status=2)
    undeploy("--saves")
    assert everything(drive) == before
