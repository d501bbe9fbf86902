"""What play allocates, what the engine's state takes, and whether the live heap grows."""

import gc
import sys

import collector
from rig import Rig

from storehouse.engine.game import Game
from storehouse.engine.rules import GAMES
from storehouse.play.settings import ANIMATION, ASSIST, GUARD
from storehouse.play.statistics import RECENT_DEALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from storehouse.app import App

_gc: "Any" = gc


def _live() -> int:
    gc.collect()
    return int(_gc.mem_alloc())


def measure(app: "App") -> None:
    collector.install()  # collecting after every import would be most of the time here
    app.back_to_table()
    app.step(10)
    before = _live()
    game = Game()
    game.deal(GAMES[1], 0, 1)
    print("engine", _live() - before)
    print("allocated", _allocated_by_play(_Metered(app)))
    print("growth", _growth(Rig(app)))


class _Metered(Rig):
    allocated = 0

    def step(self, elapsed: int = 10, redo: bool = False) -> None:
        app = self.app
        gc.disable()
        before = _gc.mem_alloc()
        if redo:
            app.table_screen.redo()
        app.step(elapsed)
        after = _gc.mem_alloc()
        gc.enable()
        if app.at_table():  # a game's end opens a screen, which is not play
            self.allocated += after - before
        if after > 200_000:
            gc.collect()


def _allocated_by_play(rig: _Metered) -> int:
    app = rig.app
    app.autosave.allowed = False  # nor is a save
    total = 0
    for case in range(3 * len(GAMES)):
        app.session.settings[ASSIST] = case // len(GAMES)
        app.session.settings[ANIMATION] = case % 2 == 0
        rig.deal(GAMES[case % len(GAMES)], 3 + case)
        rig.allocated = presses = 0
        while button := rig.next_button():
            presses += 1
            rig.tap("RIGHT UP A LEFT" if presses % 31 == 0 else button)
            if presses % 9 == 0 and rig.next_button():
                rig.tap("SELECT")
                rig.step(redo=True)
                rig.settle()
        total += rig.allocated
    app.autosave.allowed = True
    return total


def _growth(rig: Rig) -> int:
    rig.set(ASSIST, GUARD)
    rig.menu()
    rows = rig.rows()
    for code in range(128):
        chr(code)  # the interpreter keeps each string of one character from its first use
    live = [1 << 29, 1 << 29]
    # A first round lets each screen leave its names in the interpreter's table of strings, and
    # fills the session's list of recent deals.
    # The second ends as the first does, so that what the last screens leave is the same.
    for which, games in enumerate((0, int(sys.stdin.read()))):
        for number in list(range(games)) + list(range(len(rows))):
            rig.deal(GAMES[number % len(GAMES)], 1 + number)
            rig.play_out(30)
            rig.menu(rows[number % len(rows)])
            rig.close_menus()
            rig.play_out()
        # The same games wait at the end of both rounds. A stale word on the C stack can hold
        # a block for a while, so take the least of a few readings.
        for number in range(RECENT_DEALS + 2 * len(GAMES)):
            rig.deal(GAMES[number % len(GAMES)], 1000 + number)
            rig.play_out(3)
            if number > RECENT_DEALS:
                live[which] = min(live[which], _live())
    return max(live[1] - live[0], 0)
