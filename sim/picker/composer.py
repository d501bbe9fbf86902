"""Composes a puzzle to order: deals an ending, and moves its cards about until it suits."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from storehouse.engine.advice import simple_move
from storehouse.engine.cards import ACE, TWO, card_of, rank
from storehouse.engine.hints import hint
from storehouse.engine.notation import card_text
from storehouse.engine.rules import Rules
from storehouse.engine.solver import Solver
from storehouse.engine.table import Table
from storehouse.play.puzzles import MOST_CARDS, set_up

from ..commands.solve import search
from .judge import SPLIT, hints_are_sure, study
from .players import plays_out
from .search import exact_key, loose_key

T = TypeVar("T")

LONGEST_LEAD_IN = 4  # so that the first choice comes early
_MOST_WASTED_MOVES = 3  # in the solver's win, against the shortest

# Numbers of positions. An ending with more is slow to check, and full of aimless moves.
_QUICK_SEARCH = 200  # for the solver's win from the start
_ROOMY = 250  # a puzzle has fewer in sensible play
_MOST_SENSIBLE = 500  # an ending on the way to a puzzle may have this many
_MOST_LOOSE = 2500  # in any play, whatever the order of the columns
_MOST_EXACT = 25_000  # in any play

_FEWEST_DEALT = 13  # a smaller ending is hardly ever lost, so small puzzles are whittled down
_PATIENCE = 200  # changes that bring an ending no nearer, before another is dealt

# The distances of endings that are no puzzle. One that is lost is often a change away from one.
_LOST = 100
_TOO_EASY = 200

_STROKE = 0  # stands between two piles, as "/" does in a line


@dataclass(frozen=True)
class Order:
    """What a puzzle is to be like. `Study` explains the last two."""

    rules: Rules
    cards: int  # in the storehouse, the waste and the stock
    surprises: int
    needs: set[str]

    @property
    def difficulty(self) -> int:
        return self.cards + 2 * self.surprises

    @property
    def fewest_lost(self) -> int:
        """A hard puzzle has false trails, so that trying each move in turn does not solve it."""
        return (self.difficulty - 7) * 3 // 2


@dataclass(frozen=True)
class Ending:
    rules: Rules
    columns: list[range]  # each a run of cards
    piles: list[int]  # the cards of the storehouse, the waste and the stock, with two of _STROKE

    @property
    def cards(self) -> int:
        return len(self.piles) - 2

    def copies(self, card: int) -> int:
        """How many are not home."""
        return self.piles.count(card) + sum(card in run for run in self.columns)

    def could_be_home(self, card: int) -> bool:
        return card != _STROKE and self.copies(card - 1) < self.copies(card)

    def invites_a_split(self) -> bool:
        """A card that could go home is buried in a run."""
        return any(self.could_be_home(card) for run in self.columns for card in run[1:])

    def line(self) -> str:
        columns = [f"{card_text(run[0])}{len(run):X}" for run in self.columns]
        piles = "".join(["/" if card == _STROKE else card_text(card) for card in self.piles])
        return " ".join([str(self.rules.index), *columns, piles.ljust(2 * MOST_CARDS + 2, ".")])

    def table(self) -> Table:
        table = Table()
        set_up(table, self.line().split())
        return table


class Chance:
    """Only `random()` is promised to give the same numbers in every version of Python."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed).random

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def one_of(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def take(self, choices: list[T]) -> T:
        return choices.pop(self.below(len(choices)))


def compose(order: Order, seed: int) -> str:
    """The line of a puzzle that is just as ordered. It looks for as long as that takes."""
    chance, solver = Chance(seed), Solver()
    while True:
        ending = _deal(order, chance)
        if SPLIT in order.needs and not ending.invites_a_split():
            continue
        distance, tries = _distance(ending, order, solver), 0
        while 0 < distance < _TOO_EASY and tries < _PATIENCE:
            changed = _change(ending, order, chance)
            new_distance = _distance(changed, order, solver)
            tries = 0 if new_distance < distance else tries + 1
            if new_distance <= distance:
                ending, distance = changed, new_distance
        if not distance and _can_be_hinted(ending.table()):
            return ending.line()


def _can_be_hinted(table: Table) -> bool:
    """The loose check is far quicker, but with two decks the columns' order sways the solver."""
    return hints_are_sure(table, loose_key, _MOST_LOOSE) and (
        table.rules.plays_are_safe or hints_are_sure(table, exact_key, _MOST_EXACT)
    )


def _deal(order: Order, chance: Chance) -> Ending:
    """Take cards off the foundations of a won game, and build some of them on the columns."""
    rules = order.rules
    suits = [0, 1, 2, 3]
    in_play = [chance.take(suits) for _ in range(2 + chance.below(4 - rules.decks))]
    homes = [card_of(ACE, suit) for suit in in_play for _ in range(rules.decks)]
    cards = []
    count = max(order.cards, _FEWEST_DEALT)
    for _ in range(count + rules.columns + chance.below(4 * rules.decks)):
        home = chance.one_of([i for i, top in enumerate(homes) if rank(top) > TWO])
        cards.append(homes[home])
        homes[home] -= 1

    bases = [chance.take(cards) for _ in range(rules.columns)]
    columns = [range(card, card + 1) for card in bases]
    while len(cards) > count:
        fitting = [i for i, run in enumerate(columns) if run.start - 1 in cards]
        if not fitting:
            return _deal(order, chance)
        column = chance.one_of(fitting)
        columns[column] = run = range(columns[column].start - 1, columns[column].stop)
        cards.remove(run.start)

    piles = [chance.take(cards) for _ in range(count)]
    reserve = chance.below(count // 3 + 1)
    piles.insert(reserve + chance.below(count * 2 // 3), _STROKE)
    piles.insert(reserve, _STROKE)
    return Ending(rules, columns, piles)


def _change(ending: Ending, order: Order, chance: Chance) -> Ending:
    """Send a spare card home, swap a column for another run, swap two cards, or move one."""
    columns, piles = ending.columns.copy(), ending.piles.copy()
    here, there = chance.below(len(piles)), chance.below(len(piles))
    column, way = chance.below(len(columns)), chance.below(3)
    old = columns[column]
    new = range(piles[here], piles[here] + len(old))
    if ending.cards > order.cards and chance.below(2) and ending.could_be_home(piles[here]):
        del piles[here]
    elif way == 0 and _STROKE not in new and all(card in piles for card in new):
        places = [here] + [piles.index(card) for card in new[1:]]
        for place, card in zip(places, old, strict=True):
            piles[place] = card
        columns[column] = new
    elif way == 1:
        piles[here], piles[there] = piles[there], piles[here]
    else:
        piles.insert(there, piles.pop(here))
    return Ending(ending.rules, columns, piles)


def _distance(ending: Ending, order: Order, solver: Solver) -> int:
    """How far the ending is from the order, or 0 if it suits. The cheapest tests come first."""
    if plays_out(hint, ending.table()):
        return _TOO_EASY
    table = ending.table()
    solver.table.copy(table)
    line = search(solver, _QUICK_SEARCH)
    if not line:
        return _LOST
    if plays_out(simple_move, ending.table()):
        return _TOO_EASY
    found = study(table, _MOST_SENSIBLE)
    if not found:
        return _LOST
    played = 0
    while not table.only_columns_left():
        table.make(line[played])
        played += 1
    return (
        3 * len(found.needs ^ order.needs)
        + 3 * len(order.needs - found.near)
        + 2 * (ending.cards - order.cards)
        + 2 * abs(found.surprises - order.surprises)
        + ceil(max(found.lead_in - LONGEST_LEAD_IN, 0) / 2)
        + ceil(max(order.fewest_lost - found.lost, 0) / 4)
        + found.positions // _ROOMY
        + (played > found.shortest + _MOST_WASTED_MOVES)
    )
