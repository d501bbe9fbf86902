"""The modules that a board's CircuitPython has, with only the names that the board has."""

import array
import math
import random
import struct
from types import ModuleType
from types import SimpleNamespace as Module
from typing import TYPE_CHECKING, Any

from ..wirings import renamed
from . import blinka, buses, unsupported
from .drive import Drive
from .interpreter import library
from .speaker import RawSample
from .wires import Pin, claim

if TYPE_CHECKING:
    from .device import Device

_REFERENCE = 3.3  # volts
_TICKS = 1 << 29
_FIRST_TICK = _TICKS - 65536  # as on a board, so that the wrap comes a minute in
_PICO_ALIASES = {
    "SMPS_MODE": "GP23", "VBUS_SENSE": "GP24", "GP26_A0": "GP26", "GP27_A1": "GP27",
    "GP28_A2": "GP28", "VOLTAGE_MONITOR": "A3",
}  # fmt: skip


def modules(device: "Device") -> dict[str, Any]:
    model, drive = device.model, device.drive
    board = Module(board_id=model.id, **{name: device.wires.pins[name] for name in model.pins})
    if model.has_display:
        board.DISPLAY = device.display
    seeded = random.Random(0)  # the same at every power-on, as it may be on a board
    displayio = blinka.displayio
    available = {
        "analogio": Module(AnalogIn=lambda pin: _AnalogIn(device, pin)),
        "array": Module(array=array.array),
        "audiobusio": Module(I2SOut=device.speaker.opener("audiobusio")),
        "audiocore": Module(RawSample=RawSample),
        "audioio": Module(AudioOut=device.speaker.opener("audioio")),
        "audiopwmio": Module(PWMAudioOut=device.speaker.opener("audiopwmio")),
        "board": board,
        "busdisplay": Module(BusDisplay=display_class(device)),
        "busio": Module(SPI=buses.SPI, I2C=buses.I2C),
        "digitalio": blinka.digitalio,
        "displayio": Module(
            Bitmap=blinka.bitmap_class(model.version < (9, 2), device.allocate),
            CIRCUITPYTHON_TERMINAL=device.terminal,
            Group=displayio.Group,
            Palette=displayio.Palette,
            TileGrid=displayio.TileGrid,
            release_displays=device.release_display,
        ),
        "fourwire": Module(FourWire=buses.four_wire_class(device.panel)),
        # CPython's heap says nothing about a board's: `make bench` measures that.
        "gc": Module(collect=lambda: None, mem_free=lambda: 0),
        "keypad": device.scanners.module(),
        "microcontroller": Module(
            cpu=_Processor(device.noise),
            reset=device.reset_chip,
            **({"nvm": _Nvm(drive)} if model.nvm_size else {}),
        ),
        "micropython": Module(const=lambda value: value),
        "os": _os(device),
        "pwmio": Module(PWMOut=device.speaker.open_pwm),
        "random": Module(getrandbits=seeded.getrandbits),
        "rp2pio": Module(StateMachine=device.speaker.open_state_machine),
        "storage": Module(
            getmount=lambda _: Module(readonly=not drive.writable_by_board), remount=drive.remount
        ),
        "supervisor": Module(
            ticks_ms=lambda: (_FIRST_TICK + device.chip_time()) % _TICKS,
            reload=device.reload_program,
            set_next_code_file=device.set_next_code_file,
            runtime=_Runtime(device),
            status_bar=_StatusBar(device),
        ),
        "terminalio": Module(FONT=Module(get_bounding_box=lambda: model.font)),
        "time": Module(sleep=device.sleep),
        "traceback": Module(format_exception=device.format_exception),
        "usb_hid": Module(disable=lambda: device.switch_off_usb("usb_hid")),
        "usb_midi": Module(disable=lambda: device.switch_off_usb("usb_midi")),
        "vectorio": Module(Rectangle=blinka.vectorio.Rectangle),
    }
    if not model.has_display:
        _add_for_wirings(device, available)
    if model.version < renamed.REMOVED_IN:
        for old, new in renamed.NAMES.items():
            module, name = new.split(".")
            if module in available:
                setattr(available["displayio"], old, getattr(available[module], name))
    if device.keyboard:
        available["cardputer_keyboard"] = device.keyboard.module()
    return {name: _named(name, each) for name, each in available.items() if name not in model.lacks}


def _named(name: str, names: object) -> object:
    """A real module, so that an error says which one lacks a name."""
    if not isinstance(names, Module):
        return names
    module = ModuleType(name)
    vars(module).update(vars(names))
    return module


def _add_for_wirings(device: "Device", available: dict[str, Any]) -> None:
    """What a Pico's owner may use. It stays off the other boards, to keep the game from it."""
    available |= unsupported.modules() | {"math": math, "struct": struct}
    pins = device.wires.pins
    vars(available["board"]).update(
        {alias: pins[pin] for alias, pin in _PICO_ALIASES.items()}, STEMMA_I2C=Module
    )
    vars(available["microcontroller"]).update(
        Pin=Pin,
        pin=Module(**{"GPIO" + name[2:]: pins[name] for name in pins if name.startswith("GP")}),
        delay_us=lambda microseconds: None,
    )
    vars(available["time"]).update(
        monotonic=lambda: device.chip_time() / 1000,
        monotonic_ns=lambda: device.chip_time() * 1_000_000,
    )
    available["os"].getenv = lambda key, default=None: default  # there is no settings.toml


def display_class(device: "Device") -> Any:
    """One board's BusDisplay. It is a class, for the drivers that subclass it."""

    class BusDisplay(blinka.Display):
        _backlight_pwm = device.model.backlight_pwm

        def __init__(self, display_bus: Any, init_sequence: bytes, **options: Any) -> None:
            if device.display:
                raise RuntimeError("Too many displays")
            unsupported.check_colours(
                options.get("color_depth", 16), options.get("grayscale", False)
            )
            if options.get("backlight_pin"):
                claim(options["backlight_pin"]).never_reset = True
            self._on_high = options.pop("backlight_on_high", True)
            super().__init__(display_bus, init_sequence, **options)
            device.attach_display(self)

        @property
        def root_group(self) -> Any:
            return super().root_group

        @root_group.setter
        def root_group(self, group: Any) -> None:
            """A released display takes no group from the one that has replaced it."""
            if device.display in (self, None):
                blinka.Display.root_group.fset(self, group)  # type: ignore[attr-defined, misc]

        @property
        def brightness(self) -> float:
            """The firmware keeps the level that it gave the pin, and reads that back."""
            return super().brightness if self._on_high else 1 - super().brightness

        @brightness.setter
        def brightness(self, level: float) -> None:
            blinka.Display.brightness.fset(self, level)  # type: ignore[attr-defined]

        @property
        def light(self) -> float:
            return super().light if self._on_high else 1 - super().light

    return BusDisplay


def _os(device: "Device") -> Module:
    drive = device.drive

    def urandom(size: int) -> bytes:
        if not device.model.has_urandom:
            raise NotImplementedError("No hardware random available")
        return device.noise.randbytes(size)

    def listdir(folder: str = "/") -> list[str]:
        prefix = folder.rstrip("/") + "/"
        paths = ("/boot.py", "/code.py", *library(), *drive.files)
        inside = (path.removeprefix(prefix) for path in paths if path.startswith(prefix))
        return list(dict.fromkeys(path.partition("/")[0] for path in inside))

    def stat(name: str) -> tuple[int, ...]:
        size = len(library()[name]) if name in library() else drive.size(name)
        return (0x8000, 0, 0, 0, 0, 0, size, 0, 0, 0)

    return Module(
        listdir=listdir,
        remove=drive.remove,
        rename=drive.rename,
        stat=stat,
        statvfs=drive.statvfs,
        sync=drive.sync,
        uname=lambda: Module(release=".".join(map(str, device.model.version))),
        urandom=urandom,
    )


class _AnalogIn:
    def __init__(self, device: "Device", pin: Pin) -> None:
        self._device = device
        self._pin = claim(pin)

    @property
    def value(self) -> int:
        name, divider = self._device.model.battery
        if self._pin.name == name:
            volts = max(self._device.battery_volts - self._device.model.battery_drop, 0)
            return min(round(volts / divider / _REFERENCE * 65536), 65535)
        return self._pin.wires.analog.get(self._pin.name, 0)

    def deinit(self) -> None:
        self._pin.release()


class _Processor:
    frequency = 125_000_000

    def __init__(self, noise: random.Random) -> None:
        self._noise = noise

    @property
    def temperature(self) -> float:
        return self._noise.gauss(25, 1)


class _Runtime:
    def __init__(self, device: "Device") -> None:
        self._device = device

    @property
    def usb_connected(self) -> bool:
        return self._device.drive.usb_connected

    @property
    def serial_connected(self) -> bool:
        return bool(self._device.keyboard and self._device.keyboard.attached)

    @property
    def serial_bytes_available(self) -> int:
        keyboard = self._device.keyboard
        return len(keyboard.typed) if keyboard and keyboard.attached else 0

    @property
    def display(self) -> blinka.Display | None:
        if self._device.model.version < (9, 2, 5):
            raise AttributeError("'Runtime' object has no attribute 'display'")
        return self._device.display


class _StatusBar:
    def __init__(self, device: "Device") -> None:
        self._device = device

    @property
    def display(self) -> bool:
        return self._device.status_bar

    @display.setter
    def display(self, shown: bool) -> None:
        if "terminalio" in self._device.model.lacks:
            raise NotImplementedError
        self._device.status_bar = shown


class _Nvm:
    def __init__(self, drive: Drive) -> None:
        self._drive = drive

    def __len__(self) -> int:
        return len(self._drive.nvm)

    def __getitem__(self, where: slice) -> bytearray:
        return self._drive.nvm[where]

    def __setitem__(self, where: slice, data: bytes) -> None:
        self._drive.write_nvm(where, bytes(data))
