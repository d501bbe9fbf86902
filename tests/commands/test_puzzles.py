"""The puzzles, the command that lists them, and the tool that composed them."""

import hashlib
import json
from itertools import permutations

import pytest

from sim.commands.cli import main
from sim.commands.puzzles import puzzle
from sim.commands.solve import search
from sim.picker import puzzles as picker
from sim.picker.composer import LONGEST_LEAD_IN, compose
from sim.picker.judge import (
    HOLD,
    IDEAS,
    KEEP,
    LONGEST_LINE,
    LONGEST_SEARCH,
    PARK,
    SPLIT,
    hints_are_sure,
    ideas_in,
    study,
)
from sim.picker.players import plays_out
from sim.picker.search import WON, all_moves, costs_to_win, exact_key, explore, loose_key
from sim.records.positions import position
from storehouse.engine.advice import simple_move
from storehouse.engine.cards import SECOND_DECK
from storehouse.engine.hints import hint
from storehouse.engine.notation import parse_move
from storehouse.engine.rules import PASSES
from storehouse.engine.solver import LOSS, WIN, Solver
from storehouse.engine.table import Table
from storehouse.play.puzzles import MOST_CARDS, MOST_PUZZLE_MOVES, PUZZLE_HISTORY, PUZZLES, set_up
from tables import STOREHOUSE, TIGHT, all_faces, dealt, play, sample

NUMBERS = range(1, PUZZLES + 1)
LINES = picker.LIST.read_text().splitlines()

every_puzzle = pytest.mark.parametrize("number", NUMBERS)


def from_line(line):
    table = Table()
    set_up(table, line.split())
    return table


def test_a_line_is_laid_out_with_every_other_card_home():
    table = from_line("2 QH2 KH1 --0 AS1 /AHJHAH/KSQHAS....")
    shown = position(table)
    del shown["legal"]
    assert shown == {
        "reserve": "",
        "waste": "AH JH AH",
        "stock": "KS QH AS",
        "columns": ["KH QH", "KH", "", "AS"],
        "foundations": "AC AC AD AD JH TH KS QS",
        "pass": PASSES,
    }
    assert all_faces(table) == all_faces(dealt(TIGHT))


def test_the_storehouse_has_its_next_card_first_and_twins_are_told_apart():
    table = from_line("2 KH1 KH1 AS1 AC1 QHAH//AH")
    assert position(table)["reserve"] == "AH QH"
    assert table.packs[2] == table.packs[0] | SECOND_DECK


@every_puzzle
def test_each_is_a_possible_position_that_simple_play_and_the_hints_lose(number):
    table = puzzle(number)
    shown = position(table)
    assert table.rules in (STOREHOUSE, TIGHT)
    assert shown["pass"] == PASSES
    assert all_faces(table) == all_faces(dealt(table.rules))
    assert len(shown["reserve"].split()) <= table.rules.reserve
    assert all(shown["columns"]) or not shown["reserve"]
    cards = "{reserve} {stock} {waste}".format(**shown).split()
    assert len(cards) == picker.ORDERS[number - 1].cards <= MOST_CARDS
    assert not plays_out(simple_move, puzzle(number))
    assert not plays_out(hint, puzzle(number))


def test_each_is_listed_with_its_position_and_moves_that_win_it(capsys):
    assert main(["puzzles", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for number, row in zip(NUMBERS, rows, strict=True):
        table, moves = puzzle(number), row.pop("moves")
        assert row == {"number": number, "game": table.rules.key, "position": position(table)}
        assert play(table, " ".join(moves)).is_won()
        assert len(moves) < 60


def test_the_plain_list_has_a_line_for_each(capsys):
    assert main(["puzzles"]) == 0
    for number, line in zip(NUMBERS, capsys.readouterr().out.splitlines(), strict=True):
        assert line.startswith(f"{number:3}  {puzzle(number).rules.name}")


def test_the_released_puzzles_keep_their_numbers():
    """Saves mark them by number. New ones go at the end, and this digest never changes."""
    assert hashlib.sha256(repr(LINES[:40]).encode()).hexdigest()[:16] == "b9bacb51b971b2cb"


def test_the_list_is_as_long_as_it_says_and_repeats_no_puzzle_in_other_suits():
    assert len(LINES) == len(picker.ORDERS) == PUZZLES
    assert len(set(map(len, LINES))) == 1
    suits = [str.maketrans("CDHS", "".join(order)) for order in permutations("CDHS")]
    piles = {min(line.split()[-1].translate(swap) for swap in suits) for line in LINES}
    assert len(piles) == PUZZLES


@every_puzzle
def test_each_is_as_it_was_ordered(number):
    order, table = picker.ORDERS[number - 1], puzzle(number)
    found = study(table, limit=1000)
    assert (table.rules, found.needs) == (order.rules, order.needs)
    assert found.surprises == order.surprises
    assert found.lead_in <= LONGEST_LEAD_IN
    assert found.lost >= order.fewest_lost


def test_they_get_harder_and_bring_in_one_idea_at_a_time():
    difficulties = [order.difficulty for order in picker.ORDERS]
    assert difficulties == sorted(difficulties)
    needing = [[n for n in NUMBERS if idea in picker.ORDERS[n - 1].needs] for idea in IDEAS]
    assert [numbers[0] for numbers in needing] == [1, 3, 7, 11]
    assert min(map(len, needing)) >= 5


@pytest.mark.parametrize(
    ("line", "move", "ideas"),
    [
        ("2 QH2 AC1 AS1 --0 /AD/KD", "D", {KEEP, HOLD}),
        ("0 AH1 AC1 AS1 --0 /ADKHKCKS/KD", "D", {KEEP}),
        ("0 AH1 AC1 AS1 --0 /ADKHKCKS/KD", "W4", {PARK}),
        ("0 AH1 AC1 AS1 --0 /ADKHKCKSKD/", "W4", set()),
        ("0 AH1 AC1 AS1 AD1 /KHKCKS/KD", "D", {HOLD}),
        ("2 QH2 AC1 AS1 --0 /AH/AH", "14", {SPLIT}),
        ("2 QH2 AC1 AS1 --0 /AH/AH", "14x2", set()),
    ],
)
def test_the_ideas_in_a_move(line, move, ideas):
    table = from_line(line)
    assert ideas_in(table, parse_move(table, move)) == ideas


@every_puzzle
def test_no_win_at_all_does_without_the_holding_back_or_the_split_that_is_needed(number):
    """The tool judges by sensible play. Here every other legal move is allowed."""

    def can_win_without(idea):
        def allowed(table):
            return [move for move in all_moves(table) if idea not in ideas_in(table, move)]

        return any(key == WON for _, key, _ in explore(puzzle(number), allowed, loose_key))

    for idea in (HOLD, SPLIT):
        assert can_win_without(idea) == (idea not in picker.ORDERS[number - 1].needs)


@pytest.mark.parametrize("number", sample([1, 7, 11], NUMBERS))
def test_the_solver_is_right_in_every_position_that_the_player_can_reach(number):
    links = {key: leads for _, key, leads in explore(puzzle(number), all_moves, exact_key)}
    winnable, solver = costs_to_win(links), Solver()
    assert WON in links
    assert len(winnable) < len(links)
    for table, key, _ in explore(puzzle(number), all_moves, exact_key):
        solver.table.copy(table)
        line = search(solver)
        assert solver.verdict == (WIN if key in winnable else LOSS), position(table)
        assert solver.positions <= LONGEST_SEARCH
        assert len(line) <= LONGEST_LINE <= PUZZLE_HISTORY - MOST_PUZZLE_MOVES


def test_an_ending_that_is_too_large_to_check_is_not_trusted():
    assert hints_are_sure(puzzle(1), loose_key, limit=2500)
    assert not hints_are_sure(puzzle(1), loose_key, limit=10)


@pytest.mark.parametrize("number", sample([2, 12], NUMBERS))
def test_the_picker_gives_this_list(number):
    assert compose(picker.ORDERS[number - 1], seed=number) == LINES[number - 1]


@pytest.mark.parametrize(("listed", "status"), [(0, 0), (5, 1)])
def test_the_picker_only_ever_adds_to_the_list(listed, status, tmp_path, monkeypatch):
    (tmp_path / "list").write_text(f"{LINES[listed]}\n")
    monkeypatch.setattr(picker, "LIST", tmp_path / "list")
    monkeypatch.setattr(picker, "ORDERS", picker.ORDERS[:2])
    assert picker.main() == status
    assert (tmp_path / "list").read_text().splitlines() == [LINES[listed], LINES[1]]
