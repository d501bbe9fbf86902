"""Positions for the engine's tests: dealt, laid out card by card, or reached by play."""

import os
from array import array

import pytest

from storehouse.engine import deals
from storehouse.engine.cards import FACE, SECOND_DECK, card_of, rank, suit
from storehouse.engine.hints import hint
from storehouse.engine.legal import MOST_MOVES, list_moves
from storehouse.engine.moves import FOUNDATION, PILES, RESERVE, STOCK, WASTE
from storehouse.engine.notation import explain, parse_move
from storehouse.engine.rules import GAMES, REDEALS, SHUFFLE, TURN
from storehouse.engine.table import Table

STOREHOUSE, DOUBLE, TIGHT = GAMES[:3]
GAME_KEYS = ", ".join(rules.key for rules in GAMES[:-1]) + " or " + GAMES[-1].key

every_game = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.key)
every_redeal = pytest.mark.parametrize("redeal", [SHUFFLE, TURN], ids=REDEALS)


def sample(quick, thorough):
    """How much to try. THOROUGH=1 in the environment asks for the full size."""
    return thorough if os.environ.get("THOROUGH") == "1" else quick


def dealt(rules=STOREHOUSE, redeal=SHUFFLE, number=1):
    table = Table()
    table.deal(rules, redeal, number)
    return table


def copy_of(table):
    copy = Table()
    copy.copy(table)
    return copy


def faces(text):
    return [card_of("23456789TJQKA".index(r) + 2, "CDHS".index(s)) for r, s in text.split()]


def laid_out(rules, columns, *, reserve="", waste="", stock="", home="", pass_number=3):
    """A position written as in JSON. `home` names the foundations that are past the Two.

    Cards that are named nowhere are left out of the game.
    """
    table = dealt(rules, TURN)
    table.pass_number = pass_number
    for column in range(rules.columns):
        run = faces(columns[column]) if column < len(columns) else []
        table.top[column], table.size[column] = (run[-1] if run else 0), len(run)
    free = [FOUNDATION + 2 * s for s in range(4)]
    for top in sorted(faces(home), reverse=True):
        table.top[free[suit(top)]], table.size[free[suit(top)]] = top, rank(top) - 1
        free[suit(top)] += 1
    pack = []
    for face in faces(f"{reserve} {waste} {stock}"):
        pack.append(face | SECOND_DECK if face in pack else face)
    table.in_talon[:] = array("H", bytes(16))
    for card in pack[len(reserve.split()) :]:
        table.in_talon[card >> 4] |= 1 << rank(card)
    # Twos are never in the talon, so they can stand for the rest of the pack.
    table.packs[: deals.PACK] = bytes(pack).ljust(deals.PACK, b"\x02")
    for pile, cards in ((RESERVE, reserve), (WASTE, waste), (STOCK, stock)):
        table.size[pile] = len(cards.split())
    table.arrange()
    return table


def play(table, moves):
    """Make moves that are written as in a record, each of which must be legal."""
    for text in moves.split():
        move = parse_move(table, text)
        assert not explain(table, move), f"{text}: {explain(table, move)}"
        table.make(move)
    return table


def legal_moves(table):
    moves = array("H", bytes(2 * MOST_MOVES))
    return list(moves[: list_moves(table, moves)])


def snapshot(table):
    """Everything about a position, down to which deck each card in the talon came from."""
    piles = tuple(
        bytes(table.card_at(pile, depth) for depth in range(table.size[pile]))
        for pile in range(PILES)
    )
    return piles, bytes(table.top), bytes(table.in_talon), table.pass_number


def all_faces(table):
    return sorted(card & FACE for pile in snapshot(table)[0] for card in pile)


def wandering_move(table, random):
    """Mostly sensible play, which reaches spaces and wins, with any other move mixed in."""
    sensible = hint(table, table.rules.sources(False))
    if sensible and random.random() < 0.25:
        return random.choice(legal_moves(table))
    return sensible


def wander(table, random):
    """Plays to the end of the game, and yields the table before each move and at the end."""
    yield table
    while move := wandering_move(table, random):
        table.make(move)
        yield table
