"""The status bar, the legends, and the page that stands in for a scene."""

import math

import pytest

from handhelds import BOARDS
from painting import boxes_drawn, ink_of_letters, module
from storehouse.engine.cards import TEN, card_of
from storehouse.engine.rules import GAMES


def lines(device):
    device.app.scene.refresh()
    return device.screen[0], device.screen[-1]


def test_the_whole_status_is_on_screen_at_its_longest(sized):
    device = sized
    bars = device.app.scene.bars
    word = "" if device.display.width < 160 else "Pass "

    def longest():
        bars.show_game("Deal 999999999")
        bars.show_pass(3)
        bars.show_time(3600 * 12 + 62)
        bars.show_battery(2)
        bars.show_unsaved(True)

    longest()
    assert lines(device)[0] == f"Deal 999999999 {word}3/3 12:01:02 [unsaved][##-]"
    assert not boxes_drawn(device, longest)
    bars.show_time(10**8)
    assert "3/3 99:59:59" in lines(device)[0]
    bars.show_game("Challenge 60")
    bars.show_battery(-1)
    bars.show_unsaved(False)
    for seconds, clock in ((3600, " 1:00:00"), (3599, " 59:59"), (0, " 0:00"), (-1, "")):
        bars.show_time(seconds)
        assert lines(device)[0] == f"Challenge 60 {word}3/3{clock}"


@pytest.mark.parametrize("board", BOARDS)
def test_the_tables_legends_fit_and_name_every_button(handheld, board):
    device = handheld(board)
    bars, (a, b, select, start) = device.app.scene.bars, device.app.handheld.labels
    starts = (f"play {b} draw", f"play {b} redeal", f"play {select}", f"result {select}")
    for legend, words in zip(bars.table_legends, starts, strict=True):
        bars.set_legend(legend)
        footer = lines(device)[1]
        assert bars.length <= bars.columns
        assert footer.startswith(f"{a} {words}")
        assert footer.endswith("Menu" if start == "Menu" else f"{start} menu")
        assert f"{select} undo" in footer or not select
        assert legend.count(b"  ") == legend.count(b"$") - 1


@pytest.mark.parametrize(
    "labels",
    [("B", "A", "Y", "X"), ("Enter", "Space", "Backspace", "Escape"), ("Left trigger",) * 4],
)
def test_with_any_labels_a_legend_keeps_its_gaps_and_loses_only_whole_items(sized, labels):
    bars = sized.app.scene.bars
    a, b, _, start = labels
    bars.set_legend(b"$1 choose  $2 back  $4 close")
    bars.set_labels(labels)
    items = [f"{a} choose", f"{b} back", f"{start} close"]
    fitting = max(n for n in (1, 2, 3) if len("  ".join(items[:n])) <= bars.columns)
    assert lines(sized)[1] == " ".join(items[:fitting])
    for legend in bars.table_legends:
        bars.set_legend(legend)
        assert lines(sized)[1].endswith(f"{start} menu") and bars.length <= bars.columns
        assert legend.count(b"  ") == legend.count(b"$") - 1


def test_a_heading_takes_the_status_bar_until_the_next_game(handheld):
    device = handheld()
    bars = device.app.scene.bars
    bars.show_heading("2/10 Build")
    assert not boxes_drawn(device, lambda: (bars.show_time(61), bars.show_pass(2)))
    assert lines(device)[0] == "2/10 Build"
    bars.show_game("Deal 7")
    assert lines(device)[0].startswith("Deal 7 Pass 2/3 1:01")


def assert_no_text_touches_the_edge(device):
    width, height = device.display.width, device.display.height
    radius = 40 if (width, height) == (240, 280) else 0
    ink = list(ink_of_letters(device.display.root_group))
    assert len(ink) > 100
    for x, y in ink:
        across, down = min(x, width - 1 - x), min(y, height - 1 - y)
        assert across > 0 and down > 0, (x, y)
        if max(across, down) < radius:
            assert math.hypot(radius - across, radius - down) < radius - 1, (x, y)


def test_no_text_touches_the_screens_edge(sized):
    scene = sized.app.scene
    for game in range(len(GAMES)):
        sized.deal(game, 999_999_999)
        scene.bars.show_battery(3)
        scene.bars.say(b"Wg,_" * 15)
        scene.panel.open("W" * 40, 1)
        scene.panel.write(0, "m" * 40)
        scene.refresh()
        assert_no_text_touches_the_edge(sized)
    module(sized, "page").show_page(sized.display, "Wgm_" * 200, "g" * 40)
    assert_no_text_touches_the_edge(sized)


def test_a_message_fills_its_marks_and_gives_way_to_the_legend(handheld):
    device = handheld()
    bars, legend = device.app.scene.bars, device.screen[-1]
    bars.say(b"$1 plays @ on %", card_of(TEN, 1), 12)
    assert lines(device)[1] == "A plays 10D on 12"
    bars.say(b"x" * (bars.columns + 1))
    assert lines(device)[1] == "x" * bars.columns and bars.length == bars.columns + 1
    bars.restore()
    assert lines(device)[1] == legend == "A play B draw Sel undo Start menu"
    assert not boxes_drawn(device, bars.restore)


def test_a_page_keeps_its_last_lines_however_long_its_text(sized):
    text = "Sorry \u2639\n" + "word " * 200
    module(sized, "page").show_page(sized.display, text, "A: Try again\nB: New deal")
    assert sized.screen[0] == "Storehouse" and sized.screen[1].startswith("Sorry ?")
    assert sized.screen[2].startswith("word word")
    assert sized.screen[-2:] == ["A: Try again", "B: New deal"]


@pytest.mark.parametrize("error", [ImportError, MemoryError])
def test_a_page_does_without_a_headline_that_cannot_be_made(handheld, error):
    device = handheld()

    def fail(*_):
        raise error

    module(device, "headline").headline = fail
    module(device, "page").show_page(device.display, "Sorry", "A: Try again")
    assert device.screen == ["Sorry", "A: Try again"]
