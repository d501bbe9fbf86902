"""A virtual handheld: switch it on, hold its buttons, let time pass, and look at it."""

import random
import sys
import threading
import traceback
from typing import TYPE_CHECKING, Any, Self

from ..common import paths
from . import blinka, firmware
from .drive import Drive, PowerCut
from .interpreter import Interpreter
from .models import Model
from .panel import Panel
from .speaker import Speaker
from .wires import Wires

if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.engine.rules import Rules

TAP = 30  # milliseconds that a tap is down for, and then up for
MENU_HOLD = 500
_LONGEST_WAIT = 120_000


class Device:
    """Runs the unchanged boot.py and code.py on a virtual clock.

    The program has a thread of its own, but runs only inside `wait`, so nothing races.
    With `lazy`, pixels are painted only when someone asks for `frame`.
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
        self._thread: threading.Thread | None = None
        self._until = 0
        self._board_turn = threading.Semaphore(0)
        self._our_turn = threading.Semaphore(0)

    def __enter__(self) -> Self:
        self.power_on()
        return self

    def __exit__(self, *_: object) -> None:
        self.power_off()

    def power_on(self) -> None:
        model = self.model
        self.now = self._until = 0
        self.usb_devices = {"usb_hid", "usb_midi"} - model.lacks
        self.status_bar = True
        self.wires = Wires(model)
        self.speaker = Speaker(model, self.wires)
        data_command, chip_select = (self.wires.pins[name] for name in model.panel_pins)
        self.panel = Panel(model.width, model.height, data_command, chip_select)
        self.display: blinka.Display | None = None
        self._keypads: list[Any] = []
        if model.has_display:
            bus = blinka.fourwire.FourWire(
                self.panel, command=data_command, chip_select=chip_select
            )
            backlight = True if model.has_backlight else None
            self.open_display(
                bus, b"", width=model.width, height=model.height, backlight_pin=backlight
            )
        self.drive.power(True)
        self._thread = threading.Thread(target=self._boot, daemon=True)
        self._thread.start()
        self._our_turn.acquire()

    def power_off(self) -> None:
        """Cut the power, with no warning to the program."""
        self.drive.power(False)
        if self._thread:
            self._board_turn.release()
            self._thread.join()
            self._thread = None
        self._board_turn = threading.Semaphore(0)
        self._our_turn = threading.Semaphore(0)

    @property
    def running(self) -> bool:
        return self._thread is not None and self.drive.powered

    @property
    def app(self) -> "App | None":
        """The game, unless it failed to start or has crashed."""
        return getattr(self.interpreter.modules.get("storehouse.main"), "app", None)

    def rules(self, index: int) -> "Rules":
        """A game's rules, as the program on the board has them."""
        games: tuple[Rules, ...] = self.interpreter.modules["storehouse.engine.rules"].GAMES
        return games[index]

    def wait(self, milliseconds: int) -> None:
        self._until += milliseconds
        if self.running and self.now <= self._until:
            self._board_turn.release()
            self._our_turn.acquire()

    def set_button(self, button: str, pressed: bool) -> None:
        """Move one of the board's own buttons."""
        self.wires.set_button(button, pressed)
        for keypad in self._keypads:
            blinka.scan(keypad)

    def hold(self, button: str, milliseconds: int) -> None:
        """Press by role: where there is no Start, hold the button that stands in for it."""
        if button == "START" and not self.model.has(button):
            button = "SELECT" if self.model.has("SELECT") else "A"
            milliseconds = max(milliseconds, MENU_HOLD)
        self.set_button(button, True)
        self.wait(milliseconds)
        self.set_button(button, False)
        self.wait(TAP)

    def tap(self, button: str) -> None:
        if button == "SELECT" and not self.model.has(button):
            self.tap("START")  # undo is the menu's first entry
            self.settle()
            button = "A"
        self.hold(button, TAP)

    def settle(self) -> None:
        """Wait until every press has been acted on and the cards have stopped."""
        for _ in range(_LONGEST_WAIT // 10):
            app = self.app
            if not (self.running and app and app.busy()):
                return
            self.wait(10)
        raise RuntimeError("the game never came to rest")

    def scene(self) -> list[tuple[object, ...]]:
        """Everything that decides the picture, in a form that is cheap to compare."""
        assert self.display is not None
        return [
            (x, y, tiles, id(grid.bitmap), id(grid.pixel_shader))
            for grid, x, y, tiles in blinka.visible_grids(self.display.root_group)
        ]

    def frame(self) -> bytes:
        """What the panel shows, in RGB565."""
        if self.display:
            self.display.catch_up()
        return bytes(self.panel.frame)

    # The rest is called by the firmware, on the board's thread.

    def sleep(self, seconds: float) -> None:
        self.now += max(round(seconds * 1000), 1)
        if self.now > self._until and self.drive.powered:
            self._our_turn.release()
            self._board_turn.acquire()
        if not self.drive.powered:
            raise PowerCut

    def cut_power(self) -> None:
        self.drive.power(False)
        raise PowerCut

    def open_display(self, bus: Any, init_sequence: bytes, **options: Any) -> blinka.Display:
        if self.display:
            raise RuntimeError("Too many displays")
        self.display = blinka.Display(bus, init_sequence, **options)
        self.display.deferred = set() if self.lazy else None
        self.display.root_group = None  # Blinka's splash screen is shared by all displays
        return self.display

    def release_display(self) -> None:
        self.display = None

    def add_keypad(self, keypad: Any) -> Any:
        self._keypads.append(keypad)
        return keypad

    def switch_off_usb(self, name: str) -> None:
        if not self._booting:
            raise RuntimeError("Cannot change USB devices now")
        self.usb_devices.remove(name)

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

    def _print(self, *values: object) -> None:
        self.console.append(" ".join(map(str, values)))
        error = sys.exception()
        if error and error not in self.errors:
            self.errors.append(error)

    def _boot(self) -> None:
        try:
            for script in ("boot.py", "code.py"):
                self._booting = script == "boot.py"
                modules = firmware.modules(self)
                self.interpreter = Interpreter(
                    modules, self.drive, self.model.full_build, self._print
                )
                self.interpreter.run(paths.TOP / script)
        except PowerCut:
            pass
        except Exception as error:
            self._print("".join(self.format_exception(error)))
        finally:
            self.drive.power(False)
            self._our_turn.release()
