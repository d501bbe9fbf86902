"""Moves and refusals as text."""

import random

import pytest

from storehouse.engine.moves import CHAINED, DRAW, EXTRA, SHOWN
from storehouse.engine.notation import explain, move_text, parse_move
from storehouse.engine.rules import SHUFFLE
from tables import STOREHOUSE, TIGHT, dealt, every_game, laid_out, legal_moves, wander


@every_game
def test_every_legal_move_reads_back_as_it_was_written(rules):
    for number in range(1, 6):
        for table in wander(dealt(rules, SHUFFLE, number), random.Random(number)):
            for move in legal_moves(table):
                assert parse_move(table, move_text(move)) == move


def test_x1_is_read_but_never_written():
    assert move_text(parse_move(dealt(), "3fx1")) == "3F"


def test_the_historys_notes_are_not_written():
    assert move_text(DRAW | CHAINED | SHOWN | EXTRA) == "D"


@pytest.mark.parametrize(
    "text",
    ["", "W", "DD", "F1", "1W", "90", "10", "12x", "12x0", "12x13", "12*2", "12x２"],
)
def test_what_is_not_a_move(text):
    with pytest.raises(ValueError, match="31x4"):
        parse_move(dealt(), text)


@pytest.mark.parametrize(
    ("rules", "move", "reason"),
    [
        (STOREHOUSE, "W2", "9H does not go on JH"),
        (STOREHOUSE, "12x2", "8C does not go on JH"),
        (STOREHOUSE, "WF", "9H does not go on 5H"),
        (TIGHT, "WF", "9H does not go on 5H or 2H"),
        (STOREHOUSE, "W5", "Storehouse has columns 1 to 4"),
        (STOREHOUSE, "81", "Storehouse has columns 1 to 4"),
        (STOREHOUSE, "11", "a column cannot move onto itself"),
        (STOREHOUSE, "3F", "column 3 is empty"),
        (STOREHOUSE, "RF", "the storehouse is empty"),
        (STOREHOUSE, "S3", "the stock is empty"),
        (TIGHT, "S3", "Tight Double does not play from the stock"),
        (STOREHOUSE, "13x3", "column 1 holds only 2"),
        (STOREHOUSE, "1Fx2", "a run moves only from one column to another"),
        (STOREHOUSE, "W3x2", "a run moves only from one column to another"),
        (STOREHOUSE, "D", "the stock is empty and there is no redeal left"),
    ],
)
def test_a_refusal_gives_its_cause(rules, move, reason):
    table = laid_out(rules, ["8C 7C", "JH", "", "KS"], waste="4D 9H", home="5H")
    assert explain(table, parse_move(table, move)) == reason
