"""Hints win as often as simple play, use only what can be seen, and always get somewhere."""

import random

import pytest

from sim.records.positions import position
from storehouse.engine.advice import is_over, simple_move
from storehouse.engine.hints import hint
from storehouse.engine.legal import LEGAL, why_not
from storehouse.engine.moves import DRAW, FOUNDATION, REDEAL, RESERVE, STOCK, WASTE
from storehouse.engine.notation import move_text
from storehouse.engine.rules import SHUFFLE, TURN
from storehouse.engine.table import Table
from tables import (
    DOUBLE,
    STOREHOUSE,
    TIGHT,
    copy_of,
    dealt,
    every_game,
    every_redeal,
    laid_out,
    sample,
    wander,
)


def closed_hint(table):
    return hint(table, table.rules.sources(False))


def wins(choose, rules, redeal, deals):
    table, sources, count = Table(), rules.sources(False), 0
    for number in range(1, deals + 1):
        table.deal(rules, redeal, number)
        while move := choose(table, sources):
            table.make(move)
        count += table.is_won()
    return count


# Its wins in so many deals. The figures for 1,000 are the reference's.
SIMPLE_PLAY = [
    (TIGHT, SHUFFLE, {200: 66, 1000: 303}),
    (TIGHT, TURN, {200: 96, 1000: 482}),
    (DOUBLE, SHUFFLE, {200: 200, 1000: 997}),
    (STOREHOUSE, SHUFFLE, {200: 73, 1000: 392}),
    (STOREHOUSE, TURN, {200: 86, 1000: 451}),
]


@pytest.mark.parametrize(("rules", "redeal", "reference"), SIMPLE_PLAY[: sample(1, None)])
def test_simple_play_gives_the_reference_figures(rules, redeal, reference):
    assert wins(simple_move, rules, redeal, 1000) == reference[1000]


@pytest.mark.parametrize(("rules", "redeal", "simple"), SIMPLE_PLAY)
def test_hints_match_simple_play_and_beat_it_where_skill_counts(rules, redeal, simple):
    deals = sample(200, 1000)
    margin = 35 * deals // 1000 if rules is TIGHT else 0
    assert wins(hint, rules, redeal, deals) >= simple[deals] + margin


def with_hidden_cards_shuffled(table, chance):
    """The same table to look at, with other cards in the stock and under the top ones."""
    shown = position(table)
    reserve, waste = shown["reserve"].split(), shown["waste"].split()
    hidden = reserve[:-1] + shown["stock"].split() + waste[:-1]
    chance.shuffle(hidden)
    for pile in (reserve, waste):
        pile[:-1] = [hidden.pop() for _ in pile[:-1]]
    return laid_out(
        table.rules,
        shown["columns"],
        reserve=" ".join(reserve),
        waste=" ".join(waste),
        stock=" ".join(hidden),
        home=shown["foundations"],
        pass_number=shown["pass"],
    )


@every_game
def test_rearranging_the_unseen_cards_never_changes_a_hint(rules):
    for number in range(1, sample(4, 200)):
        chance = random.Random(number)
        for table in wander(dealt(rules, SHUFFLE, number), chance):
            assert closed_hint(with_hidden_cards_shuffled(table, chance)) == closed_hint(table)


def work_left(table):
    """Falls, in dictionary order, with every move that gets somewhere."""
    size = table.size
    return (
        -sum(size[FOUNDATION:]),
        size[RESERVE] + size[STOCK] + size[WASTE],
        -table.pass_number,
        size[STOCK],
        sum(map(bool, size[:STOCK])),
    )


@every_game
@every_redeal
def test_a_hint_is_legal_gets_somewhere_and_is_missing_only_at_the_end(rules, redeal):
    for number in range(1, sample(6, 200)):
        for table in wander(dealt(rules, redeal, number), random.Random(number)):
            for open_stock in (False, True):
                move = hint(table, rules.sources(open_stock))
                assert bool(move) != is_over(table)
                if move:
                    assert why_not(table, move) == LEGAL
                    after = copy_of(table)
                    after.make(move)
                    assert work_left(after) < work_left(table)


@every_game
def test_the_hint_is_to_draw_or_redeal_when_nothing_else_can_move(rules):
    columns = ["9C", "9D", "9H", "9S", "JC", "JD", "JH", "JS"][: rules.columns]
    assert closed_hint(laid_out(rules, columns, stock="3C")) == DRAW
    assert closed_hint(laid_out(rules, columns, waste="KC", pass_number=2)) == REDEAL


def test_a_stock_play_is_hinted_only_with_the_stock_open():
    table = laid_out(STOREHOUSE, ["9C", "9D", "9H", "9S"], stock="3C")
    assert [move_text(hint(table, STOREHOUSE.sources(is_open))) for is_open in (0, 1)] == [
        "D",
        "SF",
    ]


def test_tight_double_joins_a_run_up_before_sending_its_card_home():
    table = laid_out(TIGHT, ["6H", "9C", "9D", "9S"], reserve="KC 5H", home="5H")
    assert move_text(closed_hint(table)) == "R1"
