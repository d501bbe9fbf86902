"""The engine's search, a plain one to check it against, and positions to try both on."""

import random

from storehouse.engine.legal import LEGAL, turn_move, why_not
from storehouse.engine.moves import PLAIN, STOCK
from storehouse.engine.solver import THINKING, WIN, Solver
from tables import copy_of, dealt, laid_out, legal_moves, wandering_move

# One solver serves every test, as one serves a whole session on the handheld.
SOLVER = Solver()


def solve(table, limit=0, solver=SOLVER):
    """The verdict. A win is believed only after its moves have been played."""
    solver.table.copy(table)
    solver.start(limit)
    while solver.step() == THINKING:
        pass
    if solver.verdict == WIN:
        table = copy_of(table)
        for move in solver.line[: solver.length]:
            assert why_not(table, move) == LEGAL
            table.make(move & PLAIN)
        assert table.is_won()
    return solver.verdict


def can_be_won(table, most):
    """Tries every legal move everywhere. None if there are more than `most` positions."""

    def key():
        # Columns are sorted only because their order cannot matter.
        columns = sorted(zip(table.top[:STOCK], table.size[:STOCK], strict=True))
        return (*columns, bytes(table.size[STOCK:]), bytes(table.in_talon), table.pass_number)

    table = copy_of(table)
    seen, path = {key()}, [(0, legal_moves(table))]
    while path and not table.is_won():
        came_by, untried = path[-1]
        if not untried:
            path.pop()
            if came_by:
                table.unmake(came_by)
            continue
        made = table.make(untried.pop(0))
        if (reached := key()) in seen:
            table.unmake(made)
        elif len(seen) == most:
            return None
        else:
            seen.add(reached)
            path.append((made, legal_moves(table)))
    return table.is_won()


def late_position(rules, redeal, number):
    """A little before the end of a game that was played with more or less care."""
    chance, table, made = random.Random(number), dealt(rules, redeal, number), []
    haste = chance.choice([0, 0.2, 0.5, 0.7])
    while move := (chance.random() < haste and turn_move(table)) or wandering_move(table, chance):
        made.append(table.make(move))
    for move in made[::-1][: chance.randrange(1, 50 if rules.plays_are_safe else 25)]:
        table.unmake(move)
    return table


def endgame(rules, chance):
    """The top few ranks of two suits, scattered. Twins are everywhere, and so are close calls."""
    ranks = "789TJQKA"[chance.randrange(4) :]
    cards = [rank + suit for rank in ranks for suit in "HS"] * rules.decks
    chance.shuffle(cards)
    columns = [cards.pop() for _ in range(min(rules.columns, len(cards) - 4))]
    # A space and a storehouse are never seen together.
    hidden = chance.randrange(len(cards) // 2) if len(columns) == rules.columns else 0
    reserve = [cards.pop() for _ in range(hidden)]
    cut = chance.randrange(len(cards) // 2, len(cards) + 1)
    below = "6789T"["789T".index(ranks[0])]
    return laid_out(
        rules,
        columns,
        reserve=" ".join(reserve),
        waste=" ".join(cards[:cut]),
        stock=" ".join(cards[cut:]),
        home=f"AC AD {below}H {below}S " * rules.decks,
    )
