"""The deployed files under MicroPython, taken through every screen."""

import itertools

import pytest

from sim.bench import budgets, heap, runner, waits
from sim.bench.budgets import SIZES
from sim.bench.estimate import time_steps
from sim.bench.recording import tour
from sim.bench.screens import every_screen
from sim.virtual.models import MODELS
from tables import sample

pytestmark = pytest.mark.usefixtures("micropython")

# The most that opening each screen, or turning its page, may draw: in percent of a low screen
# (up to 135 pixels) and of a high one. A pixel that is drawn twice counts twice. One that
# is not listed has the menu's limits.
PIXELS = {
    "CanIWin": (75, 50),
    "Celebrating": (10, 5),
    "Challenges": (80, 50),
    "DealNumber": (85, 50),
    "Diagnostics": (85, 55),
    "Games": (75, 50),
    "GiveUp": (75, 50),
    "HowToPlay": (90, 60),
    "Lesson": (85, 55),
    "Lost": (90, 60),
    "MainMenu": (100, 65),
    "NewerSave": (60, 45),
    "NoDealFound": (55, 40),
    "RedealRule": (70, 45),
    "Reset": (85, 55),
    "Settings": (75, 50),
    "ShowMe": (65, 45),
    "Statistics": (90, 55),
    "TableScreen": (120, 100),
    "Unplugged": (70, 50),
    "Verdict": (70, 45),
    "Welcome": (100, 65),
    "WinnableDeal": (40, 25),
    "Won": (105, 75),
}


def test_the_budgets_have_a_board_of_each_size():
    sizes = {f"{model.width}×{model.height}" for model in MODELS.values() if model.has_display}
    assert sorted(map(str, SIZES)) == sorted(sizes)


def assert_every_screen_draws_within_its_limit(size):
    model, drawn = MODELS[size.board], {}
    for _, _, steps in itertools.chain(*map(waits.openings, tour(size.board))):
        percent = 100 * sum(step.pixels for step in steps) / (model.width * model.height)
        if steps[0].kind == "screen":
            drawn[steps[0].screen] = max(drawn.get(steps[0].screen, 0), percent)
        else:  # another solitaire or colour
            assert percent == 100
    assert set(drawn) == every_screen() >= set(PIXELS)
    limits = {
        screen: PIXELS.get(screen, PIXELS["MainMenu"])[model.height > 135] for screen in drawn
    }
    assert not {screen: percent for screen, percent in drawn.items() if percent > limits[screen]}
    assert min(drawn.values()) > 1


def assert_every_wait_is_timed(size):
    """Times vary, so `make bench` judges them. No wait can be less than its drawing."""
    first, resumed = tour(size.board)
    time_steps(resumed, rounds=1)
    (start,) = waits.start(resumed)
    drawing = sum(step.drawing for step in resumed.steps if not step.screen) / 1000
    assert 0 < next(waits.title(resumed)).milliseconds < start.milliseconds > drawing > 50
    assert list(waits.saves(resumed))
    assert len(list(waits.celebration_frames(resumed))) > 200
    for kind in (waits.rows, waits.cursor, waits.slide_frames):
        assert len(list(kind(first))) > 20


# These share a test because they share the tour, which is most of their time.
@pytest.mark.parametrize("size", sample([SIZES[1], SIZES[-1]], SIZES), ids=str)
def test_every_screen_keeps_to_its_pixels_and_the_whole_game_to_its_heap(size):
    assert_every_screen_draws_within_its_limit(size)
    assert_every_wait_is_timed(size)
    assert min(waits.frames_in_a_slide(tour(size.board)[0])) >= budgets.FEWEST_FRAMES
    assert not heap.fits(size.board, 100)
    assert heap.fits(size.board, budgets.HEAP_KB)
    # Somewhere in this range the game starts to keep more code than it must.
    for more in sample([30], range(10, 70, 2)):
        assert heap.fits(size.board, budgets.HEAP_KB + more), more


@pytest.mark.parametrize("size", sample([SIZES[0]], SIZES), ids=str)
def test_play_sends_little_to_the_panel_and_idling_only_the_clock(size):
    sent = runner.figures("sending", size.board, instrument="recorder", text=sample("1", "4"))
    assert 1 < sent["press"] <= budgets.PRESS_PERCENT
    assert 5 < sent["frame"] <= budgets.FRAME_PERCENT
    assert sent["idle"] == 0


def test_play_allocates_nothing_and_the_heap_does_not_grow():
    figures = runner.figures("garbage", heap_kb=300, text=sample("4", "200"))
    assert 2000 < figures["engine"] <= 3072
    assert (figures["allocated"], figures["growth"]) == (0, 0)
