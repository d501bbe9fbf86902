"""Paints layers into RGB565 with Pillow: what Blinka does a pixel at a time, much faster.

Blinka still decides what is dirty. A test checks that the two paint alike.
"""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

Box = tuple[int, int, int, int]  # left, top, right, bottom

_OPAQUE = 255


class Tiles(NamedTuple):
    """A TileGrid. `box` is where it lands, after `scale` and the turns."""

    box: Box
    sheet: Image.Image  # of palette indices
    colours: bytes  # what `colour` gives, for each index
    tiles: bytes
    columns: int
    tile_size: tuple[int, int]
    scale: int
    turns: tuple[Image.Transpose, ...]


class Fill(NamedTuple):
    """A vectorio Rectangle."""

    box: Box
    colour: bytes


def colour(rgb: int, transparent: bool) -> bytes:
    """A pixel of the canvas: the panel's two bytes ride in Pillow's red and green."""
    rgb565 = (rgb >> 19) << 11 | (rgb >> 10 & 63) << 5 | rgb >> 3 & 31
    return bytes((rgb565 >> 8, rgb565 & 255, 0, 0 if transparent else _OPAQUE))


def paint(area: Box, layers: Iterable[Tiles | Fill]) -> bytes:
    """The pixels of `area`, high byte first. The layers are from the back."""
    left, top, right, bottom = area
    canvas = Image.new("RGBA", (right - left, bottom - top))
    for layer in layers:
        x1, y1, x2, y2 = layer.box
        if isinstance(layer, Tiles):
            picture = _picture(layer)
            canvas.paste(picture, (x1 - left, y1 - top), picture)
        elif layer.colour[-1] == _OPAQUE:
            canvas.paste(tuple(layer.colour), (x1 - left, y1 - top, x2 - left, y2 - top))
    return Image.merge("LA", canvas.split()[:2]).tobytes()


def _picture(grid: Tiles) -> Image.Image:
    width, height = grid.tile_size
    sheet, stride = grid.sheet.tobytes(), grid.sheet.width
    across = stride // width
    starts = [tile // across * height * stride + tile % across * width for tile in grid.tiles]
    rows = [starts[at : at + grid.columns] for at in range(0, len(starts), grid.columns)]
    indices = b"".join(
        [
            sheet[start + down : start + down + width]
            for row in rows
            for down in range(0, height * stride, stride)
            for start in row
        ]
    )
    picture = Image.frombytes("P", (grid.columns * width, len(rows) * height), indices)
    picture.putpalette(grid.colours.ljust(4 * 256, b"\0"), "RGBA")  # past its end is clear
    for turn in grid.turns:
        picture = picture.transpose(turn)
    size = (picture.width * grid.scale, picture.height * grid.scale)
    return picture.resize(size, Image.Resampling.NEAREST).convert("RGBA")
