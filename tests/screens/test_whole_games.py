"""Whole games through code.py, by the buttons alone, checked on the panel's pixels."""

import pytest

from handhelds import BOARDS, DOUBLE, SIZES, STOREHOUSE, first_deal
from reading import card_at
from sim.virtual import blinka
from storehouse.engine.cards import ACE, card_of
from storehouse.engine.moves import FOUNDATION
from storehouse.engine.rules import GAMES


def choose_deal(device, game, number):
    if game != STOREHOUSE:
        device.menu("Game", GAMES[game].name)
    device.menu("Deal by number")
    for now, wanted in zip(f"{device.table.number:09}"[::-1], f"{number:09}"[::-1], strict=True):
        device.press("UP " * ((int(wanted) - int(now)) % 10) + "LEFT")
    device.press("A")
    assert f"Deal {number} Pass 1/3" in device.words()


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize("game", range(3))
def test_a_game_is_won_and_one_is_lost(handheld, game, won):
    device = handheld()
    choose_deal(device, game, first_deal(game, won))
    device.assert_cards_on_screen()
    for stop in (20, 60):
        device.play(until=lambda stop=stop: device.session.game.done >= stop)
        device.assert_cards_on_screen()
    device.play()
    assert device.table.is_won() == won
    assert ("You won!" if won else "No moves left The last pass is over") in device.words()
    with_dialog = device.frame()
    device.press("B")
    assert device.frame() != with_dialog
    device.assert_cards_on_screen()
    assert device.figures(game)[:2] == [1, won]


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
    assert device.speaker.heard
    device.restart()
    assert device.figures()[:2] == [1, 1]
    assert not device.errors


@pytest.mark.parametrize("game", range(3))
@pytest.mark.parametrize("board", SIZES)
def test_both_ends_of_every_run_can_be_read_and_nothing_overlaps(handheld, board, game):
    device = handheld(board)
    device.deal(game, 1)
    view, table = device.app.scene.table, device.table
    for length in range(1, 13):
        for column in range(table.rules.columns):
            table.top[column], table.size[column] = card_of(ACE + 1 - length, column % 4), length
        view.draw(table)
        view.mark(length % 4, 0)
        device.wait(10)
        if length in (2, 5, 6, 12):
            device.assert_cards_on_screen()
    boxes = [
        (
            grid.x,
            grid.y,
            grid.x + grid.width * grid.tile_width,
            grid.y + grid.height * grid.tile_height,
        )
        for grid in [*view.grids.values(), *(count.grid for count in view.counts)]
    ]
    bar = view.font.height
    for i, (left, top, right, bottom) in enumerate(boxes):
        assert left >= 0 and right <= device.model.width
        assert top >= bar and bottom <= device.model.height - bar
        for other in boxes[:i]:
            assert right <= other[0] or other[2] <= left or bottom <= other[1] or other[3] <= top


def test_larger_screens_have_larger_cards(handheld):
    widths = [handheld(board).app.scene.table.deck.tile_width * 2 for board in SIZES]
    assert widths == [24, 36, 48]


def test_suits_have_four_colours_or_two_and_are_read_by_shape_either_way(handheld):
    device = handheld()

    def inks():
        grids = [device.app.scene.table.grids[FOUNDATION + 2 * suit] for suit in range(4)]
        found = [card_at(device, grid.x, grid.y) for grid in grids]
        assert [name for name, _ in found] == ["2C", "2D", "2H", "2S"]
        return [ink for _, ink in found]

    assert len(set(inks())) == 4
    device.menu("Settings", "Suit colours")
    device.press("START")
    clubs, diamonds, hearts, spades = inks()
    assert clubs == spades != hearts == diamonds


def test_the_status_is_always_on_screen(handheld):
    device = handheld()
    device.deal(DOUBLE, 999_999_999, assist=0)
    device.session.seconds = 3600 * 12 + 62
    device.press("B")
    assert device.words().startswith("Deal 999999999 Pass 1/3 12:01:02 Stock 61Store 26")
    assert device.words().endswith("A play B draw Sel undo Start menu")
    assert len(list(blinka.visible_grids(device.display.root_group))) < 40
