"""Blinka, wired to virtual pins and made as strict as a board.

Every use of Blinka's private parts is in this file. The changes that it makes to Blinka's
classes reach only the simulator's own copy.
"""

from array import array
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from PIL import Image

from . import painter
from .panel import Panel
from .private_copy import private_blinka
from .wires import Pin, claim

with private_blinka():
    import busdisplay
    import digitalio
    import displayio
    import fourwire
    import keypad
    import vectorio
    from displayio._area import Area
    from displayio._constants import CHIP_SELECT_UNTOUCHED

__all__ = ["Bitmap", "Display", "FourWire", "digitalio", "displayio", "keypad", "vectorio"]

_changes = 0  # counts whatever could make a display dirty, so that an idle refresh costs nothing


class _VirtualPin:
    """What `digitalio.DigitalInOut` drives in place of a real chip's pin."""

    IN, OUT, OPEN_DRAIN, PULL_UP, PULL_DOWN = range(5)

    def __init__(self, pin: Pin) -> None:
        self._pin = claim(pin)

    def init(self, mode: int = IN, pull: int | None = None) -> None:
        self._pin.pulled_up = pull == self.PULL_UP
        self._pin.pulled_down = pull == self.PULL_DOWN

    def value(self, level: int | None = None) -> int:
        if level is not None:
            self._pin.wires.write(self._pin, level)
            return level
        return self._pin.wires.read(self._pin)

    def deinit(self) -> None:
        self._pin.release()


class Bitmap(displayio.Bitmap, bytearray):  # type: ignore[misc]
    """Blinka's Bitmap, with its pixels laid out as a board's and open to `memoryview`.

    Before CircuitPython 9.2, pixels of less than a byte fill each 32-bit word from the top.
    """

    _by_words = False

    def __init__(self, width: int, height: int, value_count: int) -> None:
        if not 1 <= value_count <= 256:
            raise ValueError("the simulator's bitmaps have 1 to 256 colours")
        bits = next(bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits)
        self._from_buffer(width, height, bits, b"unused", False)
        bytearray.__init__(self, 4 * self._stride * height)
        self._swap = 3 if self._by_words and bits < 8 else 0

    # It is a bytearray only to have a buffer.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__  # type: ignore[assignment]
    __repr__ = object.__repr__

    def __bool__(self) -> bool:
        return True

    def __len__(self) -> NoReturn:
        raise TypeError("object of type 'Bitmap' has no len()")

    def fill(self, value: int) -> None:
        _check_pixel(self, 0, value)
        memory = memoryview(self)
        memory[:] = bytes([value * 255 // self._bitmask]) * len(memory)
        self.dirty()

    def _place(self, x: int, y: int) -> tuple[int, int]:
        byte, bit = divmod(x * self._bits_per_value, 8)
        return (4 * self._stride * y + byte) ^ self._swap, 8 - self._bits_per_value - bit

    def _get_pixel(self, x: int, y: int) -> int:
        at, shift = self._place(x, y)
        return int(memoryview(self)[at] >> shift & self._bitmask)

    def _write_pixel(self, x: int, y: int, value: int) -> None:
        at, shift = self._place(x, y)
        memory = memoryview(self)
        memory[at] = memory[at] & ~(self._bitmask << shift) | value << shift

    def _set_dirty_area(self, dirty_area: Area) -> None:
        global _changes
        _changes += 1
        super()._set_dirty_area(dirty_area)

    def _image(self) -> Image.Image:
        words = array("I", memoryview(self).tobytes())
        if self._swap:
            words.byteswap()
        packing = "P" if self._bits_per_value == 8 else f"P;{self._bits_per_value}"
        size = (self.width, self.height)
        return Image.frombytes("P", size, words.tobytes(), "raw", packing, 4 * self._stride)


def bitmap_class(by_words: bool, allocate: Callable[[int], None]) -> type:
    """One board's Bitmap. `allocate` is told each one's bytes, and may raise MemoryError."""

    def construct(self: Bitmap, width: int, height: int, value_count: int) -> None:
        Bitmap.__init__(self, width, height, value_count)
        allocate(memoryview(self).nbytes)

    return type("Bitmap", (Bitmap,), {"_by_words": by_words, "__init__": construct})


class FourWire(fourwire.FourWire):  # type: ignore[misc]
    """Blinka's bus, which solders the panel to the pins that it is given, and never sleeps."""

    def __init__(
        self,
        spi_bus: Panel,
        *,
        command: Pin,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        **speed: int,
    ) -> None:
        super().__init__(spi_bus, command=command, chip_select=chip_select, reset=reset, **speed)
        spi_bus.connect(command, chip_select)
        self.panel = spi_bus
        for pin in (command, chip_select, reset):
            if pin:
                pin.never_reset = True

    def reset(self) -> None:
        """The panel needs no reset."""

    def _send(self, data_type: int, _: int, data: bytes) -> None:
        super()._send(data_type, CHIP_SELECT_UNTOUCHED, data)


class Display(busdisplay.BusDisplay):  # type: ignore[misc]
    """Blinka's display, with a board's backlight and a way to put off the painting.

    The panel takes the display's size and is held the way up that the player sees it, so
    rotation, offsets and the start-up sequence change nothing.

    While `deferred` is a set, the areas that Blinka finds dirty are only noted in it, and
    `catch_up` paints them.
    """

    deferred: set[painter.Box] | None = None
    _backlight_pwm = True
    _backlight_pin: object = None
    _clean_at = -1

    def __init__(
        self,
        display_bus: FourWire,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        rotation: int = 0,
        backlight_pin: object = None,
        brightness: float = 1.0,
        **options: Any,
    ) -> None:
        unused = ("backlight_pwm_frequency", "colstart", "rowstart")
        options = {name: value for name, value in options.items() if name not in unused}
        self._backlight_pin = True  # for Blinka, which sets the brightness as it starts
        super().__init__(
            display_bus, b"", width=width, height=height, brightness=brightness, **options
        )
        self._backlight_pin = backlight_pin
        self._rotation = rotation
        self.root_group = None  # Blinka's splash screen is shared by all displays
        display_bus.panel.resize(width, height)

    def __new__(cls, *_: Any, **__: Any) -> "Display":
        return object.__new__(cls)  # Blinka allows one display, and tests run many boards

    @property
    def brightness(self) -> float:
        return float(self._brightness)

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        if self._backlight_pin is None:
            raise RuntimeError("Brightness not adjustable")
        self._brightness = level

    @property
    def light(self) -> float:
        """How bright the backlight really is. A pin without PWM is on or off."""
        if self._backlight_pin is None:
            return 1.0
        return self.brightness if self._backlight_pwm else float(self.brightness > 0.99)

    @property
    def rotation(self) -> int:
        return self._rotation

    @rotation.setter
    def rotation(self, degrees: int) -> None:
        if degrees % 90:
            raise ValueError("Display rotation must be in 90 degree increments")
        core = self._core
        if (degrees - self._rotation) % 180:
            core.width, core.height = core.height, core.width
            core.set_rotation(0)
            self.bus.panel.resize(core.width, core.height)
        self._rotation = degrees
        core.full_refresh = True

    def catch_up(self) -> None:
        areas = list(self.deferred or ())
        if len(areas) > 12 or _size(areas) > self._core.area.size():
            areas = [_corners(self._core.area)]
        for box in areas:
            self._paint(box)
        if self.deferred:
            self.deferred.clear()

    def repaint(self) -> None:
        """Paint the whole screen, whatever is thought to be dirty."""
        self._paint(_corners(self._core.area))

    def repaint_by_blinka(self) -> None:
        """The same by Blinka's own slow painter, to check the quick one against."""
        super()._refresh_area(self._core.area)

    def _refresh_display(self) -> bool:
        if self._clean_at == _changes and not self._core.full_refresh:
            return True
        self._core.start_refresh()
        areas = self._get_refresh_areas()
        for area in areas:
            self._refresh_area(area)
        self._core.finish_refresh()
        self._clean_at = -1 if areas else _changes
        return True

    def _refresh_area(self, area: Area) -> bool:
        clipped = Area()
        if not self._core.clip_area(area, clipped):
            return True
        if self.deferred is None:
            self._paint(_corners(clipped))
        else:
            self.deferred.add(_corners(clipped))
        return True

    def _get_refresh_areas(self) -> list[Area]:
        # After a full refresh Blinka forgets to mark anything clean, unless it is also
        # asked what was dirty.
        if self._core.full_refresh and self._core.current_group is not None:
            self._core.current_group._get_refresh_areas([])
        return list(super()._get_refresh_areas())

    def _paint(self, box: painter.Box) -> None:
        core, area = self._core, Area(*box)
        layers = [
            _to_paint(layer)
            for layer in _visible(core.current_group)
            if area.compute_overlap(layer._current_area, Area())
        ]
        core.set_region_to_update(area)
        core.begin_transaction()
        self._send_pixels(painter.paint(box, layers))
        core.end_transaction()


def _corners(area: Area) -> painter.Box:
    return area.x1, area.y1, area.x2, area.y2


def _size(boxes: list[painter.Box]) -> int:
    return sum((x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in boxes)


def _to_paint(layer: Any) -> painter.Tiles | painter.Fill:
    box = _corners(layer._current_area)
    colours = [painter.colour(each.rgb888, each.transparent) for each in layer.pixel_shader._colors]
    if isinstance(layer, vectorio.Rectangle):
        return painter.Fill(box, colours[layer.color_index])
    turns = {
        Image.Transpose.FLIP_LEFT_RIGHT: layer.flip_x,
        Image.Transpose.FLIP_TOP_BOTTOM: layer.flip_y,
        Image.Transpose.TRANSPOSE: layer.transpose_xy,
    }
    return painter.Tiles(
        box,
        layer.bitmap._image(),
        b"".join(colours),
        bytes(layer._tiles),
        layer.width,
        (layer.tile_width, layer.tile_height),
        layer._absolute_transform.scale,
        tuple(turn for turn, wanted in turns.items() if wanted),
    )


def scan(keys: Any) -> None:
    """Have a keypad read its pins now. Blinka's own thread would miss short taps."""
    keys._scanning_function()


def _visible(group: Any) -> Iterator[Any]:
    if group is None or group.hidden:
        return
    for layer in group._layers:
        if isinstance(layer, displayio.Group):
            yield from _visible(layer)
        elif not layer.hidden:
            yield layer


def visible_grids(group: Any) -> Iterator[tuple[Any, int, int, bytes]]:
    """Each TileGrid that shows, from the back, with its place on the screen and its tiles."""
    for layer in _visible(group):
        if isinstance(layer, displayio.TileGrid):
            yield layer, layer._current_area.x1, layer._current_area.y1, bytes(layer._tiles)


def visible_layers(group: Any) -> Iterator[tuple[Any, painter.Box]]:
    """Each TileGrid and Rectangle that shows, from the back, with the box that it fills."""
    for layer in _visible(group):
        yield layer, _corners(layer._current_area)


def _check_index(index: Any, width: int, height: int) -> None:
    x, y = (index % width, index // width) if isinstance(index, int) else index
    if not (0 <= x < width and 0 <= y < height):
        raise IndexError("index out of bounds")


def _check_pixel(bitmap: Any, index: Any, value: int = 0) -> None:
    _check_index(index, bitmap._bmp_width, bitmap._bmp_height)
    if not 0 <= value <= bitmap._bitmask:
        raise ValueError(f"value must be 0-{bitmap._bitmask}")


def _check_tile(grid: Any, index: Any, tile: int = 0) -> None:
    _check_index(index, grid._width_in_tiles, grid._height_in_tiles)
    if not 0 <= tile < grid._tiles_in_bitmap:
        raise ValueError(f"tile must be 0-{grid._tiles_in_bitmap - 1}")


def _check_colour(palette: Any, index: int, _: object = None) -> None:
    _check_index(index, len(palette), 1)


def _check_before(owner: type, method: str, check: Callable[..., None]) -> None:
    original = getattr(owner, method)

    def checked(*arguments: Any) -> Any:
        check(*arguments)
        return original(*arguments)

    setattr(owner, method, checked)


def _watch_attributes(native: type) -> None:
    """Count every change, and refuse an attribute that the board's class does not have."""
    drawn = native is not Display
    store = object.__setattr__

    def set_attribute(self: object, name: str, value: object) -> None:
        global _changes
        _changes += drawn
        # A subclass in the board's own Python, such as Label, may have attributes of its own.
        if name[0] != "_" and not hasattr(native, name) and _is_native(type(self)):
            raise AttributeError(f"'{native.__name__}' object has no attribute '{name}'")
        store(self, name, value)
        store(self, "_touched", True)

    native.__setattr__ = set_attribute  # type: ignore[method-assign, assignment]


def _pass_over_untouched_grids() -> None:
    """A refresh asks every grid twice, and nearly all have nothing to say."""
    grid_class = displayio.TileGrid
    find_areas, finish = grid_class._get_refresh_areas, grid_class._finish_refresh

    def may_be_dirty(grid: Any) -> bool:
        sheet = grid._bitmap._dirty_area
        return bool(grid._touched or grid._pixel_shader._needs_refresh or sheet.x1 != sheet.x2)

    def get_refresh_areas(grid: Any, areas: list[Area]) -> None:
        if may_be_dirty(grid):
            find_areas(grid, areas)

    def finish_refresh(grid: Any) -> None:
        if may_be_dirty(grid):
            finish(grid)
            grid.__dict__["_touched"] = grid._needs_refresh

    grid_class._get_refresh_areas, grid_class._finish_refresh = get_refresh_areas, finish_refresh


def _is_native(kind: type) -> bool:
    return kind.__module__.startswith(("displayio.", "vectorio.", __name__.rpartition(".")[0]))


def _install() -> None:
    displayio._stop_background()
    digitalio.Pin = _VirtualPin
    keypad._KeysBase._scanning_loop = lambda _: None
    for method in ("__getitem__", "__setitem__"):
        _check_before(displayio.Bitmap, method, _check_pixel)
        _check_before(displayio.TileGrid, method, _check_tile)
        _check_before(displayio.Palette, method, _check_colour)
    _pass_over_untouched_grids()
    for native in (
        Bitmap,
        displayio.TileGrid,
        displayio.Palette,
        displayio.Group,
        vectorio.Rectangle,
        Display,
    ):
        _watch_attributes(native)


_install()
