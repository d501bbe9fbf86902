"""Cards left tells where each card is, and gives away none that has not been face up."""

import re
from collections import Counter

import pytest

from handhelds import TIGHT
from storehouse.engine.cards import FACE
from storehouse.engine.hints import hint
from storehouse.engine.moves import FOUNDATION, RESERVE, STOCK, WASTE
from storehouse.engine.rules import GAMES, SHUFFLE, TURN
from tables import dealt, every_game


@pytest.fixture
def screen(handheld):
    return handheld().interpreter._load("storehouse.screens.menus.cards_left")


@every_game
@pytest.mark.parametrize("stock_is_open", [False, True])
def test_it_knows_just_what_a_perfect_memory_would(screen, rules, stock_is_open):
    table, turned_up = dealt(rules, SHUFFLE, 5), set()
    while move := hint(table, rules.sources(False)):
        piles = [[table.card_at(pile, i) for i in range(n)] for pile, n in enumerate(table.size)]
        turned_up |= {*piles[WASTE][:1], *piles[STOCK][:stock_is_open]}
        known = {
            screen.HOME: sum(piles[FOUNDATION:], []),
            screen.ON_TABLE: sum(piles[:STOCK], piles[RESERVE][:1]),
            screen.IN_WASTE: piles[WASTE],
            screen.IN_STOCK: [card for card in piles[STOCK] if card in turned_up],
        }
        known[screen.UNSEEN] = piles[RESERVE][1:] + list({*piles[STOCK]} - turned_up)
        shown = Counter(
            (place, at // 13 // rules.decks << 4 | at % 13 + 2)
            for at, place in enumerate(screen.places(table, stock_is_open))
        )
        assert shown == Counter((place, card & FACE) for place in known for card in known[place])
        table.make(move)


def test_it_opens_from_the_menu_and_is_no_help_that_costs_a_star(handheld):
    device = handheld()
    device.deal(TIGHT, 1)
    device.menu("Cards left")
    assert f"Cards left {48 * GAMES[TIGHT].decks} to go" in device.screen
    device.press("START")
    assert device.at_table and not device.session.attempt.help


@pytest.mark.parametrize("redeal", [SHUFFLE, TURN])
@pytest.mark.parametrize("draws", [0, 3, 73, 80])
def test_its_later_pages_have_the_order_that_a_perfect_memory_would_know(handheld, redeal, draws):
    device = handheld()
    device.deal(TIGHT, 1, redeal, assist=0, animation=0)
    device.press("B " * draws)
    device.menu("Cards left")
    device.press("RIGHT")
    words = []
    while "Cards left" not in device.words():
        words += " ".join(device.screen[2:-1]).replace("10", "T").split()
        device.press("RIGHT")
    known = device.position["waste"].split()[::-1]
    if redeal == TURN and device.table.pass_number > 1:
        known += device.position["stock"].split()
    assert [word for word in words if re.fullmatch("[2-9TJQKA][CDHS]", word)] == known
