"""A file is ours only if we know that we wrote it. Any other is kept, and given back."""

import errno
from pathlib import Path

import pytest

from drives import LIBRARY, NEW, OLD, everything, plug_in, put, visible
from sim.install import manifest, payload, release, released, writer
from sim.install.names import GAME, SAVES

OWNERS = {
    "a program that starts the game": {"code.py": b"from storehouse.main import run\nrun()"},
    "an edit of ours": {"code.py": NEW["code.py"] + b" # edited"},
    "an edit of the same length": {"boot.py": NEW["boot.py"].replace(b"new", b"now")},
    "a zeroed sector": {"code.py": bytes(512) + b"mine"},
    "an erased sector": {"boot.py": b"#" * 512 + b"\xff" * 512},
    "a module": {GAME + "app.py": b"mine"},
    "a package": {GAME + "__init__.py": b"mine"},
    "an init where the game has none": {GAME + "play/__init__.py": b"mine"},
    "a text": {GAME + "assets/help.txt": b"my help"},
    "a name that an old release had": {GAME + "preload.py": b"mine"},
}
FILES = {GAME + "play/session.mpy": b"session", GAME + "assets/help.txt": b"help"} | NEW
EACH = pytest.mark.parametrize("owners", OWNERS.values(), ids=OWNERS)
FORMS = pytest.mark.parametrize("options", [(), ("--source",)], ids=["bytecode", "source"])


@EACH
@FORMS
@pytest.mark.parametrize("deployed_before", [False, True])
def test_it_is_kept_and_given_back(drive, deploy, undeploy, owners, options, deployed_before):
    if deployed_before:
        deploy(*options, files=FILES)
    put(drive, owners)
    deploy(*options, files=FILES)
    [(name, content)] = owners.items()
    assert visible(drive)[name if "preload" in name else name + ".bak"] == content
    assert "up to date" in deploy(*options, files=FILES)
    undeploy(files=FILES)
    assert visible(drive) == owners


@EACH
@FORMS
def test_an_undeploy_leaves_it_where_it_is(drive, deploy, undeploy, owners, options):
    deploy(*options, files=FILES)
    put(drive, owners)
    undeploy(files=FILES)
    assert visible(drive) == owners


@pytest.mark.parametrize("name", ["main.py", "main.mpy", "assets/challenges.txt"])
def test_the_real_games_names_prove_nothing(drive, deploy, undeploy, name):
    put(drive, {GAME + name: b"mine"})
    before = everything(drive)
    assert "not on this drive" in undeploy(files=None)
    assert f"Kept your {GAME}{name} as" in deploy(files=None)
    undeploy("--saves", files=None)
    assert everything(drive) == before


def test_an_undeploy_points_out_a_program_that_needs_the_game(drive, deploy, undeploy):
    put(drive, OWNERS["a program that starts the game"])
    deploy()
    assert "Your code.py still mentions storehouse, which is gone" in undeploy()


@pytest.mark.parametrize("stopped", ["deploy", "undeploy"])
@pytest.mark.parametrize("owners", [{GAME + "app.mpy": b"mine"}, {"code.py": b""}], ids=str)
def test_a_listed_name_is_not_ours_until_the_owners_file_has_moved(
    drive, command, deploy, undeploy, monkeypatch, owners, stopped
):
    def unplugged(*_):
        raise OSError(errno.EIO, "Input/output error")

    put(drive, owners)
    if stopped == "undeploy":
        deploy()
    with monkeypatch.context() as patch:
        patch.setattr(
            *((Path, "rename") if stopped == "deploy" else (writer, "_change_ending")), unplugged
        )
        command(stopped, status=2)
    deploy()
    undeploy()
    assert visible(drive) == owners


def respell(drive, change):
    for path in sorted(drive.rglob("*"), reverse=True):
        path.rename(path.with_name(change(path.name)))


def lowered(files):
    found = {name.lower(): content for name, content in files.items()}
    assert len(found) == len(files), "FAT cannot hold two names that differ only in case"
    return found


@pytest.mark.parametrize("change", [str.upper, str.title])
def test_our_files_are_known_in_any_case_of_letters(drive, deploy, undeploy, change):
    put(drive, {"code.py": b"mine", SAVES: b"saves"})
    deploy(files=OLD)
    respell(drive, change)
    assert "up to date" in deploy("--drive", drive, files=OLD)
    assert "Kept" not in deploy("--drive", drive)
    found = lowered(everything(drive)[0])
    assert found.keys() == lowered(NEW).keys() | {
        "code.py.bak",
        "boot_out.txt",
        SAVES,
        manifest.PATH,
    }
    assert found.items() >= lowered(NEW | {SAVES: b"saves"}).items()
    undeploy("--drive", drive, "--saves")
    assert sorted(path.name for path in drive.iterdir()) == [
        change("boot_out.txt"),
        change("code.py"),
    ]


def test_the_owners_files_come_back_as_they_were_spelt(drive, deploy, undeploy):
    owners = {"Code.py": b"now", "CODE.PY.BAK": b"then", "Lib/Storehouse/App.py": b"app"}
    put(drive, owners)
    assert "Kept your Code.py as Code.py.bak2" in deploy()
    assert lowered(visible(drive)).items() >= lowered(NEW).items()
    undeploy()
    assert visible(drive) == owners


@pytest.fixture(params=["its manifest", "no manifest", "a zip's manifest"])
def first_release(drive, monkeypatch, request):
    """The drive as version 1.0 left it, with stand-ins for the content of its files."""
    shared = ["boot.py", "code.py", LIBRARY + "__init__.py", LIBRARY + "label.py"]
    files = {name: name.encode() + b"\n" for name in (*shared, GAME + "app.py", GAME + "old.rle")}
    files[LIBRARY + "LICENSE"] = NEW[LIBRARY + "LICENSE"]
    digests = {name.lower(): [manifest.digest(content)] for name, content in files.items()}
    monkeypatch.setattr(released, "_digests", lambda: digests)
    put(
        drive,
        files
        | {"code.py.bak": b"mine", GAME + "app.py": files[GAME + "app.py"].replace(b"\n", b"\r\n")},
    )
    if request.param == "its manifest":
        hashes = " ".join(digests[name][0] for name in shared)
        put(drive, {manifest.PATH: f"sha256 {hashes}\n. app.py old.rle\n".encode()})
    elif request.param == "a zip's manifest":
        put(drive, NEW | {manifest.PATH: manifest.Manifest.of(NEW).encode()})


def test_an_earlier_release_comes_off(drive, undeploy, first_release):
    undeploy()
    assert visible(drive) == {"code.py": b"mine"}


def test_a_deploy_over_an_earlier_release_leaves_nothing_of_it(
    drive, deploy, undeploy, first_release
):
    deploy()
    assert visible(drive) == NEW | {"code.py.bak": b"mine"}
    undeploy()
    assert visible(drive) == {"code.py": b"mine"}


def test_the_list_of_released_files_has_the_first_code_py():
    first = b'''\
"""CircuitPython runs this file at power-on. The game is in lib/storehouse."""

# On a desktop this file hides the standard library's `code`, so importing it does nothing.
if __name__ == "__main__":
    from storehouse.main import run

    run()
'''
    assert released.includes("Code.py", first)
    assert not released.includes("code.py", first + b"#")
    assert not released.includes("boot.py", first)


def test_once_released_a_game_with_no_line_numbers_is_known_without_its_manifest(
    drive, deploy, undeploy, monkeypatch, tmp_path, request
):
    earlier = set(released.LIST.read_text().split())
    put(tmp_path, {"released.txt": released.LIST.read_bytes()})
    monkeypatch.setattr(released, "LIST", tmp_path / "released.txt")
    request.addfinalizer(released._digests.cache_clear)
    release.record()
    assert earlier <= set(released.LIST.read_text().split())
    plug_in(drive, "pajenicko_picopad")
    deploy(files=None)
    (drive / manifest.PATH).unlink()
    undeploy(files=None)
    assert visible(drive) == {}


def test_no_file_of_any_release_outlives_an_upgrade_or_the_undeploy_after_it(
    drive, deploy, undeploy
):
    names = [line.split()[0] for line in released.LIST.read_text().splitlines()]
    old = {name: b"old" for name in names if name.startswith(GAME)}
    before = everything(drive)
    deploy(files=OLD | old)
    deploy(files=None)
    files = payload.files("pybadge")
    assert visible(drive) == files
    folders = {str(folder) for name in files for folder in Path(name).parents[:-1]}
    assert {str(each.relative_to(drive)) for each in drive.rglob("*") if each.is_dir()} == folders
    undeploy("--saves", files=None)
    assert everything(drive) == before
