"""Visits every position that can be reached from a puzzle, and finds those that can be won."""

import heapq
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from storehouse.engine.advice import is_over, safe_move, useful_move
from storehouse.engine.legal import MOST_MOVES, list_moves
from storehouse.engine.moves import DRAW, FOUNDATION, STOCK, source_of
from storehouse.engine.table import Table

Key = bytes  # a position
Links = Mapping[Key, Mapping[int, Key]]  # where each move of each position leads

WON: Key = b"won"  # every position from which the game finishes by itself

_moves = array("H", bytes(2 * MOST_MOVES))


def all_moves(table: Table) -> list[int]:
    """All that the player may do, with the stock closed."""
    if table.only_columns_left() or is_over(table):
        return []
    moves = _moves[: list_moves(table, _moves)]
    return [move for move in moves if move == DRAW or source_of(move) != STOCK]


def sensible_moves(table: Table) -> list[int]:
    """The same, for a player who first makes any move that can do no harm."""
    harmless = useful_move if table.rules.plays_are_safe else safe_move
    move = harmless(table, table.rules.sources(open_stock=False))
    return [move] if move and not table.only_columns_left() else all_moves(table)


def exact_key(table: Table) -> Key:
    if table.only_columns_left():
        return WON
    return bytes(table.top + table.size) + table.in_talon.tobytes()


def loose_key(table: Table) -> Key:
    """The same for positions that differ only in the order of their columns."""
    if table.only_columns_left():
        return WON
    columns = sorted([table.top[i] << 4 | table.size[i] for i in range(table.rules.columns)])
    return (array("H", columns) + table.in_talon).tobytes() + table.size[STOCK:FOUNDATION]


def explore(
    start: Table, moves_of: Callable[[Table], list[int]], key_of: Callable[[Table], Key]
) -> Iterator[tuple[Table, Key, dict[int, Key]]]:
    """Each position once, with where its moves lead. The table is only good until the next."""
    table = Table()
    table.copy(start)
    seen = {key_of(table)}
    to_do = [(0, 0, key_of(table))]  # how many moves to keep, then the move and where it leads
    made: list[int] = []
    while to_do:
        depth, move, key = to_do.pop()
        while len(made) > depth:
            table.unmake(made.pop())
        if move:
            made.append(table.make(move))
        leads = {}
        for move in moves_of(table):
            undo = table.make(move)
            leads[move] = after = key_of(table)
            table.unmake(undo)
            if after not in seen:
                seen.add(after)
                to_do.append((len(made), move, after))
        yield table, key, leads


def costs_to_win(links: Links, cost: Callable[[Key, int], int] = lambda *_: 1) -> dict[Key, int]:
    """The cheapest win from each position that has one. Unless told, a move costs 1."""
    sources = defaultdict(list)
    for key, leads in links.items():
        for move, after in leads.items():
            sources[after].append((key, move))
    costs: dict[Key, int] = {}
    queue = [(0, WON)]
    while queue:
        total, after = heapq.heappop(queue)
        if after not in costs:
            costs[after] = total
            for key, move in sources[after]:
                if key not in costs:
                    heapq.heappush(queue, (total + cost(key, move), key))
    return costs
