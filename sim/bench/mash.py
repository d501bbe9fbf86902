"""A seeded button-masher for every board: `python -m sim.bench.mash [PRESSES [SEED]]`."""

import multiprocessing
import sys
from collections import Counter

from tqdm import tqdm

from ..virtual.device import Device
from .boards import EVERY_BOARD
from .masher import Masher
from .screens import every_screen

_RUN = 12_500  # presses on one board from one seed


def _mash(job: tuple[str, int, int]) -> tuple[Counter[str], Counter[str]]:
    board, seed, presses = job
    with Device(EVERY_BOARD[board], seed=seed) as device:
        masher = Masher(device, seed, paint_every=500)
        try:
            masher.run_scenarios()
            masher.run(presses)
        except AssertionError as error:
            raise AssertionError(
                f"{board}, seed {seed}, press {masher.presses}: {error}"
            ) from error
    return masher.events, masher.screens


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in sorted(counts.items()))


def main(presses: int = 1_000_000, seed: int = 1) -> None:
    boards = list(EVERY_BOARD)
    runs = max(-(-presses // _RUN), len(boards))
    jobs = [(boards[i % len(boards)], seed + i, -(-presses // runs)) for i in range(runs)]
    events: Counter[str] = Counter()
    screens: Counter[str] = Counter()
    with multiprocessing.Pool() as pool:
        for done, seen in tqdm(pool.imap_unordered(_mash, jobs), total=runs, disable=None):
            events += done
            screens += seen
    print(f"No faults in {screens.total():,} presses on {len(boards)} boards.")
    print(f"Done: {_listed(events)}.\nPresses on each screen: {_listed(screens)}.")
    if missed := every_screen() - set(screens):
        sys.exit(f"Never reached: {', '.join(sorted(missed))}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
