"""Reads the text off a display: the tiles of a font, a Label's too, that nothing covers."""

import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from storehouse.display.tiles import (
    BAR_EMPTY,
    BAR_FULL,
    BATTERY,
    CHARACTERS,
    DOT,
    FIRST_CHARACTER,
    RING,
    RULE,
    STAR,
    SUIT_HALVES,
    SUITS,
    TICK,
    UNSAVED,
)

from ..virtual import blinka
from ..virtual.painter import Box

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
    DOT: "●",
    RING: "○",
    RULE: "─",
    BAR_EMPTY: ".",
    BAR_FULL: "=",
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
    for layer, box in blinka.visible_layers(display.root_group):
        letters = [letter for letter in letters if not _covers(layer, box, letter)]
        if _is_text(layer):
            letters += _letters_of(layer, box)
    shown = (
        letter
        for letter in sorted(letters)
        if 0 <= letter.x <= display.width - letter.width
        and 0 <= letter.y <= display.height - letter.height
    )
    return [_joined(line) for _, line in itertools.groupby(shown, lambda letter: letter.y)]


def _is_text(layer: Any) -> bool:
    return isinstance(layer, blinka.displayio.TileGrid) and (
        (layer.bitmap.width, layer.bitmap.height)
        == (CHARACTERS * layer.tile_width, layer.tile_height)
    )


def _letters_of(grid: Any, box: Box) -> Iterator[_Letter]:
    left, top, right, bottom = box
    width, height = (right - left) // grid.width, (bottom - top) // grid.height
    for row, column in itertools.product(range(grid.height), range(grid.width)):
        if tile := grid[column, row]:
            text = _MARKS.get(FIRST_CHARACTER + tile, chr(FIRST_CHARACTER + tile))
            yield _Letter(top + row * height, left + column * width, width, height, text)


def _covers(layer: Any, box: Box, letter: _Letter) -> bool:
    """Whether the layer paints over the middle of a letter."""
    left, top, right, bottom = box
    x, y = letter.x + letter.width // 2, letter.y + letter.height // 2
    if not (left <= x < right and top <= y < bottom):
        return False
    if isinstance(layer, blinka.displayio.TileGrid):
        scale = (right - left) // (layer.width * layer.tile_width)
        colour = _colour_at(layer, (x - left) // scale, (y - top) // scale)
    else:
        colour = layer.color_index
    return not layer.pixel_shader.is_transparent(colour)


def _colour_at(grid: Any, x: int, y: int) -> int:
    (column, x), (row, y) = divmod(x, grid.tile_width), divmod(y, grid.tile_height)
    down, across = divmod(grid[column, row], grid.bitmap.width // grid.tile_width)
    return int(grid.bitmap[across * grid.tile_width + x, down * grid.tile_height + y])


def _joined(line: Iterator[_Letter]) -> str:
    text, end = "", 0
    for letter in line:
        text += " " * (letter.x - end >= letter.width / 2) + letter.text
        end = letter.x + letter.width
    return text.strip()
