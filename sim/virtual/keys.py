"""The firmware's key scanners. They scan whenever a button moves, so no tap is too short."""

from types import SimpleNamespace as Module
from typing import Any

from . import blinka
from .models import Model
from .wires import Pin, claim


class Scanners:
    """One program's `keypad` scanners."""

    def __init__(self, model: Model) -> None:
        self.debounce = 0.0  # the seconds for which the last one opened ignores a bounce
        self._model = model
        self._running: list[Any] = []

    def module(self) -> Module:
        module = Module(Event=blinka.keypad.Event, Keys=self._keys)
        if self._model.full_build:
            module.ShiftRegisterKeys = self._register
        return module

    def scan(self) -> None:
        for scanner in self._running:
            blinka.scan(scanner)

    def _keys(self, pins: list[Pin], **options: Any) -> Module:
        options = self._for_blinka(options)
        for pin in pins:
            if not isinstance(pin, Pin):
                claim(pin)  # for its TypeError
        return self._start(blinka.keypad.Keys(pins, **options))

    def _register(self, **options: Any) -> Module:
        return self._start(blinka.keypad.ShiftRegisterKeys(**self._for_blinka(options)))

    def _for_blinka(self, options: dict[str, Any]) -> dict[str, Any]:
        if "debounce_threshold" in options and self._model.version < (9, 1):
            raise TypeError("extra keyword arguments given")
        self.debounce = options.get("interval", 0.02) * options.pop("debounce_threshold", 1)
        return options

    def _start(self, scanner: Any) -> Module:
        def deinit() -> None:
            if scanner in self._running:
                self._running.remove(scanner)
                scanner.deinit()

        self._running.append(scanner)
        blinka.scan(scanner)  # as the firmware does, so a button that is down is a press
        return Module(events=scanner.events, key_count=scanner.key_count, deinit=deinit)
