"""Flash memory, which is only ever rewritten a whole erase unit at a time."""

import random

PAGE = 256

# The steps of one rewrite. After these three come one for each page, and one for "done".
OLD = 0
PARTLY_ERASED = 1
BLANK = 2
FIRST_PAGE = 3


class Power:
    """One spell of being switched on. Once it is off it stays off.

    A cut raises nothing: the program runs on, but can no longer reach the flash. That
    covers `finally` blocks and finalisers.
    """

    def __init__(self) -> None:
        self.on = True
        self.steps = 0
        self._cut_at = -1

    def cut_after(self, steps: int) -> None:
        self._cut_at = self.steps + steps

    def spend(self, steps: int) -> int:
        """Take some steps, and return how many were done before any cut."""
        left = self._cut_at - self.steps
        self.steps += steps
        self.on = not 0 <= left < steps
        return steps if self.on else left


class Chip:
    def __init__(self, size: int, unit: int) -> None:
        self.unit = unit
        # Immutable, so that a copy of this list is a snapshot of the chip.
        self.units = [b"\xff" * unit] * ((size + unit - 1) // unit)
        self.erases = [0] * len(self.units)
        self.worn: set[int] = set()

    def rewrite(self, index: int, content: bytearray, power: Power) -> None:
        """Erase a unit and program it, for as long as the power lasts."""
        if not power.on:
            return
        done = power.spend(FIRST_PAGE + self.unit // PAGE + 1)
        if done == OLD:
            return
        self.erases[index] += 1
        if done == PARTLY_ERASED:
            self.units[index] = _with_stray_ones(self.units[index])
            return
        result = bytearray(content)
        if index in self.worn:
            for at in range(PAGE // 8, self.unit, PAGE):
                result[at] ^= 0x10
        if done == BLANK:
            result = bytearray()
        elif not power.on:
            torn = (done - FIRST_PAGE) * PAGE
            result = result[:torn] + _with_stray_ones(bytes(result[torn : torn + PAGE]))
        self.units[index] = bytes(result) + b"\xff" * (self.unit - len(result))

    def program(self, index: int, at: int, data: bytes, power: Power) -> None:
        """Write onto blank bytes, a page at a time and with no erase, while the power lasts."""
        while data and power.on:
            size = min(len(data), PAGE - at % PAGE)
            outcomes = (b"\xff" * size, _with_stray_ones(data[:size]), data[:size])
            unit = self.units[index]
            self.units[index] = unit[:at] + outcomes[min(power.spend(3), 2)] + unit[at + size :]
            at, data = at + size, data[size:]


class Nvm:
    """`microcontroller.nvm`: one erase unit. An assignment erases it, except that with
    `spares_blank_bytes`, as on an RP2040, one that is onto blank bytes does not.
    """

    def __init__(self, chip: Chip, power: Power) -> None:
        self.spares_blank_bytes = False
        self._chip = chip
        self._power = power
        self.error: Exception | None = None  # raised by every write
        self.read_error: Exception | None = None

    def __len__(self) -> int:
        return self._chip.unit

    def __getitem__(self, where: slice) -> bytearray:
        if self.read_error:
            raise self.read_error
        return bytearray(self._chip.units[0][where])

    def __setitem__(self, where: slice, value: bytes) -> None:
        if self.error:
            raise self.error
        content = bytearray(self._chip.units[0])
        if len(content[where]) != len(value):
            raise ValueError("Slice and value different lengths.")
        if self.spares_blank_bytes and content[where] == b"\xff" * len(value):
            self._chip.program(0, where.start, bytes(value), self._power)
        else:
            content[where] = bytes(value)
            self._chip.rewrite(0, content, self._power)


def _with_stray_ones(data: bytes) -> bytes:
    """Erasing sets bits and programming clears them, so half of either leaves extra ones."""
    result = bytearray(data)
    # From a few bits to most of them: slight damage is the harder kind to notice.
    for _ in range(len(data) >> random.randrange(8)):
        result[random.randrange(len(data))] |= random.getrandbits(8)
    return bytes(result)
