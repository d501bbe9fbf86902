"""Reads the text off a display: the tiles of a font, a Label's too, that nothing covers."""

import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from storehouse.display.tiles import (
    BATTERY,
    CHARACTERS,
    FIRST_CHARACTER,
    STAR,
    SUIT_HALVES,
    SUITS,
    TICK,
    UNSAVED,
)

from ..virtual import blinka

_MARKS = {
    ord("^"): "↑",
    ord("`"): "↓",
    **{SUITS + i: letter for i, letter in enumerate("CDHS")},
    **{SUIT_HALVES + i: "" for i in range(4)},
    **{BATTERY + 2 * bars: f"[{'#' * bars:-<3}]" for bars in range(4)},
    **{BATTERY + 2 * bars + 1: "" for bars in range(4)},
    UNSAVED: "[unsaved]",
    TICK: "✓",
    STAR: "★",
}


class _Letter(NamedTuple):
    y: int
    x: int
    width: int
    height: int
    text: str


def visible_lines(display: blinka.Display) -> list[str]:
    """From the top down. Any gap within a line is one space."""
    letters: list[_Letter] = []
    for layer, x, y, tiles in blinka.visible_grids(display.root_group or blinka.displayio.Group()):
        letters = [letter for letter in letters if not _covers(layer, x, y, letter)]
        letters += _letters_of(layer, x, y, tiles)
    shown = (
        letter
        for letter in sorted(letters)
        if 0 <= letter.x <= display.width - letter.width
        and 0 <= letter.y <= display.height - letter.height
    )
    return [_joined(line) for _, line in itertools.groupby(shown, lambda letter: letter.y)]


def _letters_of(layer: Any, x: int, y: int, tiles: bytes) -> Iterator[_Letter]:
    if not isinstance(layer, blinka.displayio.TileGrid):
        return
    width, height = layer.tile_width, layer.tile_height
    if (layer.bitmap.width, layer.bitmap.height) != (CHARACTERS * width, height):
        return
    for index, tile in enumerate(tiles):
        if tile:
            row, column = divmod(index, layer.width)
            code = FIRST_CHARACTER + tile
            yield _Letter(
                y + row * height, x + column * width, width, height, _MARKS.get(code, chr(code))
            )


def _covers(layer: Any, left: int, top: int, letter: _Letter) -> bool:
    """Whether the layer paints over the middle of a letter."""
    x, y = letter.x + letter.width // 2 - left, letter.y + letter.height // 2 - top
    if not isinstance(layer, blinka.displayio.TileGrid):  # a plain rectangle
        return bool(0 <= x < layer.width and 0 <= y < layer.height)
    (column, x), (row, y) = divmod(x, layer.tile_width), divmod(y, layer.tile_height)
    if not (0 <= column < layer.width and 0 <= row < layer.height):
        return False
    down, across = divmod(layer[column, row], layer.bitmap.width // layer.tile_width)
    colour = layer.bitmap[across * layer.tile_width + x, down * layer.tile_height + y]
    return not layer.pixel_shader.is_transparent(colour)


def _joined(line: Iterator[_Letter]) -> str:
    text, end = "", 0
    for letter in line:
        text += " " * (letter.x - end >= letter.width / 2) + letter.text
        end = letter.x + letter.width
    return text.strip()
