"""A win comes with its moves, and a loss is a proof."""

import random
from collections import Counter

import pytest

from searches import SOLVER, can_be_won, endgame, late_position, solve
from small_ints import watched
from storehouse.engine import solver as solver_module
from storehouse.engine.advice import simple_move
from storehouse.engine.hints import hint
from storehouse.engine.moves import RESERVE, STOCK, WASTE
from storehouse.engine.rules import GAMES, SHUFFLE, TURN
from storehouse.engine.solver import LOSS, UNKNOWN, WIN, Solver
from tables import (
    DOUBLE,
    STOREHOUSE,
    TIGHT,
    dealt,
    every_game,
    every_redeal,
    laid_out,
    sample,
    snapshot,
    wander,
)


@pytest.mark.parametrize(
    ("redeal", "wins"), [(SHUFFLE, sample(395, 3843)), (TURN, sample(452, 4352))]
)
def test_storehouse_verdicts_match_the_reference_counts(redeal, wins):
    deals = range(1, sample(1000, 10_000) + 1)
    counts = Counter(solve(dealt(STOREHOUSE, redeal, number)) for number in deals)
    assert counts[WIN] == wins
    assert counts[UNKNOWN] <= sample(0, 10)


@pytest.mark.parametrize(
    ("redeal", "number"), [(SHUFFLE, 179), (SHUFFLE, 715), (SHUFFLE, 720), (TURN, 256)]
)
def test_deals_that_simple_play_loses_are_won(redeal, number):
    table = dealt(STOREHOUSE, redeal, number)
    assert solve(table) == WIN
    while move := simple_move(table, STOREHOUSE.sources(False)):
        table.make(move)
    assert not table.is_won()


@pytest.mark.parametrize(("rules", "share"), [(DOUBLE, 0.95), (TIGHT, 0.4)])
@every_redeal
def test_two_deck_deals_are_won(rules, share, redeal):
    verdicts = [solve(dealt(rules, redeal, n)) for n in range(1, sample(20, 300) + 1)]
    assert verdicts.count(WIN) >= share * len(verdicts)


@every_game
@every_redeal
def test_every_loss_agrees_with_a_search_that_prunes_nothing(rules, redeal):
    tried, checked = sample(20, 1000), 0
    for number in range(1, tried + 1):
        table = late_position(rules, redeal, number)
        if solve(table) == LOSS:
            winnable = can_be_won(table, sample(2000, 30_000))
            assert not winnable, number
            checked += winnable is not None
    assert checked >= tried // 10


@pytest.mark.parametrize("rules", [STOREHOUSE, TIGHT], ids=lambda rules: rules.key)
def test_close_endgames_agree_with_a_search_that_prunes_nothing(rules):
    chance, checked = random.Random(1), Counter()
    for _ in range(sample(120, 10_000)):
        table = endgame(rules, chance)
        verdict = solve(table)
        if verdict == LOSS:
            winnable = can_be_won(table, sample(2000, 30_000))
            assert not winnable, snapshot(table)
            checked[LOSS] += winnable is not None
        checked[WIN] += verdict == WIN
    assert min(checked[WIN], checked[LOSS]) >= 10


def test_a_win_that_needs_a_run_split_into_a_space_is_found():
    columns = ["AH KH QH", "", "KS QS JS", "AH"]
    waste, home = "AS QS KH TS TH AS QH KS JH", "AC AC AD AD JH 9H JS 9S"
    assert solve(laid_out(TIGHT, columns, waste=waste, home=home)) == WIN


def test_the_unpruned_search_finds_wins_too():
    assert can_be_won(laid_out(STOREHOUSE, ["AS"], stock="KS QS", home="AC AD AH JS"), 100)


def test_a_loss_with_no_choice_on_the_way_is_not_taken_back_move_by_move():
    table = laid_out(STOREHOUSE, ["QS", "QH", "QD", "QC"], stock="AS AH", home="9C 9D 9H 9S")
    assert solve(table) == LOSS
    assert SOLVER.length == SOLVER.positions - 1 > 0


def test_a_won_position_is_a_win_in_no_moves():
    assert solve(laid_out(STOREHOUSE, [], home="AC AD AH AS")) == WIN
    assert SOLVER.length == 0


@every_game
def test_a_search_that_runs_out_says_so(rules):
    assert solve(dealt(rules), 20) == UNKNOWN
    assert 20 <= SOLVER.positions < 25


def test_a_hard_deal_is_given_up_at_the_usual_limit():
    assert UNKNOWN in (solve(dealt(TIGHT, SHUFFLE, number)) for number in range(1, 10))
    assert TIGHT.limit <= SOLVER.positions < TIGHT.limit + 5


def test_a_longer_search_goes_on_to_new_ground():
    """The first attempts repeat after 15,000 positions, and this deal needs more."""
    table = dealt(TIGHT, SHUFFLE, 49)
    assert solve(table, 10 * TIGHT.limit, watched(solver_module).Solver()) == WIN
    assert solve(table, 15_000) == UNKNOWN


def test_a_longer_search_proves_a_loss_that_no_short_attempt_can():
    table = dealt(TIGHT, SHUFFLE, 42)
    while table.pass_number < 3:
        table.make(hint(table, TIGHT.sources(False)))
    assert solve(table, 15_000) == UNKNOWN
    assert solve(table, 10 * TIGHT.limit) == LOSS


@every_game
def test_a_search_owes_nothing_to_one_that_was_cancelled(rules):
    for number in range(1, 10):
        table, fresh = dealt(rules, SHUFFLE, number), Solver()
        SOLVER.table.copy(table)
        SOLVER.start()
        for _ in range(3 * number):
            SOLVER.step()
        assert solve(table) == solve(table, solver=fresh)
        assert (SOLVER.positions, SOLVER.length) == (fresh.positions, fresh.length)


@every_game
def test_positions_that_differ_are_never_taken_for_each_other(rules):
    solver, seen = Solver(), set()
    for number in range(1, sample(6, 100)):
        solver.table.deal(rules, SHUFFLE, number)
        solver.start()
        seen.clear()
        for table in wander(solver.table, random.Random(number)):
            assert not solver._met_before() or snapshot(table) in seen
            assert solver._met_before()
            seen.add(snapshot(table))


def test_the_search_keeps_to_small_integers():
    solver = watched(solver_module).Solver()
    for rules in GAMES:
        for number in range(1, sample(5, 100)):
            solve(dealt(rules, SHUFFLE, number), solver=solver)
    table = solver.table
    table.deal(DOUBLE, SHUFFLE, 1)
    # No game gets here: every part of the key is at its largest at once.
    table.pass_number = 3
    table.size[STOCK], table.size[WASTE], table.size[RESERVE] = 95, 95, 95
    for i in range(8):
        table.top[i], table.size[i], table.in_talon[i] = 0x3E, 12, 0x7FF8
    solver._met_before()
