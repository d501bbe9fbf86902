"""The marks on the table agree with a hint's words, and lead along a winning line."""

import pytest

from handhelds import STOREHOUSE
from sim.bench.checks import check_scene
from storehouse.engine.moves import STOCK


def led(device, deal):
    device.deal(STOREHOUSE, deal, animation=0)
    device.menu("Can I still win?", "Next winning move")


def do_as_told(device):
    assert device.screen[-1].startswith("To win")
    if "play" in device.screen[-1]:
        device.press("A")
    else:
        assert device.cursor.pile == STOCK and not device.cursor.move
        moves = device.moves
        device.press("A")  # which has no move to play
        assert device.moves == moves
        device.press("B")


@pytest.mark.parametrize("deal", [179, 720])
def test_each_move_of_the_line_is_marked_by_itself(handheld, deal):
    device = handheld()
    led(device, deal)
    while device.at_table:
        do_as_told(device)
    assert "You won!" in device.screen


def test_the_whole_line_survives_another_solitaire_and_a_power_cut(handheld):
    device = handheld()
    led(device, 4531)
    device.menu("Game", "Double")
    device.press("wait:2000")
    device.power_cycle()
    device.menu("Game", "Storehouse")
    while device.at_table:
        do_as_told(device)
    assert "You won!" in device.screen


def test_the_game_says_when_a_line_has_ended(handheld):
    device = handheld()
    led(device, 4531)
    device.session.game.total = 2  # as a save that was short of room would leave it
    do_as_told(device)
    do_as_told(device)
    assert device.screen[-1] == "The winning line has ended"


def test_a_hint_to_draw_marks_no_move_until_the_player_asks_for_one(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1, open_stock=1)
    device.make("3F")
    device.menu("Hint")
    assert device.screen[-1] == "Hint: draw with B" and device.cursor.pile == STOCK
    device.press("A RIGHT LEFT A")
    assert device.moves == ["3F"] and device.screen[-1].startswith("Need")


@pytest.mark.parametrize("button", ["UP", "DOWN", "LEFT", "RIGHT"])
def test_the_frame_follows_the_cursor_off_a_hint_to_draw(handheld, button):
    device = handheld()
    led(device, 179)
    while "draw" not in device.screen[-1]:
        do_as_told(device)
    device.press(button)
    assert device.cursor.pile != STOCK
    check_scene(device)
