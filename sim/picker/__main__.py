"""Picks the challenges again, and adds to the list those that it does not have yet."""

import sys
from pathlib import Path

from storehouse import ASSETS
from storehouse.engine.rules import SHUFFLE

from .players import TRIES
from .stages import STAGES, pick

LIST = Path(ASSETS, "challenges.txt")


def main() -> int:
    listed = LIST.read_text().splitlines() if LIST.exists() else []
    lines = []
    for stage in STAGES:
        for found in pick(stage):
            # All of one length, so that a board can find any of them.
            lines.append(f"{found.rules.index} {SHUFFLE} {found.deal:5} {found.ease:3}")
            name = f"{found.rules.name} {found.deal}"
            print(f"{len(lines):3}  {name:24} won {found.ease} times in {TRIES}", flush=True)
    # Saves mark challenges by number, so a listed one is never replaced.
    kept = listed + lines[len(listed) :]
    LIST.write_text("".join(f"{line}\n" for line in kept), newline="\n")
    print(f"Kept {len(listed)} challenges and added {len(kept) - len(listed)}.")
    if kept != lines:
        print("Those that were kept are not the ones picked above.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
