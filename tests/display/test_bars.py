"""The status bar, the legends, and the page that stands in for a scene."""

import pytest

from handhelds import BOARDS, SIZES
from painting import boxes_drawn
from storehouse.engine.cards import TEN, card_of


def lines(device):
    device.app.scene.refresh()
    return device.screen[0], device.screen[-1]


@pytest.mark.parametrize("board", SIZES)
def test_the_whole_status_is_on_screen_at_its_longest(handheld, board):
    device = handheld(board)
    bars, rules = device.app.scene.bars, device.rules(0)
    word = "" if device.display.width < 160 else "Pass "

    def longest():
        bars.show_game(rules, 999_999_999, 0)
        bars.show_pass(3)
        bars.show_time(3600 * 12 + 62)
        bars.show_battery(2)
        bars.show_unsaved(True)

    longest()
    assert lines(device)[0] == f"Deal 999999999 {word}3/3 12:01:02 [unsaved][##-]"
    assert not boxes_drawn(device, longest)
    bars.show_time(10**8)
    assert "3/3" in lines(device)[0] and "999:59:59" in lines(device)[0]
    bars.show_game(rules, 5, 60)
    bars.show_battery(-1)
    bars.show_unsaved(False)
    for seconds, clock in ((3600, " 1:00:00"), (3599, " 59:59"), (0, " 0:00"), (-1, "")):
        bars.show_time(seconds)
        assert lines(device)[0] == f"Challenge 60 {word}3/3{clock}"


@pytest.mark.parametrize("board", BOARDS)
def test_the_tables_legends_fit_and_name_every_button(handheld, board):
    device = handheld(board)
    bars, (a, b, select, start) = device.app.scene.bars, device.app.handheld.labels
    for legend, turn in zip(bars.table_legends, ("draw", "redeal"), strict=True):
        bars.set_legend(legend)
        footer = lines(device)[1]
        assert bars.length <= bars.columns
        assert footer.startswith(f"{a} play {b} {turn}")
        assert footer.endswith("Menu" if start == "Menu" else f"{start} menu")
        # Only a keyboard's long names leave no room for it, and then only at a redeal.
        assert f"{select} undo" in footer or (turn, a) == ("redeal", "Enter")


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


@pytest.mark.parametrize("board", SIZES)
def test_a_page_keeps_its_last_lines_however_long_its_text(handheld, board):
    device = handheld(board)
    page = device.interpreter._load("storehouse.display.page")
    page.show_page(device.display, "Sorry \u2639\n" + "word " * 200, "A: Try again\nB: New deal")
    assert device.screen[0].startswith("Sorry ?") and device.screen[1].startswith("word word")
    assert device.screen[-2:] == ["A: Try again", "B: New deal"]
