"""Numbered deals, against the algorithm written the plain way."""

import random
import types

import pytest

from sim.records.positions import position
from small_ints import watched
from storehouse.engine import deals
from storehouse.engine.cards import SECOND_DECK, TWO, rank
from storehouse.engine.deals import LAST_DEAL, PACK, PACKS_SIZE
from storehouse.engine.legal import turn_move
from storehouse.engine.moves import RESERVE, STOCK
from storehouse.engine.rules import SHUFFLE, TURN
from storehouse.engine.table import Table
from tables import DOUBLE, STOREHOUSE, TIGHT, dealt, every_game, faces, play, sample, snapshot

NUMBERS = [1, 2, 31_999, 32_000, 65_535, 65_536, 2**29 - 1, 2**29, LAST_DEAL]
NUMBERS += random.Random(1).sample(range(1, LAST_DEAL), sample(100, 10_000))


def plain_packs(number, decks):
    fresh = faces(" ".join(r + s for r in "A23456789TJQK" for s in "CDHS"))
    if decks == 2:
        fresh += [card | SECOND_DECK for card in fresh]
    state, packs = number, []
    for _ in range(3):
        pack = list(fresh)
        for i in range(len(pack) - 1, 0, -1):
            state = (state * 214013 + 2531011) % 2**31
            j = (state >> 16) % (i + 1)
            pack[i], pack[j] = pack[j], pack[i]
        packs.append([card for card in reversed(pack) if rank(card) != TWO])
    return packs


def stock_of(table):
    return list(snapshot(table)[0][STOCK])


@pytest.mark.parametrize("decks", [1, 2])
def test_the_generator_equals_the_plain_formula_and_keeps_to_small_integers(decks):
    shuffle_packs = watched(deals).shuffle_packs
    packs = bytearray(PACKS_SIZE)
    for number in NUMBERS:
        shuffle_packs(packs, number, decks)
        ours = [list(packs[i * PACK :][: 48 * decks]) for i in range(3)]
        assert ours == plain_packs(number, decks), number


@pytest.mark.parametrize("body", ["return n * 214013 % 7", "n <<= 15", "return -n - 2**29 * 2 + n"])
def test_the_watcher_notices_a_large_value_on_the_way_to_a_small_one(body, tmp_path):
    module = types.ModuleType("large")
    module.__file__ = str(tmp_path / "large.py")
    (tmp_path / "large.py").write_text(f"def f(n):\n    {body}\n")
    with pytest.raises(AssertionError, match="small integer"):
        watched(module).f(40_000)


def test_deal_one_has_the_cards_of_pysolfc_game_one():
    assert position(dealt()) == {
        "reserve": "JD 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC",
        "stock": "QD JS AS AH 3C 4C 5C TS QH 4H AC 4D 7S 3S TD 4S TH 8H JH 7D 6D 8S 8D QS 6C 3D "
        "8C TC 6S 9C 6H",
        "waste": "",
        "columns": ["9D", "KS", "3H", "KH"],
        "foundations": "2C 2D 2H 2S",
        "pass": 1,
        "legal": ["3F", "D"],
    }


@pytest.mark.parametrize(
    ("rules", "reserve", "columns", "stock"),
    [(STOREHOUSE, 13, 4, 31), (DOUBLE, 26, 8, 62), (TIGHT, 19, 4, 73)],
)
def test_the_first_pack_goes_to_storehouse_columns_and_stock(rules, reserve, columns, stock):
    pack = plain_packs(77, rules.decks)[0]
    table = dealt(rules, SHUFFLE, 77)
    assert list(snapshot(table)[0][RESERVE])[::-1] == pack[:reserve]
    right_to_left = [card & ~SECOND_DECK for card in pack[reserve : reserve + columns]]
    assert list(table.top[:columns])[::-1] == right_to_left
    assert stock_of(table) == pack[-stock:]
    assert position(table)["foundations"].split() == sorted(["2C", "2D", "2H", "2S"] * rules.decks)


@every_game
def test_a_redeal_follows_the_next_pack_or_keeps_the_order(rules):
    packs = plain_packs(5, rules.decks)
    shuffled, turned = dealt(rules, SHUFFLE, 5), dealt(rules, TURN, 5)
    first = stock_of(turned)
    for pack in packs[1:]:
        for table in (shuffled, turned):
            play(table, "D " * (len(first) + 1))
        assert stock_of(shuffled) == [card for card in pack if card in first]
        assert stock_of(turned) == first


def test_a_used_table_deals_like_a_new_one():
    table = play(dealt(DOUBLE, TURN, 9), "D " * 70)
    table.deal(STOREHOUSE, SHUFFLE, 1)
    assert snapshot(table) == snapshot(dealt())


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_a_number_out_of_range_is_refused_and_changes_nothing(number):
    table = dealt()
    with pytest.raises(ValueError, match="999,999,999"):
        table.deal(DOUBLE, TURN, number)
    assert position(table) == position(dealt())


@every_game
@pytest.mark.parametrize("copied", [False, True])
def test_a_hasty_deal_redeals_the_same_cards(rules, copied):
    whole, hasty = Table(), Table()
    whole.deal(rules, SHUFFLE, 5)
    hasty.deal(rules, SHUFFLE, 6)  # which leaves its later passes behind
    hasty.deal(rules, SHUFFLE, 5, hasty=True)
    if copied:
        hasty, original = Table(), hasty
        hasty.copy(original)
    while move := turn_move(whole):
        whole.make(move)
        hasty.make(move)
        assert (hasty.top, hasty.size) == (whole.top, whole.size)
    assert hasty.pass_number == 3
