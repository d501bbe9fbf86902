"""An undeploy leaves the drive as it began, whichever version was deployed."""

import errno

import pytest

from drives import LIBRARY, NEW, OLD, OWNERS, everything, put, visible
from sim.install import first_release, manifest, payload, writer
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


def test_the_latest_program_comes_back_and_no_edit_is_lost(drive, deploy, undeploy):
    edited = NEW["code.py"] + b" # edited"
    for program in (b"first", b"second", edited):
        put(drive, {"code.py": program})
        deploy()
    put(drive, {"code.py": edited + b" again"})
    assert "Left code.py.bak, which is yours" in undeploy()
    assert visible(drive) == {
        "code.py": b"second",
        "code.py.bak": b"first",
        "code.py.bak3": edited,
        "code.py.bak4": edited + b" again",
    }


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

    def unplugged(root, name, remove=writer._remove):
        if len(removed) == cut:
            raise OSError(errno.EIO, "Input/output error")
        removed.append(remove(root, name))

    with monkeypatch.context() as patch:
        patch.setattr(writer, "_remove", unplugged)
        assert "undeploy again" in undeploy("--saves", status=2)
    undeploy("--saves")
    assert everything(drive) == before


@pytest.fixture(params=["its manifest", "no manifest", "a bundle's manifest"])
def first_release_over(drive, monkeypatch, request):
    """Lays out a drive as version 1.0 left it, with stand-ins for its files."""
    shared = {
        name: b"from storehouse.main import " + name.encode() for name in first_release.SHARED_FILES
    }
    shared[LIBRARY + "LICENSE"] = payload.files()[LIBRARY + "LICENSE"]
    digests = {name: manifest.digest(content) for name, content in shared.items()}
    monkeypatch.setattr(first_release, "SHARED_FILES", digests)
    lines = ["sha256 " + " ".join(digests.values())]
    for name in first_release.GAME_FILES:
        folder, _, file = name.removeprefix("lib/storehouse/").rpartition("/")
        lines.append(f"{folder or '.'} {file}")

    def lay_out(owners):
        put(drive, {name + ".bak": content for name, content in owners.items()})
        put(drive, shared | dict.fromkeys(first_release.GAME_FILES, b"one"))
        if request.param == "its manifest":
            put(drive, {manifest.PATH: "".join(line + "\n" for line in lines).encode()})
        elif request.param == "a bundle's manifest":
            files = payload.files()
            put(drive, files | {manifest.PATH: manifest.Manifest.of(files).encode()})

    return lay_out


def test_the_first_release_comes_off(drive, undeploy, first_release_over):
    first_release_over(STARTERS)
    undeploy(files=None)
    assert visible(drive) == STARTERS
    assert not list((drive / "lib").iterdir())


def test_a_deploy_over_the_first_release_leaves_nothing_of_it(
    drive, deploy, undeploy, first_release_over
):
    first_release_over({"code.py": b"mine"})
    deploy(files=None)
    assert visible(drive) == payload.files("pybadge") | {"code.py.bak": b"mine"}
    undeploy(files=None)
    assert visible(drive) == {"code.py": b"mine"}
