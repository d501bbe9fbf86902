"""How long the flash lasts, by counting erases in simulated play."""

import os
import subprocess
import sys

from checkout import ROOT
from sim.flash.life import measure, table
from storehouse.hardware.boards import BOARDS
from tables import sample

# Of each kind of flash, the board with the fewest slots, which wears first.
WEAKEST = {
    BOARDS[id].erase_unit: id for id in sorted(BOARDS, key=lambda id: -BOARDS[id].slots)
}.values()


def test_every_board_and_its_nvm_last_as_long_as_the_docs_say(micropython):
    chosen = sample(WEAKEST, BOARDS)
    lives = measure(micropython, chosen)
    boards = {life.name: life for life in lives if life.slots}
    pewpew = boards.pop("PewPew M4")
    assert pewpew.rated == 10_000 and pewpew.years >= 3 and pewpew.size <= 80_000
    assert len(boards) == len(chosen) - 1
    for life in boards.values():
        assert life.years >= 10, life
        # Each of the 300 pauses is a save, so fewer would mean that play is not simulated.
        assert life.erases_an_hour * life.slots >= 300, life
    chips = [life for life in lives if not life.slots]
    assert {life.rated for life in chips} == {board.nvm_erases for board in BOARDS.values()}
    for life in chips:
        assert life.years >= (20 if "RP2040" in life.name else 1) and life.erases_an_hour > 5, life
    assert all(life.name in table(lives) for life in lives)


def test_the_command_says_in_one_line_that_micropython_is_missing(tmp_path):
    result = subprocess.run(
        [sys.executable, "-m", "sim.flash"],
        cwd=ROOT,
        env={**os.environ, "MICROPYTHON": str(tmp_path / "absent")},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1 and not result.stdout
    assert result.stderr.count("\n") == 1 and "MICROPYTHON" in result.stderr
