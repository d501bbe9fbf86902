"""`busio`, as an owner's storehouse_board.py may use it. Only the panel is on any bus."""

from typing import Any, Self

from . import blinka
from .panel import Panel
from .wires import Pin, claim


class _Bus:
    def __init__(self, *pins: Pin | None) -> None:
        self._pins = [claim(pin) for pin in pins if pin is not None]
        self._locked = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        while self._pins:
            self._pins.pop().release()

    def try_lock(self) -> bool:
        was_locked, self._locked = self._locked, True
        return not was_locked

    def unlock(self) -> None:
        self._locked = False

    def _check_locked(self) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")


class I2C(_Bus):
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000, timeout: int = 255) -> None:
        super().__init__(scl, sda)

    def scan(self) -> list[int]:
        self._check_locked()
        return []


class SPI(_Bus):
    def __init__(
        self,
        clock: Pin,
        MOSI: Pin | None = None,
        MISO: Pin | None = None,
        half_duplex: bool = False,
    ) -> None:
        super().__init__(clock, MOSI, MISO)
        self.frequency = 250_000

    def configure(
        self, *, baudrate: int = 100_000, polarity: int = 0, phase: int = 0, bits: int = 8
    ) -> None:
        self._check_locked()
        self.frequency = baudrate

    def write(self, buffer: bytes, *, start: int = 0, end: int | None = None) -> None:
        """The panel needs no setting up, so it ignores whatever does not come from a display."""
        self._check_locked()


def four_wire_class(panel: Panel) -> type:
    """One board's FourWire, which puts the panel on the bus that it is given."""

    class FourWire(blinka.FourWire):
        def __init__(self, spi_bus: SPI, **pins_and_speed: Any) -> None:
            if not isinstance(spi_bus, SPI):
                raise TypeError(f"spi_bus must be of type SPI, not {type(spi_bus).__name__}")
            super().__init__(panel, **pins_and_speed)
            for pin in spi_bus._pins:
                pin.never_reset = True

    return FourWire
