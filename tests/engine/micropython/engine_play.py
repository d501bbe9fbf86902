"""Plays and solves with the heap locked, and prints what came of it. CPython can run it too.

Arguments: the lib folder, and how many deals to try of each rule set.
"""

import sys
from array import array

import micropython

sys.path.insert(0, sys.argv[1])

from storehouse.engine.advice import is_over, safe_move  # noqa: E402
from storehouse.engine.deals import LAST_DEAL  # noqa: E402
from storehouse.engine.game import Game  # noqa: E402
from storehouse.engine.hints import hint  # noqa: E402
from storehouse.engine.legal import MOST_MOVES, list_moves  # noqa: E402
from storehouse.engine.moves import DRAW  # noqa: E402
from storehouse.engine.rules import GAMES, SHUFFLE, TURN  # noqa: E402
from storehouse.engine.solver import THINKING, Solver  # noqa: E402

LOCKABLE = sys.implementation.name == "micropython"


def fold(digest, value):
    return (digest * 31 + value) % 1_000_003


def play(game, moves):
    """Follows the hints, with a stray legal move and a stray illegal one now and then."""
    table, digest = game.table, 1
    while not is_over(table):
        count = list_moves(table, moves)
        digest = fold(digest, count + safe_move(table, table.rules.sources(True)))
        digest = fold(digest, game.play(digest & 0x1FF | 0x1C00))  # fourteen cards or more
        move = hint(table, table.rules.sources(False)) if digest % 9 else moves[digest % count]
        assert not game.play(move)
        digest = fold(digest, move)
    while game.undo():
        digest = fold(digest, list_moves(table, moves))
    while game.redo():
        digest = fold(digest, game.play(DRAW | 0x400))  # a draw of three
    return digest


def solve(solver, table):
    solver.table.copy(table)
    solver.start()
    while solver.step() == THINKING:
        pass
    digest = solver.positions
    for index in range(solver.length):
        digest = fold(digest, solver.line[index])
    return digest


def main(deals):
    game, solver = Game(), Solver()
    moves = array("H", bytes(2 * MOST_MOVES))
    for rules in GAMES:
        for redeal in (SHUFFLE, TURN):
            for number in [LAST_DEAL] + list(range(1, deals)):
                if LOCKABLE:
                    micropython.heap_lock()
                game.deal(rules, redeal, number)
                from_the_deal = solve(solver, game.table)
                first_verdict = solver.verdict
                played = play(game, moves)
                game.seek(game.done - 20)
                from_late = solve(solver, game.table)
                if LOCKABLE:
                    micropython.heap_unlock()
                print(first_verdict, solver.verdict, rules.key, redeal, number, end=" ")
                print(from_the_deal, played, from_late)


main(int(sys.argv[2]))
