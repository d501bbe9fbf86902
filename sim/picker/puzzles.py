"""Composes the puzzles again, and adds to the list those that it does not have yet."""

import sys
from pathlib import Path

from storehouse import ASSETS
from storehouse.play.lists import PUZZLE_LIST

from ..records.choices import read_game
from .composer import Order, compose
from .judge import HOLD, KEEP, PARK, SPLIT
from .lists import extend_list

LIST = Path(ASSETS, PUZZLE_LIST)

STOREHOUSE, TIGHT = read_game("storehouse"), read_game("double-tight")

# From the easiest to the hardest. A puzzle needs the ideas that are named, and no other. With none,
# it turns on which of the cards that fit is played first, and where. New rows go at the end, and
# PUZZLES in play/puzzles.py counts them. A row that is impossible keeps the tool looking for ever.
ORDERS = (
    Order(STOREHOUSE, cards=7, surprises=1, needs={KEEP}),
    Order(STOREHOUSE, cards=8, surprises=1, needs={KEEP}),
    Order(STOREHOUSE, cards=8, surprises=1, needs={KEEP, PARK}),
    Order(TIGHT, cards=8, surprises=1, needs=set()),
    Order(STOREHOUSE, cards=9, surprises=1, needs={KEEP, PARK}),
    Order(TIGHT, cards=9, surprises=1, needs=set()),
    Order(TIGHT, cards=9, surprises=1, needs={HOLD}),
    Order(STOREHOUSE, cards=8, surprises=2, needs={KEEP, PARK}),
    Order(TIGHT, cards=10, surprises=1, needs={HOLD}),
    Order(STOREHOUSE, cards=9, surprises=2, needs={KEEP}),
    Order(TIGHT, cards=9, surprises=2, needs={SPLIT}),
    Order(TIGHT, cards=9, surprises=2, needs=set()),
    Order(STOREHOUSE, cards=10, surprises=2, needs={KEEP, PARK}),
    Order(TIGHT, cards=10, surprises=2, needs={SPLIT}),
    Order(TIGHT, cards=12, surprises=1, needs={HOLD}),
    Order(STOREHOUSE, cards=11, surprises=2, needs={KEEP, PARK}),
    Order(TIGHT, cards=11, surprises=2, needs={HOLD}),
    Order(TIGHT, cards=11, surprises=2, needs={SPLIT}),
    Order(STOREHOUSE, cards=12, surprises=2, needs={KEEP}),
    Order(TIGHT, cards=12, surprises=2, needs=set()),
    Order(STOREHOUSE, cards=11, surprises=3, needs={KEEP, PARK}),
    Order(TIGHT, cards=13, surprises=2, needs={HOLD}),
    Order(TIGHT, cards=13, surprises=2, needs={SPLIT}),
    Order(STOREHOUSE, cards=12, surprises=3, needs={KEEP, PARK}),
    Order(TIGHT, cards=12, surprises=3, needs={HOLD}),
    Order(TIGHT, cards=12, surprises=3, needs={SPLIT}),
    Order(STOREHOUSE, cards=13, surprises=3, needs={KEEP, PARK}),
    Order(TIGHT, cards=13, surprises=3, needs=set()),
    Order(TIGHT, cards=13, surprises=3, needs={SPLIT}),
    Order(STOREHOUSE, cards=14, surprises=3, needs={KEEP, PARK}),
    Order(TIGHT, cards=14, surprises=3, needs={HOLD}),
    Order(TIGHT, cards=15, surprises=3, needs={SPLIT}),
    Order(STOREHOUSE, cards=14, surprises=4, needs={KEEP, PARK}),
    Order(TIGHT, cards=15, surprises=4, needs={HOLD, SPLIT}),
    Order(TIGHT, cards=15, surprises=4, needs={HOLD}),
    Order(STOREHOUSE, cards=16, surprises=4, needs={KEEP, PARK}),
    Order(TIGHT, cards=16, surprises=4, needs={SPLIT}),
    Order(TIGHT, cards=15, surprises=5, needs={HOLD}),
    Order(STOREHOUSE, cards=17, surprises=5, needs={KEEP, PARK}),
    Order(TIGHT, cards=17, surprises=5, needs={SPLIT}),
)


def main() -> int:
    lines = []
    for number, order in enumerate(ORDERS, 1):
        lines.append(compose(order, seed=number))
        print(f"{number:3}  {lines[-1]}  difficulty {order.difficulty}", flush=True)
    return extend_list(LIST, lines)


if __name__ == "__main__":
    sys.exit(main())
