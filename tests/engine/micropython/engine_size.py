"""Prints the bytes that a dealt game of Double holds. The argument is the lib folder."""

import gc
import sys

sys.path.insert(0, sys.argv[1])

from storehouse.engine.game import Game  # noqa: E402
from storehouse.engine.rules import GAMES, SHUFFLE  # noqa: E402


def dealt():
    game = Game()
    game.deal(GAMES[1], SHUFFLE, 1)
    return game


def main():
    # The mean of many, because the collector may keep a stray temporary of any one.
    games = [None] * 100
    gc.collect()
    before = gc.mem_alloc()
    for index in range(len(games)):
        games[index] = dealt()
    gc.collect()
    print((gc.mem_alloc() - before) // len(games))


main()
