"""Wires the session, the hardware and the screens together, one short step at a time."""

from micropython import const

from storehouse import late
from storehouse.play.cursor import Cursor
from storehouse.play.guard import Guard
from storehouse.play.settings import BRIGHTNESS, TABLE_COLOUR, TWO_COLOURS, VOLUME, WINNABLE_ONLY
from storehouse.saves.autosave import CANNOT_SAVE, LONG_IDLE, UNPLUGGED
from storehouse.screens import routes
from storehouse.screens.navigator import Navigator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import TypeVarTuple, Unpack

    from storehouse.display.scene import Scene
    from storehouse.engine.rules import Rules
    from storehouse.hardware.handheld import Handheld
    from storehouse.play.session import Session
    from storehouse.saves.autosave import Autosave
    from storehouse.screens.screen import Screen
    from storehouse.screens.table.table import TableScreen

    Rest = TypeVarTuple("Rest")

_BACKLIGHT = (0.15, 0.3, 0.5, 0.75, 1.0)
_DIMMED = 0.05
_PAUSED_REST = 0.1
LULL = const(600)  # milliseconds with no press, after which a message or a chore is not in the way

# The save that the next step owes.
_FOR_MENU = const(1)
_FOR_RESULT = const(2)


class App:
    def __init__(
        self,
        handheld: "Handheld",
        scene: "Scene",
        session: "Session",
        autosave: "Autosave",
        resident: "set[str]",
        quit: bool,
    ) -> None:
        """`resident` names the modules that stay loaded. With `quit`, the menu offers that."""
        self.handheld = handheld
        self.quit = quit
        self.running = True
        self.paused = False
        self.slowest_frame = 0
        self.idle = 0  # since the last press, and never more than LONG_IDLE
        self.resident = resident
        self.chores: Iterator[None] | None = None  # short jobs for a lull, one to a step
        self._saving = 0
        self._unplugged = self._warned = False
        self._message = b""
        self.session = session
        self.scene = scene
        self.autosave = autosave
        self.cursor = Cursor(session)
        self.guard = Guard()
        self._navigator = Navigator(self)
        self.apply_settings()

    def step(self, elapsed: int) -> float:
        """Do what `elapsed` milliseconds call for, and return how many seconds to rest."""
        # Apart, for a frame that has touched the old screen would keep it in the heap.
        self._act(elapsed)
        self._navigator.arrive()
        self.scene.refresh()
        return _PAUSED_REST if self.paused else self._navigator.screen.rest

    def busy(self) -> bool:
        """Whether something will happen with no further press, the clock aside."""
        navigator = self._navigator
        waiting = self._saving or navigator.route or navigator.task
        return bool(waiting or self.handheld.buttons.has_more() or self.screen.busy())

    @property
    def screen(self) -> "Screen":
        return self._navigator.screen

    @property
    def table_screen(self) -> "TableScreen":
        return self._navigator.table_screen()

    def at_table(self) -> bool:
        return self.screen is self._navigator.table

    def open(
        self,
        route: "Callable[[App, Unpack[Rest]], Screen]",
        *arguments: "Unpack[Rest]",
        replace: bool = False,
    ) -> None:
        """Go to a screen. B leads back to this one, unless the new one is to `replace` it."""
        self._navigator.open(lambda: route(self, *arguments), replace)

    def back(self) -> None:
        if not self._navigator.back():
            self.back_to_table()

    def back_to_table(self, then: "Callable[[TableScreen], None] | None" = None) -> None:
        """`then` is one of the `errands`."""
        self._navigator.close(lambda: self._set_table().enter(then))

    def new_game(
        self, rules: "Rules", redeal: int, number: int = 0, challenge: int = 0, ask: bool = False
    ) -> None:
        """With no `number`, any deal will do. With `ask`, the player must agree first."""
        if ask:
            self.open(routes.give_up, rules, redeal, number, challenge)
        elif not number and self.session.settings[WINNABLE_ONLY]:
            self.open(routes.winnable_deal, rules, redeal, replace=True)
        else:
            number = number or self.handheld.random_deal()
            self._navigator.close(lambda: self._deal(rules, redeal, number, challenge))

    def resume_game(self, rules: "Rules") -> None:
        """Take up this solitaire's game. Another's that is on the table is put by."""
        self._navigator.close(lambda: self._resume(rules))

    def set_game(self, rules: "Rules") -> None:
        """Have this solitaire's empty table ready. Call it before the table's code is loaded."""
        if rules is not self.scene.rules:
            self.scene.set_game(rules)
            late.drop(self.resident)

    def apply_settings(self) -> None:
        settings, handheld = self.session.settings, self.handheld
        handheld.sound.set_volume(0 if self.paused else settings[VOLUME])
        handheld.set_brightness(_DIMMED if self.paused else _BACKLIGHT[settings[BRIGHTNESS]])
        self.scene.set_colours(settings[TWO_COLOURS], settings[TABLE_COLOUR])

    def save_soon(self, for_menu: bool = False) -> None:
        """Save once the next screen is drawn, so that the player does not wait for it."""
        self._saving = max(self._saving, _FOR_MENU if for_menu else _FOR_RESULT)

    def stop(self) -> None:
        """Finish the moves in hand and save, clock and all. The loop then ends."""
        while self.at_table() and self.screen.busy():
            self.screen.step(0, True)
        self.session.unsaved = True
        self.autosave.close()
        self.running = False

    def _act(self, elapsed: int) -> None:
        buttons, navigator = self.handheld.buttons, self._navigator
        screen = navigator.screen
        buttons.poll(elapsed)
        self.idle = 0 if buttons.waiting else min(self.idle + elapsed, LONG_IDLE)
        self._keep_watch(elapsed)
        if self.autosave.loaded and (late.tight or not self.at_table()):  # its room may be needed
            self.autosave.loaded = False
            late.drop(self.resident)
        if self.paused:
            if buttons.waiting:
                buttons.forget()
                self._pause(False)
            else:
                self._when_still()
        elif not (navigator.route or navigator.task or screen.step(elapsed, buttons.waiting > 0)):
            # Nothing is moving. A press that came meanwhile has waited its turn.
            self._when_still()
            if buttons.waiting:
                screen.press(buttons.take())
            elif self.idle == LONG_IDLE:
                self._pause(True)

    def _deal(self, rules: "Rules", redeal: int, number: int, challenge: int) -> None:
        self.session.deal(rules, redeal, number, challenge)
        late.drop(self.resident)
        self._set_table().lay_table(dealt=True)

    def _resume(self, rules: "Rules") -> None:
        if rules is not self.session.table.rules:
            from storehouse.play.waiting import switch

            switch(self.session, rules)
            del switch  # or it would keep its module
            late.drop(self.resident)
        self._set_table().lay_table(dealt=False)

    def _set_table(self) -> "TableScreen":
        self.set_game(self.session.table.rules)
        return self.table_screen

    def _keep_watch(self, elapsed: int) -> None:
        """Look after the sound, the battery and the saves."""
        handheld, autosave = self.handheld, self.autosave
        bars = self.scene.bars
        handheld.sound.step(elapsed)
        autosave.tick(elapsed)
        if handheld.battery:
            charge = handheld.battery.step(elapsed)
            bars.show_battery(charge)
            if not charge and not self._warned:
                self._warned = True
                self._message = b"Low battery: charge it soon"
                autosave.save(True)
        if self._saving == _FOR_RESULT:
            autosave.game_ended()
        elif self._saving:
            autosave.menu_opened()
        self._saving = 0
        bars.show_unsaved(autosave.at_risk())

    def _when_still(self) -> None:
        """Save if it is time to, pass on any news, or do a chore."""
        notice = self.autosave.when_still(self.idle)
        if notice == CANNOT_SAVE:
            self._message = b"Cannot save: you can still play"
        elif notice == UNPLUGGED:
            self._unplugged = True
        elif notice:
            self.scene.bars.restore()
        if self._unplugged and self.screen.can_wait and not self.handheld.buttons.waiting:
            self._unplugged = False
            self._pause(False)
            self.idle = 0
            self.open(routes.unplugged)
        elif self.autosave.starved and self.screen.can_wait and not (self.paused or self.busy()):
            self._navigator.make_room(self.autosave.retry)
        elif self._message and self.idle >= LULL:
            self.scene.bars.say(self._message)
            self._message = b""
        elif self.chores and self.idle >= LULL:
            for _ in self.chores:  # a board's `next` takes no default
                return
            self.chores = None

    def _pause(self, paused: bool) -> None:
        """An open panel stays as it is. Only the bare table gets one that says so."""
        if paused != self.paused:
            self.paused = paused
            self.apply_settings()
            self.screen.pause(paused)
