"""displayio for desktop MicroPython. It draws nothing, but holds buffers of the real size."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def fill(self: object, index: int, value: int = 0) -> None:
    """Stands in for whatever only changes a colour."""


class Bitmap(bytearray):
    def __init__(self, width: int, height: int, colours: int) -> None:
        bits = 1 if colours <= 2 else 2 if colours <= 4 else 4 if colours <= 16 else 8
        super().__init__((width * bits + 31) // 32 * 4 * height)
        self.width, self.height = width, height

    fill = __setitem__ = fill  # type: ignore[assignment]


class Palette:
    def __init__(self, colours: int) -> None:
        self.buffer = bytearray(16 * colours)

    make_transparent = make_opaque = __setitem__ = fill


_NUMBERS = ("x", "y", "width", "height", "tile_width", "tile_height", "hidden", "flip_x", "flip_y")


class TileGrid:
    """A board's takes 96 B and a byte a tile. This takes 114 B and a byte a tile.

    Its numbers follow its tiles, two bytes each, for as attributes they would treble its size.
    It stands in for vectorio's Rectangle too.
    """

    def __init__(
        self,
        bitmap: "Bitmap | None" = None,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        self.pixel_shader = pixel_shader
        self.buffer = bytearray((width * height if bitmap else 0) + 2 * len(_NUMBERS))
        if not tile_width:  # or else it is a sheet, which its font or deck keeps
            self.bitmap = bitmap
        self.x, self.y = x, y
        self.width, self.height = width, height
        self.tile_width, self.tile_height = tile_width, tile_height

    def __getattr__(self, name: str) -> int:
        index = -2 * _NUMBERS.index(name)
        return ((self.buffer[index - 2] ^ 128) - 128) << 8 | self.buffer[index - 1]

    def __setattr__(self, name: str, value: "Any") -> None:
        if name in _NUMBERS:
            index = -2 * _NUMBERS.index(name)
            self.buffer[index - 2] = value >> 8 & 255
            self.buffer[index - 1] = value & 255
        else:
            object.__setattr__(self, name, value)

    def __getitem__(self, index: int) -> int:
        return self.buffer[index]

    def __setitem__(self, index: int, tile: int) -> None:
        self.buffer[index] = tile


Rectangle = TileGrid


class Group(list):  # type: ignore[type-arg]
    scale = 1

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__()
        self.x, self.y = x, y
        self.hidden = False
