"""Live figures from the board itself, to check the manual's estimates against."""

import os

from storehouse import __version__, loader
from storehouse.hardware.roles import LEFT, START, B
from storehouse.saves.autosave import DRIVE, NOWHERE, NVM
from storehouse.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context


class Diagnostics(Menu):
    legend = b"Try the buttons. $2 twice: back"

    def __init__(self, context: "Context") -> None:
        self._handheld = handheld = context.handheld
        text = f"{handheld.board_id[:25]}\nCircuitPython {os.uname().release[:11]}" + "\n" * 5
        super().__init__(context, "Storehouse " + __version__, text)
        self._since_drawn = self._last_press = self._down = 0

    def draw(self) -> None:
        write = self.panel.write
        write(2, "Free heap", f"{loader.free_heap()} B")
        write(3, "Slowest frame", f"{self._handheld.clock.slowest_frame} ms")
        nvm = "nvm" if self._handheld.flash_layout.nvm_patches else "nvm, seldom"
        places = {NOWHERE: "nowhere", DRIVE: "the drive", NVM: nvm}
        write(4, "Saves go to", places[self.context.autosave.place()])
        write(5, "Buttons down:")
        self._show_buttons()

    def step(self, elapsed: int, hurry: bool) -> bool:
        self._since_drawn += elapsed
        if self._since_drawn >= 1000:
            self._since_drawn = 0
            self.draw()
        elif self._handheld.buttons.down != self._down:
            self._show_buttons()
        return False

    def press(self, press: int) -> None:
        """Every button is there to be tried, so leaving takes the same one twice."""
        if press in (B, START) and press == self._last_press:
            super().press(press)
        self._last_press = press

    def _show_buttons(self) -> None:
        down = self._down = self._handheld.buttons.down
        labels = ("<", ">", "^", "`") + self._handheld.labels
        names = [label for i, label in enumerate(labels) if down >> LEFT + i & 1]
        self.panel.write(6, " ".join(names)[:25])
