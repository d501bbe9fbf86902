"""Whole games through code.py, by the buttons alone, checked on the panel's pixels."""

import pytest

from handhelds import BOARDS, STOREHOUSE, first_deal
from storehouse.engine.rules import GAMES


def choose_deal(device, game, number):
    if game != STOREHOUSE:
        device.menu("Game", GAMES[game].name)
    device.menu("Deal by number")
    for now, wanted in zip(f"{device.table.number:09}"[::-1], f"{number:09}"[::-1], strict=True):
        device.press("UP " * ((int(wanted) - int(now)) % 10) + "LEFT")
    device.press("A")
    assert f"Deal {number} " in device.words()


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize("game", range(len(GAMES)))
def test_a_game_is_won_and_one_is_lost(handheld, game, won):
    device = handheld()
    choose_deal(device, game, first_deal(game, won))
    device.assert_cards_on_screen()
    for stop in (20, 60):
        device.play(until=lambda stop=stop: device.session.game.done >= stop)
        device.assert_cards_on_screen()
    device.play()
    assert device.table.is_won() == won
    assert ("You won!" if won else "No moves left") in device.words()
    with_dialog = device.frame()
    device.press("B")
    assert device.frame() != with_dialog
    device.assert_cards_on_screen()
    assert (device.figures(game).played, device.figures(game).wins) == (1, won)


@pytest.mark.parametrize("board", BOARDS)
def test_every_board_plays_a_game(handheld, board):
    device = handheld(board)
    device.deal(STOREHOUSE, first_deal(STOREHOUSE, True))
    device.play(until=lambda: device.session.game.done >= 40)
    device.assert_cards_on_screen()
    device.press("SELECT")
    assert device.session.game.done == 39
    device.play()
    assert "You won!" in device.words()
    assert bool(device.speaker.heard) == bool(device.model.speaker)
    device.power_cycle()
    assert (device.figures().played, device.figures().wins) == (1, 1)
    assert not device.errors
