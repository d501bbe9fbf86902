"""Picks the challenges again, and adds to the list those that it does not have yet."""

import sys
from pathlib import Path

from storehouse import ASSETS
from storehouse.engine.rules import SHUFFLE

from .lists import extend_list
from .players import TRIES
from .stages import STAGES, pick

LIST = Path(ASSETS, "challenges.txt")


def main() -> int:
    lines = []
    for stage in STAGES:
        for found in pick(stage):
            # All of one length, so that a board can find any of them.
            lines.append(f"{found.rules.index} {SHUFFLE} {found.deal:5} {found.ease:3}")
            name = f"{found.rules.name} {found.deal}"
            print(f"{len(lines):3}  {name:24} won {found.ease} times in {TRIES}", flush=True)
    return extend_list(LIST, lines)


if __name__ == "__main__":
    sys.exit(main())
