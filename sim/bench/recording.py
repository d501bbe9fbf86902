"""Plays the game in the simulator, by buttons and row names, and records every press."""

from dataclasses import dataclass, field

from storehouse.hardware import roles

from ..install.names import SAVES
from ..testing import Handheld
from ..testing.player import button_towards
from ..virtual.models import Model

TABLE = "TableScreen"
PUZZLE_TABLE = "PuzzleTable"


@dataclass
class Step:
    """A press or a wait, and all that follows until the game is at rest. Screens go by class."""

    button: str  # empty for a wait
    milliseconds: int
    before: str
    row: str  # the one that was marked, if the screen had rows
    after: str = ""
    # The milliseconds into the step, and what the firmware then gave the game to read.
    events: list[tuple[int, int]] = field(default_factory=list)
    # For each turn of the game's loop, the screen that was open and the pixels that were sent.
    frames: list[tuple[str, int]] = field(default_factory=list)

    @property
    def screens(self) -> set[str]:
        return {self.before, self.after, *(screen for screen, _ in self.frames)}

    @property
    def pixels(self) -> int:
        return sum(pixels for _, pixels in self.frames)

    def __str__(self) -> str:
        what = f"'{self.row}'" if self.button == "A" and self.row else self.button
        return f"{what or 'a wait'} on {self.before}"


@dataclass
class Recording:
    """From switching on to switching off."""

    model: Model
    save_before: bytes
    save_after: bytes = b""
    steps: list[Step] = field(default_factory=list)

    def script(self) -> str:
        """For `on_micropython/replay.py`."""
        lines = []
        for step in self.steps:
            events = " ".join(f"{at} {event}" for at, event in step.events)
            lines.append(f"{step.after} {step.milliseconds} {events}\n")
        return "".join(lines)


class Recorder(Handheld):
    """Another machine will be dealt other random deals, so no press may depend on one."""

    def __init__(self, model: Model) -> None:
        self._step: Step | None = None  # the one that is being recorded
        self._step_began = 0
        super().__init__(model, first_run=True, seed=1)
        self.settle()
        self.recording = Recording(model, b"")

    @property
    def screen_name(self) -> str:
        return type(self._game().navigator.screen).__name__

    @property
    def rows(self) -> list[str]:
        return [row.name for row in getattr(self._game().navigator.screen, "rows", ())]

    def finish(self) -> Recording:
        """Wait for a save, and switch off and on. Returns the recording that this ends."""
        self.idle(5000)
        done = self.recording
        done.save_after = bytes(self.drive.files["/" + SAVES])
        self.power_cycle()
        self.recording = Recording(self.model, done.save_after)
        return done

    def idle(self, milliseconds: int) -> None:
        self._record("", milliseconds)

    def tap(self, button: str) -> None:
        """`press` and `choose` come through here."""
        self._record(button, 0)

    def at_a_table(self) -> bool:
        return self._game().navigator.at_table()

    def to_table(self) -> None:
        if self.screen_name == "Welcome":  # which waits for an answer
            self.tap("A")
        for _ in range(2):  # the first may only end a pause
            if not self.at_a_table():
                self.tap("START")
        assert self.at_a_table(), f"Start does not close {self.screen_name}"

    def menu(self, *names: str) -> None:
        """From any screen, choose a row of the main menu, and then a row of each that follows."""
        self.to_table()
        self.tap("START")
        for name in names:
            self.choose(name)

    def set(self, setting: str, value: str) -> None:
        self.menu("Settings")
        for _ in range(10):
            if self.settings[setting.lower().replace(" ", "_")] == value:
                return self.to_table()
            self.choose(setting)
        raise AssertionError(f"{setting} has no value {value}")

    def challenge(self, number: int) -> None:
        self.menu("Challenges", str(number))
        self.agree()

    def deal(self, number: int) -> None:
        """Type a number over that of the deal on the table, which must not be a random one."""
        self.menu("Deal by number")
        shown = self.session.table.number
        while shown != number:
            ups = (number - shown) % 10
            self.press("UP " * ups if ups <= 5 else "DOWN " * (10 - ups))
            self.tap("LEFT")
            shown, number = shown // 10, number // 10
        self.tap("A")
        self.agree()

    def agree(self) -> None:
        """To giving up a game, if the player is being asked."""
        if self.screen_name != TABLE:
            self.choose("Yes")

    def follow_hints(self, presses: int = 9999) -> None:
        """For so many presses, or to the end of the game."""
        for _ in range(presses):
            move = self.shown_session.hint()
            if not move:
                return
            self.press(button_towards(self._game(), move))

    def set_button(self, button: str, pressed: bool) -> None:
        super().set_button(button, pressed)
        assert self._step, "use `press` or `choose`, so that the press is recorded"
        if self.keyboard and self.keyboard.attached:  # it types, as a Cardputer may
            events = list(self.keyboard.typed.replace(b"\r", b"\n")) if pressed else []
        else:
            key = list(self._game().handheld.buttons.roles).index(getattr(roles, button))
            events = [2 * key + pressed]
        self._step.events += [(self.now - self._step_began, event) for event in events]

    def sleep(self, seconds: float) -> None:
        """The game's loop ends a turn. Its dirty areas are counted, and never painted."""
        if self.display and (areas := self.display.deferred) is not None:
            pixels = sum((right - left) * (bottom - top) for left, top, right, bottom in areas)
            areas.clear()
            if self._step:
                self._step.frames.append((self.screen_name, pixels))
        super().sleep(seconds)

    def _record(self, button: str, milliseconds: int) -> None:
        row = self.rows[getattr(self._game().navigator.screen, "row", 0)] if self.rows else ""
        step = Step(button, milliseconds, self.screen_name, row)
        self._step, self._step_began = step, self.now
        if button:
            super().tap(button)
        self.wait(milliseconds)
        self.settle()
        self._step = None
        step.after = self.screen_name
        self.recording.steps.append(step)
