"""Wires the parts of the game together, and runs them one short step at a time.

This file and all that it imports are the core, which stays in the heap while the game runs.
"""

from storehouse.display.scene import Scene
from storehouse.housekeeping import Notices, Pause
from storehouse.play.session import Session
from storehouse.saves.autosave import Autosave
from storehouse.saves.store import Store
from storehouse.screens.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.display.sheets import Art
    from storehouse.hardware.handheld import Handheld

_PAUSED_REST = 0.1


class App:
    def __init__(self, handheld: "Handheld", art: "Art", settings: bytes, can_quit: bool) -> None:
        # The parts with the largest buffers come first, while the heap still has wide gaps.
        self.handheld = handheld
        self.store = Store(handheld.flash_layout)
        self.session = Session(settings)
        self.scene = Scene(handheld.display, art, handheld.labels)
        self.autosave = Autosave(self.session, self.store, self.scene.warn)
        self.context = Context(handheld, self.scene, self.session, self.autosave, can_quit)
        self.navigator = self.context.navigator
        self.pause = Pause(self.context)
        self._notices = Notices(self.context, self.pause)

    def step(self, elapsed: int) -> float:
        """Do what `elapsed` milliseconds call for, and return how many seconds to rest."""
        self.handheld.buttons.poll(elapsed)
        self.handheld.sound.step(elapsed)
        self.pause.step(elapsed)
        if self.navigator.is_changing():
            self.navigator.arrive()
        else:
            self.autosave.tick(elapsed)
            self._notices.step(elapsed)
            self._step_screen(elapsed)
        if self.navigator.is_changing():
            return 0  # there is nothing to draw until the next screen is made
        self.scene.refresh()
        return _PAUSED_REST if self.pause.is_on else self.navigator.screen.rest

    def busy(self) -> bool:
        """Whether something will happen with no further press, the clock aside."""
        waiting = self.autosave.due or self.handheld.buttons.has_more()
        return waiting or self.navigator.is_changing() or self.navigator.screen.busy()

    def stop(self) -> None:
        """Finish the moves in hand, save, and end the loop."""
        while self.navigator.at_table() and self.navigator.screen.busy():
            self.navigator.screen.step(0, True)
        self.context.quit()

    def _step_screen(self, elapsed: int) -> None:
        buttons, navigator = self.handheld.buttons, self.navigator
        if not self.pause.is_on and navigator.screen.step(elapsed, buttons.waiting > 0):
            return  # something is moving, and any press waits its turn
        self.autosave.when_still(self.pause.idle)
        self._notices.when_still()
        if buttons.waiting:
            navigator.screen.press(buttons.take())
        else:
            self.pause.when_still()
