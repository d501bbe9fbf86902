"""The memory budgets, on the deployed files under MicroPython."""

import pytest

from sim.bench import runner
from sim.common import paths
from tables import sample

pytestmark = pytest.mark.usefixtures("micropython")


@pytest.mark.parametrize(("board", "budget_kb"), [("pybadge", 150), ("pajenicko_picopad", 170)])
def test_the_whole_game_runs_in_its_heap(board, budget_kb):
    assert runner.fits(board, budget_kb)
    assert not runner.fits(board, 100)


def test_that_run_visits_every_screen():
    lines = runner.tour("pybadge").splitlines()
    loaded = {line.removeprefix("loaded screens.") for line in lines}
    screens = (paths.GAME / "screens").glob("*.py")
    assert {path.stem for path in screens if "\ndef show(" in path.read_text()} <= loaded


def test_play_allocates_nothing_and_the_heap_does_not_grow():
    games = sample("28", "200")
    figures = runner.figures("garbage", heap_kb=400, text=games)
    assert 2000 < figures["engine"] <= 3072
    assert (figures["allocated"], figures["growth"]) == (0, 0)
