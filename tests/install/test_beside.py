"""`deploy --beside` keeps the owner's program in charge."""

import subprocess

from drives import NEW, OLD, put, visible
from sim.install import payload
from sim.install.names import LAUNCHER, STARTERS

MINE = {"code.py": b"import play_storehouse", "boot.py": b"boot", "code.txt": b"text"}
GAME = {name: data for name, data in NEW.items() if name not in STARTERS}
BESIDE = GAME | {LAUNCHER: payload.LAUNCHER_SOURCE}


def test_the_owners_files_stay_and_later_deploys_remember(drive, deploy):
    put(drive, MINE)
    assert "Your program stays in charge" in deploy("--beside", files=OLD)
    deploy()
    assert visible(drive) == BESIDE | MINE
    assert "up to date" in deploy()


def test_the_game_hands_the_board_back_and_takes_it_again(drive, deploy, undeploy):
    put(drive, MINE)
    deploy()
    assert "Renamed code.py.bak back to code.py" in deploy("--beside")
    assert visible(drive) == BESIDE | MINE
    deploy("--no-beside")
    deploy()
    assert visible(drive) == NEW | {name + ".bak": data for name, data in MINE.items()}
    undeploy()
    assert visible(drive) == MINE


def test_a_drive_with_no_program_is_told_so(drive, deploy):
    deploy()
    assert "no program to start the game" in deploy("--beside")
    assert visible(drive) == BESIDE


def test_the_owners_file_of_that_name_is_kept(drive, deploy, undeploy):
    put(drive, {LAUNCHER: b"mine"})
    deploy("--beside")
    assert visible(drive) == BESIDE | {LAUNCHER + ".bak": b"mine"}
    undeploy()
    assert visible(drive) == {LAUNCHER: b"mine"}


def test_a_folder_that_hides_the_launcher(drive, refused):
    (drive / "play_storehouse").mkdir()
    assert f"in place of {LAUNCHER}" in refused("--beside")


def test_an_undeploy_points_out_an_import_that_will_fail(drive, deploy, undeploy):
    put(drive, MINE)
    deploy("--beside")
    assert "Your code.py still mentions play_storehouse" in undeploy()


def test_each_import_plays_and_then_the_program_carries_on(micropython, tmp_path):
    program = "for turn in 1, 2:\n import play_storehouse\n print('back', turn)"
    game = b"def run(quit=False):\n print('playing', quit)"
    put(tmp_path, {LAUNCHER: payload.LAUNCHER_SOURCE, "storehouse/main.py": game})
    out = subprocess.check_output([micropython, "-c", program], cwd=tmp_path, text=True)
    assert out.splitlines() == ["playing True", "back 1", "playing True", "back 2"]


def test_a_program_that_starts_the_game_itself_is_still_the_owners(drive, deploy, undeploy):
    mine = {"code.py": b"from storehouse.main import run\nrun(quit=True)"}
    put(drive, mine)
    deploy("--beside")
    undeploy()
    assert visible(drive) == mine
