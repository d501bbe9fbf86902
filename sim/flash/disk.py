"""The block device between the FAT library and the chip."""

from .chip import Chip, Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SECTOR = 512

_BLANK = b"\xff" * 4
_SYNC = 3
_SECTOR_COUNT = 4
_SECTOR_SIZE = 5


class Disk:
    """External flash gathers writes to one erase unit in RAM, until a sync or another unit.

    Flash inside the chip has no such cache: each sector written is an erase of its unit.
    The volume starts `shift` sectors into the chip, which moves every file's alignment.
    With the power off it does nothing and reports no error, so that files can be closed.

    An RP2040 also empties its cache before every read: set `reads_flush`. A SAMD51 takes
    its cache at the first write over old data, and if there is then no `spare_memory`, it
    gathers the writes in a scratch sector.
    """

    def __init__(self, chip: Chip, power: Power, sectors: int, shift: int, cached: bool) -> None:
        self.written: list[int] = []
        self.last_read = -1
        self.on_write: Callable[[], None] | None = None
        self.reads_flush = False
        self.spare_memory = True
        self.scratch_erases = 0
        self._has_memory = False
        self._chip = chip
        self.power = power
        self._sectors = sectors
        self._shift = shift
        self._cached = cached
        self._cache = bytearray()
        self._cache_unit = -1
        self._dirty: set[int] = set()

    def locate(self, sector: int) -> "tuple[int, int]":
        """A sector's erase unit, and where in that it starts."""
        return divmod((sector + self._shift) * SECTOR, self._chip.unit)

    def readblocks(self, first: int, buffer: bytearray) -> int:
        if not self.power.on:
            return 0
        if self.reads_flush:
            self.sync()
        for i in range(len(buffer) // SECTOR):
            self.last_read = first + i
            unit, at = self.locate(first + i)
            source = self._cache if unit == self._cache_unit else self._chip.units[unit]
            buffer[i * SECTOR : (i + 1) * SECTOR] = source[at : at + SECTOR]
        return 0

    def writeblocks(self, first: int, buffer: bytearray) -> int:
        if not self.power.on:
            return 0
        if self.on_write:
            self.on_write()
        for i in range(len(buffer) // SECTOR):
            self.written.append(first + i)
            unit, at = self.locate(first + i)
            if unit != self._cache_unit or at in self._dirty:
                self.sync()
                self._cache = bytearray(self._chip.units[unit])
                self._cache_unit = unit
                if self._cache[at : at + 4] != _BLANK:
                    self._has_memory |= self.spare_memory
                    self.scratch_erases += not self._has_memory
            self._cache[at : at + SECTOR] = buffer[i * SECTOR : (i + 1) * SECTOR]
            self._dirty.add(at)
            if not self._cached:
                self.sync()
        return 0

    def ioctl(self, request: int, _: int) -> int:
        if request == _SYNC:
            self.sync()
        if request == _SECTOR_COUNT:
            return self._sectors
        return SECTOR if request == _SECTOR_SIZE else 0

    def sync(self) -> None:
        """All that `os.sync()` does. What the FAT library is holding back stays held."""
        if self.power.on and self._dirty:
            self._chip.rewrite(self._cache_unit, self._cache, self.power)
            self._cache_unit = -1
            self._dirty.clear()
