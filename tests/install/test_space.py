"""What fits a drive."""

from dataclasses import replace

from drives import EXTRAS, LIBRARY, NEW, OLD, plug_in, put, visible, with_room
from sim.install import fitting, space
from sim.install.drive import identify
from sim.install.installing import Choices, make_plan
from sim.install.library import Share
from sim.install.names import SAVES
from sim.install.volumes import Volume
from sim.saves import ring_size
from storehouse.hardware.boards import BOARDS

SMALL_GAME = 4 + 1 + 2  # clusters: files that are not empty, the manifest and folders
USED_LIBRARY = 3 + 1


def test_space_is_counted_in_whole_clusters(drive, deploy, refused, monkeypatch):
    put(drive, {"code.py": b"mine"})  # its backup stays, and frees nothing
    with_room(monkeypatch, SMALL_GAME - 1, cluster=4096)
    assert "too little space: free another 4 KB" in refused()
    assert "source takes more room" in refused("--source")
    with_room(monkeypatch, SMALL_GAME, cluster=4096)
    deploy()


def test_an_update_reuses_the_room_of_the_old_files(drive, deploy, monkeypatch):
    deploy(files=OLD)
    with_room(monkeypatch, 0)  # the stale file makes way
    deploy(files=NEW | {"lib/storehouse/app.mpy": bytes(1024)})


def test_new_names_take_the_places_of_old_ones_in_a_folder(drive, deploy, monkeypatch):
    def modules(kind):
        return NEW | {f"lib/storehouse/{kind}{n}.mpy": b"x" for n in range(20)}

    deploy(files=modules("old"))
    with_room(monkeypatch, 0)
    deploy(files=modules("new"))


def test_a_file_that_shrinks_later_is_no_help_to_one_that_grows(
    drive, deploy, refused, monkeypatch
):
    deploy(files=NEW | {"code.py": b"#" * 4096})
    with_room(monkeypatch, 1)
    assert "too little space" in refused(files=NEW | {"boot.py": b"#" * 4096})


def test_the_games_files_that_shrink_make_room_for_those_that_grow(drive, deploy, monkeypatch):
    first, second = "lib/storehouse/first.mpy", "lib/storehouse/second.mpy"
    deploy(files=NEW | {first: b"x", second: bytes(4096)})
    with_room(monkeypatch, 0)
    deploy(files=NEW | {first: bytes(4096), second: b"x"})


def test_a_warning_when_only_the_saves_do_not_fit(drive, deploy, monkeypatch):
    ring = ring_size(BOARDS["pybadge"]) // 512
    with_room(monkeypatch, SMALL_GAME + ring - 1)
    assert "its save file does not fit: free another 1 KB" in deploy()
    assert not (drive / SAVES).exists()
    with_room(monkeypatch, ring)
    assert "Warning" not in deploy()
    assert (drive / SAVES).exists()
    with_room(monkeypatch, 0)
    assert "Warning" not in deploy()


def test_the_library_gives_way_to_the_saves(drive, deploy, monkeypatch):
    with_room(monkeypatch, SMALL_GAME + ring_size(BOARDS["pybadge"]) // 512 + USED_LIBRARY - 1)
    assert "is left out" in deploy(files=NEW | EXTRAS)
    assert not (drive / LIBRARY).exists() and (drive / SAVES).exists()
    with_room(monkeypatch, USED_LIBRARY + 1)
    out = deploy(files=NEW | EXTRAS)
    assert "only the modules that the game uses" in out
    assert visible(drive) == NEW and (drive / SAVES).exists()
    with_room(monkeypatch, len(EXTRAS) + 1)  # one is for the new manifest
    assert "only the modules" not in deploy(files=NEW | EXTRAS)
    assert visible(drive) == NEW | EXTRAS


def test_the_game_and_its_saves_fit_a_pewpew(on_fat, drive, deploy, monkeypatch):
    def steps():
        names = {path: path.relative_to(drive).as_posix() for path in sorted(drive.rglob("*"))}
        return [
            ["write", name, path.stat().st_size] if path.is_file() else ["mkdir", name]
            for path, name in names.items()
        ]

    # What CircuitPython puts on a drive that it formats.
    plug_in(drive, "pewpew_m4")
    put(drive, {".fseventsd/no_log": b"", "code.py": b'print("Hello World!")\n'})
    (drive / "lib").mkdir()
    [[cluster, total, before]] = on_fat(256, [*steps(), ["measure"]])
    with_room(monkeypatch, before, cluster, total)
    volume, pewpew = Volume(cluster, total, before, True), identify(drive)
    plan = fitting.largest_plan(pewpew, Choices())
    estimate = space.needed(pewpew, volume, plan)
    least = replace(make_plan(pewpew, Choices(), Share.NONE), saves=plan.saves)
    spare = (before - space.needed(pewpew, volume, least)) * cluster
    deploy(files=None)
    [[_, _, after]] = on_fat(256, [*steps(), ["measure"]])
    print(f"{spare} B spare as copied from Linux without the library, by the installer's count")
    print(f"{after * cluster} B spare as installed, on CircuitPython's FAT library")
    assert total * cluster // 1024 == 238
    assert before - after <= estimate
    assert plan.saves and spare >= 2048, "a later deploy needs room for the manifest's draft"
