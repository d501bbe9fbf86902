"""A script that plays on the table gives the moves that it gave in the first release.

Each line of the fixture is some runs on one board and one data folder, with the moves that
release 08a0c78 printed for them. The presses are seeded: half sensible, and half any tap, hold
or wait. Never record it again from a later version.
"""

import json
import shutil

import pytest

from checkout import ROOT
from sim.commands.cli import main
from tables import sample

_LINES = (ROOT / "tests/fixtures/released-scripts.jsonl").read_text().splitlines()
SCRIPTS = [
    pytest.param(script, id=f"{number}-{script['board']}")
    for number, script in enumerate(map(json.loads, _LINES), 1)
]


# The first nine have every game with every assist, each on another board.
@pytest.mark.parametrize("script", sample([*SCRIPTS[:9], SCRIPTS[10], SCRIPTS[38]], SCRIPTS))
def test_it_gives_the_released_moves(script, tmp_path, capsys):
    board = script["board"]
    if board == "raspberry_pi_pico":
        (tmp_path / board / "CIRCUITPY").mkdir(parents=True)
        shutil.copy(ROOT / "docs/storehouse_board.py", tmp_path / board / "CIRCUITPY")
    for run in script["runs"]:
        options = ["--board", board, "--data", str(tmp_path), *run["options"].split()]
        assert main(["run", "--json", *options, "--press", run["press"]]) == 0
        assert json.loads(capsys.readouterr().out)["moves"] == run["moves"].split()
