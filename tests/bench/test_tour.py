"""The installed files under MicroPython, taken through every screen."""

import functools
import re

import pytest

from sim.bench import heap, play, runner
from sim.bench.boards import BY_SIZE
from sim.bench.screens import every_screen
from sim.bench.tour import tour
from sim.install import payload
from tables import sample

SIZES = sample(["160x128", "320x240"], list(BY_SIZE))
# No press is sure to lead to these. The masher opens them.
NOTICES = {"NewerSave", "NoDealFound", "Unplugged"}


def over_budget(figures):
    return {name: figure for name, figure in figures.items() if figure.over}


# These checks share a test because they share the tour, which is most of their time.
@pytest.mark.parametrize("size", SIZES)
def test_the_tour_reaches_every_screen_within_the_pixels_and_the_heap(size, micropython):
    seen = {screen for part in tour(size) for step in part.steps for screen in step.screens}
    assert every_screen() - seen == NOTICES, "lead to every screen in sim/bench/tour.py"
    assert not over_budget(play.pixels(size))
    if report := heap.shortfall(size):
        pytest.fail(report, pytrace=False)


def test_the_tour_fails_in_a_heap_that_is_too_small(micropython):
    assert "MemoryError" in heap.failure("160x128", 100)


def test_a_memory_error_fails_the_tour_even_if_a_retry_would_survive_it(micropython, monkeypatch):
    fault = b"""
_tried = []
def _wrap(main_menu):
    def at_second_try(context):
        _tried.append(1)
        return main_menu(context) if len(_tried) > 1 else bytearray(1 << 24)
    return at_second_try
main_menu = _wrap(main_menu)
"""
    tour("160x128")
    sources = payload.sources()
    sources["storehouse.screens.routes"] += fault
    monkeypatch.setattr(payload, "sources", lambda: sources)
    monkeypatch.setattr(runner, "program", functools.cache(runner.program.__wrapped__))
    assert "MemoryError" in heap.failure("160x128", 400)


def test_a_game_that_is_too_large_is_told_its_shortfall_and_what_to_try(monkeypatch):
    needed = heap.LIMIT_KB + 13
    monkeypatch.setattr(heap, "failure", lambda _, kb: "MemoryError" if kb < needed else "")
    report = heap.shortfall("160x128")
    assert f"needs {needed} KB, which is 13 KB more" in report and "MemoryError" in report
    assert "python -m sim.bench.heap 160x128" in report


def test_the_heap_is_explained_by_module_and_by_press(micropython, capsys):
    heap.explain("160x128")
    report = capsys.readouterr().out
    assert re.search(r"^ +\d+,\d{3} storehouse.solver$", report, re.MULTILINE)
    assert re.search(r"^ +\d{3},\d{3} after .+ on \w+$", report, re.MULTILINE)


def test_a_press_on_the_table_allocates_nothing(micropython):
    assert play.allocation(presses=sample(40, 400)).value == 0


def test_the_heap_does_not_grow_from_game_to_game(micropython):
    assert play.growth(games=sample(45, 200)).value == 0
