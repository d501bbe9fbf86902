"""What a puzzle asks of the player, and whether the handheld's hints can be trusted in it."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass

from storehouse.engine.advice import space_move, useful_move
from storehouse.engine.hints import hint
from storehouse.engine.moves import DRAW, STOCK, WASTE, count_of, source_of, target_of
from storehouse.engine.solver import LOSS, WIN, Solver
from storehouse.engine.table import Table

from ..commands.solve import search
from .search import Key, all_moves, costs_to_win, explore, loose_key, sensible_moves

LONGEST_SEARCH = 1000  # positions, which a board is estimated to search in 1.3 seconds
LONGEST_LINE = 130  # moves that the handheld has room for, after the player's own

KEEP = "keeping a space"  # a draw, when the waste's card could fill a space
PARK = "choosing which card to park"  # that, and also filling a space before the stock is out
HOLD = "holding a card back"  # a draw, when a card could go home or be built
SPLIT = "splitting a run"
IDEAS = (KEEP, PARK, HOLD, SPLIT)


@dataclass(frozen=True)
class Study:
    """A surprise is a move other than the one that `hint` gives in an ordinary game."""

    needs: set[str]  # with any of these ideas forbidden, there is no win
    near: set[str]  # those that are needed here or after some moves
    surprises: int  # the fewest in a win
    lead_in: int  # how many hints can be followed from the start, before the one that loses
    positions: int  # that sensible play can reach
    lost: int  # those of them that cannot be won
    shortest: int  # moves in a win, up to where the game finishes by itself


def ideas_in(table: Table, move: int) -> set[str]:
    ideas = set()
    source, target = source_of(move), target_of(move)
    if move == DRAW:
        if space_move(table):
            ideas.add(KEEP)
        if useful_move(table, table.rules.sources(open_stock=False)):
            ideas.add(HOLD)
    elif target < STOCK:
        if source == WASTE and table.size[STOCK] and not table.size[target]:
            ideas.add(PARK)
        if source < STOCK and count_of(move) < table.size[source]:
            ideas.add(SPLIT)
    return ideas


def study(start: Table, limit: int) -> Study | None:
    """None if there is no win, or if sensible play reaches more than `limit` positions.

    Harmless moves are made first. Otherwise no puzzle would need a space kept: the player could
    put off emptying the column, which comes to the same thing.
    """
    links: dict[Key, dict[int, Key]] = {}
    hints, ideas = {}, {}
    for table, key, leads in explore(start, sensible_moves, loose_key):
        if len(links) == limit:
            return None
        links[key] = leads
        hints[key] = leads.get(hint(table, table.rules.sources(open_stock=False)))
        ideas[key] = {move: ideas_in(table, move) for move in leads}
    first = loose_key(start)
    lengths = costs_to_win(links)
    if first not in lengths:
        return None
    winnable = {key: links[key] for key in lengths}

    def uses(idea: str) -> dict[Key, int]:
        return costs_to_win(winnable, lambda key, move: idea in ideas[key][move])

    fewest = {idea: uses(idea) for idea in IDEAS}
    needs = {idea for idea in IDEAS if fewest[idea][first]}
    near = {idea for idea in IDEAS if any(fewest[idea].values())}
    if KEEP not in needs:
        needs.discard(PARK)  # to park every card is no choice
    lead_in, at = 0, hints[first]
    while at in lengths:
        lead_in, at = lead_in + 1, hints[at]
    surprises = costs_to_win(winnable, lambda key, move: links[key][move] != hints[key])[first]
    lost = len(links) - len(winnable)
    return Study(needs, near, surprises, lead_in, len(links), lost, lengths[first])


def hints_are_sure(start: Table, key_of: Callable[[Table], Key], limit: int) -> bool:
    """The player can reach at most `limit` positions, and the solver soon settles each rightly."""
    reached = itertools.islice(explore(start, all_moves, key_of), limit + 1)
    links = {key: leads for _, key, leads in reached}
    if len(links) > limit:
        return False
    winnable, solver = costs_to_win(links), Solver()
    for table, key, _ in explore(start, all_moves, key_of):
        solver.table.copy(table)
        line = search(solver, LONGEST_SEARCH)
        if solver.verdict != (WIN if key in winnable else LOSS) or len(line) > LONGEST_LINE:
            return False
    return True
