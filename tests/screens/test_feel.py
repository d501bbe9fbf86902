"""Animation, sound, the backlight, the pause and the clock."""

from itertools import pairwise
from math import dist

import pytest

import small_ints
from handhelds import STOREHOUSE
from sim.install import payload
from storehouse.engine.moves import FOUNDATION, STOCK
from storehouse.play import attempt
from storehouse.play.settings import ANIMATION


@pytest.fixture
def device(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1)
    return device


def flight(device, button):
    """Where the sliding card is, in each frame after a press."""
    flying, places = device.app.scene.table.flying, []
    device.set_button(button, True)
    device.set_button(button, False)
    while device.app.busy():
        device.wait(10)
        if not flying.hidden:
            places.append((flying.x, flying.y))
    return places


def test_a_card_slides_home_and_the_storehouse_fills_its_place(device):
    device.press("B")
    places = flight(device, "A")
    grids = device.app.scene.table.grids
    column, reserve = grids[2], grids[10]
    home = grids[FOUNDATION + 4]
    assert dist(places[0], (column.x, column.y)) < 8 and dist(places[-1], (column.x, column.y)) < 8
    for pile in (home, reserve):
        assert min(dist(place, (pile.x, pile.y)) for place in places) < 15
    assert len(set(places)) > 15
    device.assert_cards_on_screen()


def test_a_redeal_is_seen_and_animation_can_be_switched_off(device):
    device.play(until=lambda: not device.table.size[STOCK] and device.next_button() == "B")
    across = [x for x, _ in flight(device, "B")]
    assert sum(after > before for before, after in pairwise(across)) == 3  # four cards fly left
    device.menu("Settings", "Animation")
    device.press("START")
    assert flight(device, "B") == []


@pytest.mark.parametrize("button", ["A", "B", "START", "SELECT", "LEFT"])
def test_any_button_skips_the_celebration_and_does_nothing_else(device, button):
    device.deal(STOREHOUSE, 2, animation=0)
    device.play_into_the_finish()
    device.session.settings[ANIMATION] = 1
    while "Press any button" not in device.words():
        device.wait(100)
    before = device.scene()
    device.wait(100)
    assert device.scene() != before
    device.hold(button, 600)
    assert "You won!" in device.words() and "New deal" in device.words()
    assert device.open_screen.row == 0


def test_draw_play_refusal_and_win_sound_different_short_and_quiet(device):
    tunes = []
    for buttons in ("B", "A", "B"):
        device.press(buttons)
        device.wait(300)
        tunes.append(tuple(clip.rate for clip in device.speaker.heard))
        for rate, samples in device.speaker.heard:
            assert len(samples) / rate < 0.1 and 0 < max(samples) < 8000 and rate >= 8000
        device.speaker.heard.clear()
    assert len(set(tunes)) == 3 and all(tunes)
    device.deal(STOREHOUSE, 2, animation=0)
    device.play_into_the_finish()
    device.settle()
    device.speaker.heard.clear()
    device.wait(1000)
    assert len(device.speaker.heard) >= 4


def test_sound_can_be_muted(device):
    device.menu("Settings", "Volume")
    device.press("RIGHT")
    device.speaker.heard.clear()
    device.press("START B A B")
    assert device.moves and not device.speaker.heard


def test_a_buzzer_is_silent_again_even_after_a_crash(handheld):
    device = handheld("seeeduino_wio_terminal")
    device.deal(STOREHOUSE, 1)
    for crash in (False, True):
        device.set_button("A", True)
        device.set_button("A", False)
        device.wait(10)
        assert device.speaker.droning
        if crash:
            device.allow_crash = True
            device.open_screen.step = None
        device.wait(400)
        assert not device.speaker.droning


def test_brightness_is_a_setting(device):
    usual = device.display.brightness
    device.menu("Settings", "Brightness")
    assert device.display.brightness > usual
    device.press("LEFT LEFT")
    assert 0 < device.display.brightness < usual


@pytest.mark.parametrize("board", ["pybadge", "pewpew_m4"])
@pytest.mark.parametrize("button", ["B", "SELECT", "START"])
def test_a_minute_idle_pauses_and_the_waking_press_does_nothing_else(handheld, board, button):
    device = handheld(board)
    device.deal(STOREHOUSE, 1, assist=0)
    device.press("B")
    bright = device.display.brightness
    device.wait(59_000)
    assert "Paused" not in device.words()
    device.wait(2000)
    assert "Paused" in device.words()
    assert (device.display.brightness < bright) == device.model.has_backlight
    seconds, sent, steps = device.session.attempt.seconds, device.frame(), []
    step = device.app.step
    device.app.step = lambda elapsed: steps.append(elapsed) or step(elapsed)
    device.wait(30_000)
    assert (device.session.attempt.seconds, device.frame()) == (seconds, sent) and len(steps) < 400
    device.hold(button, 1500)
    assert "Paused" not in device.words() and device.display.brightness == bright
    assert device.moves == ["D"] and device.at_table


def test_a_pause_covers_no_card(handheld):
    device = handheld("pewpew_m4", deal=1)
    width, bar = device.model.width, device.app.scene.bars.height
    table = slice(2 * width * bar, -2 * width * bar)
    before = device.frame()[table]
    device.wait(61_000)
    assert "Paused" in device.words() and device.frame()[table] == before


@pytest.mark.parametrize("board", ["pybadge", "seeeduino_wio_terminal", "pewpew_m4"])
def test_ten_minutes_paused_saves_the_clock_and_switches_the_backlight_off(handheld, board):
    device = handheld(board, deal=1, assist="none")
    device.press("B")
    bright = device.light
    device.wait(659_000)
    assert device.light
    device.wait(2000)
    assert bool(device.light) != device.model.has_backlight
    device.press("B")
    assert device.light == bright and device.moves == ["D"]
    device.power_cycle()
    assert device.session.attempt.seconds in (59, 60)


def test_the_clock_stops_in_menus_and_is_right_across_the_wrap_of_the_ticks(device):
    ticks = device.interpreter.firmware["supervisor"].ticks_ms
    device.make("3F")
    device.press("START")
    device.wait(40_000)
    device.press("B")
    before = ticks()
    device.wait(50_000)
    assert ticks() < before
    assert "0:50" in device.words() and device.app.handheld.clock.slowest_frame == 0


def test_the_whole_game_keeps_to_small_integers_across_the_wrap(handheld):
    files = {
        f"/lib/{name.replace('.', '/')}.py": small_ints.watched_source(text)
        for name, text in payload.sources().items()
    }
    device = handheld("pewpew_m4", files=files)
    device.deal(1, 999_999_999, assist=0)
    device.press("B")
    device.wait(59_000)
    device.menu("Deal by number")
    device.press("RIGHT UP DOWN START")
    device.menu("Can I still win?", "Show me")
    device.power_cycle()
    assert device.table.is_won() and device.session.attempt.seconds > 58 and not device.errors
    with pytest.raises(AssertionError, match="small integer"):
        device.app.step(2**30)


def test_the_clock_keeps_to_small_integers():
    clock = small_ints.watched(attempt).Attempt()
    for _ in range(3):
        clock.tick(2**29 - 1)  # the most that a difference of two ticks can be
    assert clock.seconds == attempt.LONGEST_TIME
