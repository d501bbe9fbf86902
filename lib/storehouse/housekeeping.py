"""What the game does by itself between presses: it pauses, and it shows notices."""

from micropython import const

from storehouse.saves.autosave import NOWHERE
from storehouse.screens import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context

# Milliseconds with no press.
_PAUSE_AFTER = const(60_000)
_SLEEP_AFTER = const(_PAUSE_AFTER + 600_000)
_MESSAGE_AFTER = const(600)  # any sooner, and the next press would wipe a message unread
_UNSAVED_AFTER = const(1_200)

_DIMMED = 0.1  # still enough to think by


class Pause:
    """A minute after the last press, stops the clock and dims the screen. Ten minutes later it
    saves and switches the backlight off. The press that ends a pause does nothing else.
    """

    def __init__(self, context: "Context") -> None:
        self.is_on = False
        self.idle = 0
        self._asleep = False
        self._context = context

    def step(self, elapsed: int) -> None:
        buttons = self._context.handheld.buttons
        self.idle = min(self.idle + elapsed, _SLEEP_AFTER)
        if buttons.waiting and self.is_on:
            buttons.forget()
            self.wake()
        elif buttons.waiting or self._context.navigator.screen.runs_by_itself:
            self.idle = 0

    def when_still(self) -> None:
        context, handheld = self._context, self._context.handheld
        if self.idle >= _PAUSE_AFTER and not self.is_on:
            self.is_on = True
            handheld.sound.set_volume(0)
            handheld.set_brightness(_DIMMED)
            context.scene.bars.say(b"Paused: press any button")
        elif self.idle == _SLEEP_AFTER and not self._asleep:
            self._asleep = True
            context.save_everything()
            handheld.switch_backlight_off()

    def wake(self) -> None:
        self.idle = 0
        if self.is_on:
            self.is_on = self._asleep = False
            self._context.apply_settings()
            self._context.scene.bars.restore()


class Notices:
    """Keeps the status bar's marks up to date, and tells of trouble with the battery or saving."""

    def __init__(self, context: "Context", pause: Pause) -> None:
        self._context = context
        self._pause = pause
        self._message = b""  # waiting for a moment in which it will be read
        self._told_of_battery = self._told_of_saving = False

    def step(self, elapsed: int) -> None:
        context, battery = self._context, self._context.handheld.battery
        if battery:
            charge = battery.step(elapsed)
            context.scene.bars.show_battery(charge)
            if charge == 0 and not self._told_of_battery:
                self._told_of_battery = True
                self._message = b"Low battery: charge it soon"
                context.save_everything()
        context.scene.bars.show_unsaved(context.autosave.at_risk())

    def when_still(self) -> None:
        context, autosave, idle = self._context, self._context.autosave, self._pause.idle
        if context.handheld.buttons.waiting or context.navigator.screen.busy():
            return
        if context.navigator.screen.can_be_interrupted and autosave.was_unplugged():
            self._pause.wake()
            context.open(routes.unplugged)
        elif self._message and idle >= _MESSAGE_AFTER:
            context.scene.bars.say(self._message)
            self._message = b""
        elif not self._told_of_saving and idle >= _UNSAVED_AFTER and self._cannot_save():
            self._told_of_saving = True
            context.scene.bars.say(b"Cannot save: you can still play")

    def _cannot_save(self) -> bool:
        autosave = self._context.autosave
        return autosave.at_risk() and not autosave.suspended and autosave.place() == NOWHERE
