"""Counts what a refresh makes an RP2040 do: each dirty area, through each layer, from the front.

A row of pixels is an integer with a bit for each.
"""

from layers import Rectangle, overlap, repainted, size, watched

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from layers import Area, TileGrid

# Microseconds, without the wire. With it, at 62.5 MHz, a pixel of nothing takes 0.6, of a
# rectangle 2.8, of a tile 5.3, and of a tile under a transparent one 8.8.
_ANY_PIXEL = 0.15
_RECTANGLE = 2.2
_TILE = 4.7
_TRANSPARENT = 3.5
_COVERED = 0.3  # passed over, for a layer in front has filled it
_STRIP = 80  # an area is sent in strips, each with its own address
_STRIP_PIXELS = 256


class Display:
    brightness = 1.0
    auto_refresh = False
    root_group = watched("root_group", "start_afresh")

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.counting = True  # layers are slow to count, so a script may skip what it will not use
        self.pixels = 0
        self.microseconds = 0.0
        self._now_root_group: Any = None
        self._whole = False

    def start_afresh(self) -> None:
        self._whole = True

    def refresh(self) -> None:
        root, screen = self.root_group, (0, 0, self.width, self.height)
        areas: list[Area] = []
        stack: list[Any] = []
        if root is not None:
            root.gather(0, 0, 1, False, stack, areas)
        repainted.clear()
        if self._whole:
            areas, self._whole = [screen], False
        for area in areas:
            if visible := overlap(area, screen):
                self.pixels += size(visible)
                if self.counting:
                    self.microseconds += self._paint(visible, stack)

    def _paint(self, area: "Area", stack: "list[Any]") -> float:
        left, top, right, bottom = area
        strips = -((top - bottom) // max(_STRIP_PIXELS // (right - left), 1))
        time = _ANY_PIXEL * size(area) + _STRIP * strips
        whole = (1 << right - left) - 1
        filled = [0] * (bottom - top)  # -1 once the layers behind are spared
        for layer in reversed(stack):
            place, scale = layer.drawn, layer.scale
            if place[0] >= right or place[2] <= left or place[1] >= bottom or place[3] <= top:
                continue
            start, end = max(place[0], left), min(place[2], right)
            span = (1 << end - left) - (1 << start - left)
            solid = _RECTANGLE if isinstance(layer, Rectangle) else _TILE
            rows = _opaque(layer, scale) if solid == _TILE else None
            row = last_row = last_front = -1
            for y in range(max(place[1], top), min(place[3], bottom)):
                front = filled[y - top]
                if front < 0:
                    continue
                if rows:
                    row = rows[(y - place[1]) // scale]
                if row != last_row or front != last_front:  # most are like the one above
                    last_row, last_front = row, front
                    opaque = span & ((row >> start - place[0]) << start - left)
                    read, drawn = _count(span & ~front), _count(opaque & ~front)
                    cost = solid * drawn + _TRANSPARENT * (read - drawn)
                    cost += _COVERED * (end - start - read)
                    after = -1 if opaque == whole else front | opaque
                time += cost
                filled[y - top] = after
        return time


def _opaque(grid: "TileGrid", scale: int) -> "list[int] | None":
    """The opaque pixels in each of a grid's rows, or None if they all are."""
    if not grid.pixel_shader.clear:
        return None
    # Only the first look at a tile is slow.
    cut = (grid.pixel_shader.clear, grid.tile_width, grid.tile_height, scale)
    known: dict[object, list[int]] = grid.bitmap.opaque_rows.setdefault(cut, {})
    whole = (grid.width, tuple(grid.tiles))
    if whole in known:
        return known[whole]
    rows = [0] * (grid.height * grid.tile_height)
    for index, tile in enumerate(grid.tiles):
        if tile not in known:
            known[tile] = _opaque_in_tile(grid, tile, scale)
        shift = index % grid.width * grid.tile_width * scale
        for y, row in enumerate(known[tile], index // grid.width * grid.tile_height):
            rows[y] |= row << shift
    known[whole] = rows
    return rows


def _opaque_in_tile(grid: "TileGrid", tile: int, scale: int) -> "list[int]":
    bitmap, clear, across = grid.bitmap, grid.pixel_shader.clear, grid.tile_width
    top, left = divmod(tile * across, bitmap.width)
    return [
        sum(
            1 << x
            for x in range(across * scale)
            if ~clear >> bitmap.pixel(left + x // scale, y) & 1
        )
        for y in range(top * grid.tile_height, (top + 1) * grid.tile_height)
    ]


def _count(row: int) -> int:
    """`bin` is slow here, and so is any number too large for a word."""
    count = 0
    while row:
        word = row & 0x3FFFFFFF
        row >>= 30
        if word:
            word -= word >> 1 & 0x15555555
            word = (word & 0x33333333) + (word >> 2 & 0x33333333)
            count += (word + (word >> 4) & 0x0F0F0F0F) % 255
    return count
