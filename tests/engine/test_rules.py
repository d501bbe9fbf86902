"""What may move where, and when a game is over."""

import random
from array import array

import pytest

from sim.records.positions import position
from storehouse.engine import legal
from storehouse.engine.advice import is_over, safe_move
from storehouse.engine.game import Game
from storehouse.engine.moves import CHAINED, EXTRA, PLAIN, SHOWN
from storehouse.engine.notation import explain, move_text
from storehouse.engine.rules import SHUFFLE
from tables import (
    DOUBLE,
    STOREHOUSE,
    TIGHT,
    all_faces,
    dealt,
    every_game,
    every_redeal,
    faces,
    laid_out,
    legal_moves,
    play,
    sample,
    snapshot,
    wander,
)

HEARTS = "AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H"
STUCK = ["9C", "9D", "9H", "9S"]


def moves_on(table):
    return " ".join(position(table)["legal"])


def test_columns_build_down_in_suit_and_foundations_up():
    table = laid_out(STOREHOUSE, ["9C", "8D", "3S", "7C"], reserve="8C", waste="TC")
    assert moves_on(table) == "3F R1"


def test_aces_are_high():
    assert moves_on(laid_out(STOREHOUSE, ["AC", "KC", "AD", "3H"], home="KD")) == "21 3F 4F"


def test_any_exposed_run_moves_to_its_twin_but_only_one_card_goes_home():
    table = laid_out(TIGHT, ["9H 8H 7H", "9H", "TH", "8H"], home="6H")
    assert moves_on(table) == "12x2 13x3 14 1F 23 42"
    assert position(play(table, "12x2"))["columns"] == ["9H", "9H 8H 7H", "TH", "8H"]


def test_the_storehouse_fills_a_space_as_part_of_the_move():
    table = play(laid_out(STOREHOUSE, ["8C 7C", "9C", "9D", "9H"], reserve="KS QD"), "12x2")
    assert position(table)["columns"] == ["QD", "9C 8C 7C", "9D", "9H"]
    assert position(table)["reserve"] == "KS"


def test_without_a_storehouse_a_space_takes_anything_or_stays_empty():
    table = play(laid_out(STOREHOUSE, ["3C", "8D 7D", "9H", "9S"], waste="KC", stock="JH"), "1F")
    assert position(table)["columns"][0] == ""
    assert moves_on(table) == "21 21x2 31 41 D S1 W1"


def test_only_storehouse_plays_from_the_stock():
    assert moves_on(laid_out(STOREHOUSE, STUCK, stock="3C")) == "D SF"
    assert moves_on(laid_out(TIGHT, STUCK, stock="3C")) == "D"


def test_a_stock_play_equals_a_draw_and_a_waste_play():
    direct, drawn = (laid_out(STOREHOUSE, STUCK, waste="KD", stock="8H 5S") for _ in range(2))
    assert snapshot(play(direct, "S3")) == snapshot(play(drawn, "D W3"))


def test_there_are_three_passes_and_a_redeal_turns_no_card():
    table = play(laid_out(STOREHOUSE, STUCK, stock="KC KD", pass_number=1), "D D D")
    assert [position(table)[key] for key in ("pass", "stock", "waste")] == [2, "KC KD", ""]
    assert moves_on(play(table, "D D D D D")) == ""
    assert table.pass_number == 3


def test_an_empty_waste_is_not_redealt():
    assert moves_on(laid_out(STOREHOUSE, STUCK, pass_number=1)) == ""


@pytest.mark.parametrize(
    ("columns", "piles"),
    [
        (STUCK, {"reserve": "KC", "waste": "3C KD"}),
        (["9H 8H", "9H", "9C", "9D"], {"reserve": "KC"}),
        (["9H 8H", "9H", "9C", "9D"], {"waste": "KC"}),
        (STUCK, {"reserve": "3C KC", "pass_number": 1}),
    ],
    ids=["nothing fits", "twins with a storehouse", "twins with a waste", "nothing to redeal"],
)
def test_loss_is_announced_when_only_pointless_moves_remain(columns, piles):
    table = laid_out(TIGHT, columns, **piles)
    assert is_over(table)
    assert not table.is_won()


@pytest.mark.parametrize(
    ("columns", "piles"),
    [
        (["8H 7H", "9H", "9C", "9D"], {"waste": "KC"}),
        (["", "9H", "9C", "9D"], {"waste": "KC"}),
        (["3H", "9H", "9C", "9D"], {"waste": "KC"}),
        (STUCK, {"reserve": "8S", "waste": "KC"}),
        (STUCK, {"waste": "8S"}),
        (STUCK, {"waste": "3S"}),
        (STUCK, {"stock": "KC"}),
        (STUCK, {"waste": "KC", "pass_number": 2}),
    ],
    ids=["join", "space", "column home", "storehouse", "build", "waste home", "draw", "redeal"],
)
@pytest.mark.parametrize("rules", [STOREHOUSE, TIGHT], ids=["one deck", "two decks"])
def test_loss_is_not_announced_while_a_real_move_is_left(rules, columns, piles):
    assert not is_over(laid_out(rules, columns, **piles))


def test_the_last_card_home_wins():
    table = laid_out(STOREHOUSE, ["AS"], home="AC AD AH KS")
    assert not table.is_won()
    assert play(table, "1F").is_won()
    assert is_over(table)


def test_a_card_is_not_safe_while_the_other_decks_run_needs_it():
    sources = TIGHT.sources(False)
    columns = ["6H", "9C", "9D", "9S"]
    assert not safe_move(laid_out(TIGHT, columns, home="5H 4H"), sources)
    assert move_text(safe_move(laid_out(TIGHT, columns, home="5H 5H"), sources)) == "1F"
    assert move_text(safe_move(laid_out(TIGHT, columns, home="KH 5H"), sources)) == "1F"


@every_game
def test_a_move_is_safe_exactly_when_every_card_one_lower_is_home(rules):
    sources = rules.sources(False)
    for number in range(1, sample(8, 300)):
        for table in wander(dealt(rules, SHUFFLE, number), random.Random(number)):
            shown = position(table)
            piles = [shown["reserve"], shown["stock"], shown["waste"], *shown["columns"]]
            in_play = faces(" ".join(piles))
            safe = [
                move
                for move in legal_moves(table)
                if move_text(move)[1:] == "F"
                and move & 15 in sources
                and table.top[move & 15] - 1 not in in_play
            ]
            assert safe_move(table, sources) == (safe[0] if safe else 0)


@every_game
@every_redeal
def test_no_card_is_ever_lost_or_doubled(rules, redeal):
    pack = sorted(faces(" ".join(r + s for r in "23456789TJQKA" for s in "CDHS")) * rules.decks)
    for number in range(1, sample(10, 500)):
        for table in wander(dealt(rules, redeal, number), random.Random(number)):
            assert all_faces(table) == pack


@every_game
def test_every_move_that_is_not_listed_is_refused_with_a_reason_and_changes_nothing(rules):
    game = Game()
    for number in range(1, sample(3, 40)):
        game.deal(rules, SHUFFLE, number)
        for count, table in enumerate(wander(game.table, random.Random(number))):
            has_space = not all(table.size[: rules.columns])
            if count % (10 if has_space else 30):
                continue
            before, listed = snapshot(table), legal_moves(table)
            assert len(listed) == len(set(listed))
            assert all(legal.why_not(table, move) == legal.LEGAL for move in listed)
            for move in set(range(PLAIN + 1)) - set(listed):
                assert game.play(move) != legal.LEGAL
            assert (snapshot(table), game.total) == (before, 0)


def test_every_sixteen_bit_value_is_a_listed_move_or_has_its_refusal_in_words():
    table = laid_out(STOREHOUSE, ["", "9H 8H", "TH", "3C"], waste="4C", stock="7H")
    listed = legal_moves(table)
    for move in range(2**16):
        assert (explain(table, move) == "") == (move & ~(EXTRA | CHAINED | SHOWN) in listed)


def test_one_piles_buffer_holds_a_full_run_beside_seven_spaces():
    moves = array("H", bytes(2 * legal.MOST_FROM_A_PILE))
    assert legal.list_moves_from(laid_out(DOUBLE, [HEARTS]), 0, moves) == len(moves)


def test_the_whole_positions_buffer_holds_the_most_moves_that_there_can_be():
    def bound(runs):
        """Every card into every space; every pile home and onto each other run; a draw."""
        spaces = DOUBLE.columns - runs
        return runs * (12 * spaces + 1 + (runs - 1)) + (1 + DOUBLE.columns) * 2 + 1

    assert max(map(bound, range(DOUBLE.columns + 1))) <= legal.MOST_MOVES
    crowded = laid_out(DOUBLE, [HEARTS.replace("H", s) for s in "CDHS"], waste="3C", stock="KC")
    assert 200 < len(legal_moves(crowded)) <= bound(4)
