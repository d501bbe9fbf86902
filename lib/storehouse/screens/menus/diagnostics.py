"""Live figures from the board itself, to check the manual's estimates against."""

import gc
import os

from storehouse import __version__
from storehouse.hardware.roles import LEFT, START, B
from storehouse.saves.store import DRIVE, NOWHERE, NVM
from storehouse.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App

_PLACES = {NOWHERE: "nowhere", DRIVE: "the drive", NVM: "nvm, seldom"}


class Diagnostics(Menu):
    legend = b"Try the buttons. $2 twice: back"

    def __init__(self, app: "App") -> None:
        handheld = app.handheld
        text = f"{handheld.board_id[:25]}\nCircuitPython {os.uname().release[:11]}" + "\n" * 5
        super().__init__(app, "Storehouse " + __version__, text, [])
        self._buttons = handheld.buttons
        self._autosave = app.autosave
        self._labels = ("<", ">", "^", "`") + handheld.labels
        self._time = self._last_press = 0

    def draw(self) -> None:
        write = self.panel.write
        write(2, f"Free heap: {gc.mem_free()} B")
        write(3, f"Slowest frame: {self.app.slowest_frame} ms")
        write(4, "Saves go to: " + _PLACES[self._autosave.place()])
        write(5, "Buttons down:")
        self._show_buttons()

    def step(self, elapsed: int, hurry: bool) -> bool:
        self._time += elapsed
        if self._time >= 1000:
            self._time = 0
            gc.collect()
            self.draw()
        elif self._buttons.down != self._down:
            self._show_buttons()
        return False

    def press(self, press: int) -> None:
        """Every button is there to be tried, so leaving takes the same one twice."""
        if press in (B, START) and press == self._last_press:
            super().press(press)
        self._last_press = press

    def _show_buttons(self) -> None:
        down = self._down = self._buttons.down
        names = [self._labels[i] for i in range(8) if down >> LEFT + i & 1]
        self.panel.write(6, " ".join(names)[:25])
