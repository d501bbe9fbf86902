"""Every layout that Rules accepts can be dealt, played, hinted and solved."""

import ast
import random
from collections import Counter

import pytest

from searches import can_be_won, endgame, late_position, solve
from sim.common.paths import GAME
from sim.records.positions import position
from storehouse.engine.advice import is_over
from storehouse.engine.legal import LEGAL, why_not
from storehouse.engine.moves import RESERVE, STOCK
from storehouse.engine.rules import GAMES, SHUFFLE, TURN, Rules
from storehouse.engine.solver import LOSS, WIN, Solver
from tables import all_faces, dealt, every_game, sample, snapshot, wandering_move

SHAPES = [(decks, columns) for decks in (1, 2) for columns in range(1, 9)]
every_shape = pytest.mark.parametrize(("decks", "columns"), SHAPES)


def layout(decks, columns, reserve):
    return Rules(len(GAMES), "new", "New", decks=decks, columns=columns, reserve=reserve)


def reserves(decks, columns):
    most = 48 * decks - columns
    return sample((0, 13, 33, most - 1, most), range(most + 1))


@every_shape
def test_a_game_keeps_its_cards_ends_and_can_be_undone(decks, columns):
    for number, reserve in enumerate(reserves(decks, columns), 1):
        table = dealt(layout(decks, columns, reserve), (SHUFFLE, TURN)[number % 2], number)
        assert (table.size[RESERVE], table.size[STOCK]) == (reserve, 48 * decks - columns - reserve)
        cards, start = all_faces(table), snapshot(table)
        assert list(Counter(cards).values()) == [decks] * 52
        chance, made = random.Random(number), []
        while move := wandering_move(table, chance):
            assert why_not(table, move) == LEGAL
            made.append(table.make(move))
            assert len(made) % 20 or all_faces(table) == cards
        assert is_over(table)
        assert len(position(table)["columns"]) == columns
        for move in reversed(made):
            table.unmake(move)
        assert snapshot(table) == start


@pytest.mark.parametrize("decks", [1, 2])
def test_every_verdict_agrees_with_a_search_that_prunes_nothing(decks):
    """`solve` plays each win through, and each loss is searched again."""
    chance, checked = random.Random(decks), Counter()
    for number in range(1, sample(80, 1200)):
        columns = 1 + number % 8
        rules = layout(decks, columns, chance.choice(reserves(decks, columns)))
        for table in (late_position(rules, number // 8 % 2, number), endgame(rules, chance)):
            verdict = solve(table)
            if verdict == LOSS:
                winnable = can_be_won(table, sample(1000, 10_000))
                assert not winnable, (columns, snapshot(table))
                checked[columns] += winnable is not None
            checked["wins"] += verdict == WIN
    assert all(checked[kind] for kind in ("wins", *range(1, 9))), checked


def test_the_search_tells_large_storehouses_apart():
    solver = Solver()
    solver.table.deal(layout(2, 1, 95), SHUFFLE, 1)
    keys = set()
    for size in range(96):
        solver.table.size[RESERVE] = size
        solver._met_before()
        keys.add(bytes(solver._key))
    assert len(keys) == 96


@pytest.mark.parametrize(
    "counts", [(0, 4, 0), (3, 4, 13), (1, 0, 13), (2, 9, 13), (1, 4, -1), (1, 4, 45), (2, 8, 89)]
)
def test_a_layout_that_cannot_work_is_refused(counts):
    with pytest.raises(ValueError, match="1-2 decks, 1-8 columns"):
        layout(*counts)


@every_game
def test_a_game_is_in_its_place_and_its_words_fit(rules):
    assert GAMES[rules.index] is rules
    assert [other.key for other in GAMES].count(rules.key) == 1
    assert 0 < len(rules.short) <= 6
    assert len(rules.about) <= 24
    assert len(rules.winnable) <= 5


def test_the_engine_assigns_no_three_values_at_once():
    """That allocates on a board, though not on the MicroPython that the tests run."""
    for path in (GAME / "engine").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Tuple):
                assert len(node.targets[0].elts) == 2, f"{path.name}:{node.lineno}"
