"""A virtual handheld: switch it on, hold its buttons, let time pass, and look at it."""

import dataclasses
import queue
import random
import sys
import threading
import traceback
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple, NoReturn, Self

from . import blinka, firmware
from .drive import Drive, PowerCut
from .interpreter import Interpreter, ReloadException, library
from .keyboard import HardFault, Keyboard
from .keys import Scanners
from .models import BUTTONS, Model
from .panel import Panel
from .speaker import Speaker
from .unsupported import UnsupportedDisplay
from .wires import Pin, Wires

if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.engine.rules import Rules

TAP = 30  # milliseconds that a tap is down for, and then up for
MENU_HOLD = 500
_LONGEST_WAIT = 120_000
_LOOK = 10  # milliseconds between looks at whether the game has settled
_LEAP = 262_144_000  # milliseconds: 2 ** 28 of the firmware's ticks, or 72:49:04
_PANEL_PINS = ("TFT_DC", "TFT_CS", "TFT_BACKLIGHT")


class _NextCode(NamedTuple):
    """What runs in place of code.py, and whether code.py follows when it ends."""

    filename: str = "/code.py"
    reload_on_success: bool = False


class _Turn:
    """A semaphore. The library's is written in Python, and took a fifth of a game's time."""

    def __init__(self) -> None:
        self._given: queue.SimpleQueue[None] = queue.SimpleQueue()

    def release(self) -> None:
        self._given.put(None)

    def acquire(self) -> None:
        self._given.get()


class Device:
    """Runs the unchanged boot.py and code.py on a virtual clock.

    The program has a thread of its own, but runs only inside `wait`, so nothing races.
    With `lazy`, pixels are painted only when someone asks for `frame`. A self-built handheld's
    `model` takes its screen, buttons and buzzer from its storehouse_board.py, once that has run.
    """

    def __init__(
        self, model: Model, drive: Drive | None = None, seed: int | None = None, lazy: bool = True
    ) -> None:
        self.model = model
        self.drive = drive or Drive(model)
        self.noise = random.Random(seed)
        self.lazy = lazy
        self.now = 0
        self.console: list[str] = []
        self.errors: list[BaseException] = []  # every one that the program reported or died of
        self.battery_volts = 4.0  # of the cell, on a board that measures it
        # With a number, a Bitmap or a module of more bytes than that raises MemoryError.
        self.largest_block: int | None = None
        self.display: blinka.Display | None = None
        self._thread: threading.Thread | None = None
        self._ended = self._reloading = self._resetting = False
        self._until = 0
        self._settled_by = 0  # while settling: until then, a busy game keeps its turn
        self._board_turn = _Turn()
        self._our_turn = _Turn()

    def __enter__(self) -> Self:
        self.power_on()
        return self

    def __exit__(self, *_: object) -> None:
        self.power_off()
        self.drive.close()

    def power_on(self) -> None:
        self.now = self._until = self.ticks_ahead = 0
        self.wires = Wires(self.model)
        self.speaker = Speaker(self.wires, self.chip_time)
        self.panel = Panel(self.model.width, self.model.height)
        self._start_chip()
        self._start_thread(("boot.py", "code.py"))

    def power_off(self) -> None:
        """Cut the power, with no warning to the program."""
        self.drive.power(False)
        self._join()

    def plug(self) -> None:
        """A computer arrives and mounts the drive."""
        self.drive.plug()

    def unplug(self) -> None:
        """Pull the cable. Unless it was ejected, the drive stays refused until a reset."""
        self.drive.unplug()

    def eject(self) -> None:
        self.drive.eject()

    def reload(self) -> None:
        """Restart code.py, as the firmware does after a computer's write."""
        if self.running:
            self._reloading = True
            self._until = max(self._until, self.now)
            self._board_turn.release()
            self._our_turn.acquire()
        elif self.drive.powered:
            self._join()
            self._until = self.now
            self._start_thread(("code.py",))

    def chip_time(self) -> int:
        """Milliseconds since the chip was reset, by its own count."""
        return self.now + self.ticks_ahead

    def leap(self) -> None:
        """Make `ticks_ms` leap, as a SAMD51's does if an interrupt falls while it is read."""
        self.ticks_ahead += _LEAP

    @property
    def running(self) -> bool:
        return self._thread is not None and self.drive.powered and not self._ended

    @property
    def app(self) -> "App | None":
        """The game, unless it failed to start or has crashed."""
        return getattr(self.interpreter.modules.get("storehouse.main"), "app", None)

    @property
    def screen_name(self) -> str:
        """The class of the game's open screen, such as Welcome."""
        return type(self.app.navigator.screen).__name__ if self.app else ""

    def rules(self, index: int) -> "Rules":
        """A game's rules, as the program on the board has them."""
        games: tuple[Rules, ...] = self.module("engine.rules").GAMES
        return games[index]

    def module(self, name: str) -> ModuleType:
        """One of the core's modules. A linked program has them all in the file of `app`."""
        modules = self.interpreter.modules
        return modules.get("storehouse." + name) or modules["storehouse.app"]

    def wait(self, milliseconds: int) -> None:
        self._until += milliseconds
        if self.running and self.now <= self._until:
            self._board_turn.release()
            self._our_turn.acquire()

    def set_button(self, button: str, pressed: bool) -> None:
        """Move one of the board's own buttons."""
        self.wires.set_button(button, pressed)
        self.scanners.scan()
        if self.keyboard:
            self.keyboard.scan()

    def hold(self, button: str, milliseconds: int) -> None:
        """Where there is no Start, this holds the button that stands in for it."""
        if button == "START" and not self.model.has(button):
            button = "SELECT" if self.model.has("SELECT") else self.button_for("A")
            milliseconds = max(milliseconds, MENU_HOLD)
        self.set_button(button, True)
        self.wait(milliseconds)
        self.set_button(button, False)
        self.wait(TAP)

    def tap(self, button: str) -> None:
        if button == "SELECT" and not self.model.has(button):
            self.tap("START")  # undo is the menu's first entry
            self.settle()
            button = self.button_for("A")
        self.hold(button, TAP)

    def button_for(self, role: str) -> str:
        """The button that has a role now, since a setting can swap A and B."""
        swapped = self.app and self.app.handheld.buttons.swapped
        return {"A": "B", "B": "A"}.get(role, role) if swapped else role

    def settle(self) -> None:
        """Wait until every press has been acted on and the cards have stopped."""
        self._settled_by = self._until + _LONGEST_WAIT
        try:
            while self._busy():
                if self._until >= self._settled_by:
                    raise RuntimeError("the game never came to rest")
                self.wait(_LOOK)
        finally:
            self._settled_by = 0

    def _busy(self) -> bool:
        app = self.app
        return bool(self.running and app and app.busy())

    def scene(self) -> list[tuple[object, ...]]:
        """Everything that decides the picture, in a form that is cheap to compare."""
        assert self.display is not None
        root = self.display.root_group
        grids: list[tuple[object, ...]] = [
            (x, y, tiles, id(grid.bitmap), id(grid.pixel_shader))
            for grid, x, y, tiles in blinka.visible_grids(root)
        ]
        return grids + [
            (box, id(layer.pixel_shader), layer.color_index)
            for layer, box in blinka.visible_layers(root)
            if isinstance(layer, blinka.vectorio.Rectangle)
        ]

    @property
    def light(self) -> float:
        """The backlight, from 0 to 1."""
        return self.display.light if self.display else 0.0

    def frame(self) -> bytes:
        """What the player sees, in RGB565: nothing, if the backlight is off."""
        if self.display:
            self.display.catch_up()
        return bytes(self.panel.frame if self.light else len(self.panel.frame))

    # The rest is called by the firmware, on the board's thread.

    def sleep(self, seconds: float) -> None:
        self.now += max(round(seconds * 1000), 1)
        # As `settle` would, without the two changes of thread.
        while self._until < min(self.now, self._settled_by) and self._busy():
            self._until += _LOOK
        if self.now > self._until and self.drive.powered:
            self._our_turn.release()
            self._board_turn.acquire()
        if not self.drive.powered:
            raise PowerCut
        if self._reloading:
            self._reloading = False
            raise ReloadException
        if self.keyboard and self.keyboard.interrupted:
            self.keyboard.interrupted = False
            raise KeyboardInterrupt

    def run_background_tasks(self) -> None:
        """The firmware does this at a program's every branch. Here it is done at each import."""
        display = self.display
        if display and display.auto_refresh and display.root_group is self.terminal:
            self.console_was_seen = True

    def cut_power(self) -> NoReturn:
        self.drive.power(False)
        raise PowerCut

    def set_next_code_file(self, filename: str, *, reload_on_success: bool = False) -> None:
        """This lasts for one run, and only while the chip is not reset."""
        if filename not in library() and filename not in self.drive.files:
            raise ValueError("File not found")
        self._next_code = _NextCode(filename, reload_on_success)

    def reload_program(self) -> NoReturn:
        raise ReloadException

    def reset_chip(self) -> NoReturn:
        self.drive.sync()
        self._resetting = self.drive.powered
        self.cut_power()

    def allocate(self, size: int) -> None:
        if self.largest_block is not None and size > self.largest_block:
            raise MemoryError(f"memory allocation failed, allocating {size} bytes")

    def attach_display(self, display: blinka.Display) -> None:
        self.display = display
        display.deferred = set() if self.lazy else None
        self.model = dataclasses.replace(self.model, width=display.width, height=display.height)

    def release_display(self) -> None:
        if self.display:
            self.display.root_group = None
        self.display = None
        for pin in self.wires.pins.values():
            if pin.never_reset:
                pin.release()

    def wire_as_described(self, description: ModuleType) -> None:
        """Build a bare board into the handheld that its storehouse_board.py describes."""
        if self.model.has_display:
            return
        pins = getattr(description, "buttons", None)
        pins = pins if isinstance(pins, dict) else {}
        buzzer = getattr(description, "buzzer", None)
        self.model = dataclasses.replace(
            self.model,
            width=self.panel.width,
            height=self.panel.height,
            buttons={name: pins[name].name for name in BUTTONS if isinstance(pins.get(name), Pin)},
            pressed_high=bool(getattr(description, "pressed_high", False)),
            speaker=("pwmio", buzzer.name) if isinstance(buzzer, Pin) else (),
        )
        self.wires.connect(self.model)

    def switch_off_usb(self, name: str) -> None:
        if not self._booting:
            raise RuntimeError("Cannot change USB devices now")
        self.usb_devices.discard(name)

    def format_exception(self, error: BaseException) -> list[str]:
        """A traceback as a board prints it: no source lines, and none of the simulator's."""
        frames = traceback.extract_tb(error.__traceback__)
        lines = [
            f'  File "{frame.filename}", line {frame.lineno}, in {frame.name}\n'
            for frame in frames
            if frame.filename.startswith(("/lib/storehouse/", "/storehouse_board"))
        ]
        return [
            "Traceback (most recent call last):\n",
            *lines,
            f"{type(error).__name__}: {error}\n",
        ]

    def print(self, *values: object) -> None:
        self.console.append(" ".join(map(str, values)))
        error = sys.exception()
        if error and error not in self.errors:
            self.errors.append(error)

    def _start_chip(self) -> None:
        """What the firmware does at power-on or after a reset, before any program."""
        model = self.model
        self.ticks_ahead = -self.now  # of `now`, which a reset does not set back
        self._next_code = _NextCode()
        self.usb_devices = {"usb_hid", "usb_midi"} - model.lacks
        self.status_bar = True
        self.terminal = blinka.displayio.Group()  # the console, as the screen would show it
        self.console_was_seen = False  # on the screen, while a program was running
        self.wires.reset(hard=True)
        self.keyboard = Keyboard(self.wires) if model.keyboard else None
        self.display = None
        if model.has_display:
            command, chip_select, backlight = (Pin(self.wires, name) for name in _PANEL_PINS)
            firmware.display_class(self)(
                blinka.FourWire(self.panel, command=command, chip_select=chip_select),
                b"",
                width=model.width,
                height=model.height,
                backlight_pin=backlight if model.has_backlight else None,
                backlight_on_high=model.backlight_on_high,
            )
        self.drive.power(True)

    def _start_thread(self, scripts: tuple[str, ...]) -> None:
        self._ended = self._reloading = self._resetting = False
        self._thread = threading.Thread(target=self._supervise, args=(scripts,), daemon=True)
        self._thread.start()
        self._our_turn.acquire()

    def _join(self) -> None:
        if self._thread:
            self._board_turn.release()
            self._thread.join()
            self._thread = None
        self._board_turn = _Turn()
        self._our_turn = _Turn()

    def _supervise(self, scripts: tuple[str, ...]) -> None:
        waiting = list(scripts)
        try:
            while waiting:
                try:
                    self._run(waiting.pop(0))
                except ReloadException:
                    waiting = ["code.py"]
                except (PowerCut, KeyboardInterrupt):
                    waiting = []
                except UnsupportedDisplay as error:
                    self.print(error.advice)
                except (Exception, HardFault) as error:
                    self.print("".join(self.format_exception(error)))
                if self._resetting:
                    self._resetting = False
                    self._start_chip()
                    waiting = ["boot.py", "code.py"]
        finally:
            self._ended = True
            self._our_turn.release()

    def _run(self, script: str) -> None:
        self._booting = script == "boot.py"
        self.wires.reset(hard=False)
        self.speaker.hush()
        self.drive.forget_unsynced()
        self.scanners = Scanners(self.model)
        if self.display:
            self.display.root_group = self.terminal
            self.display.auto_refresh = True
        self.interpreter = Interpreter(self, firmware.modules(self))
        if self._booting:
            self.interpreter.run("/boot.py")
            return
        code, self._next_code = self._next_code, _NextCode()
        self.interpreter.run(code.filename)
        if code.reload_on_success:
            raise ReloadException
