"""The four suits: as geometry for large sizes, and pixel by pixel for the smallest."""

import functools
from collections.abc import Sequence

from .canvas import Canvas

# Clubs, diamonds, hearts, spades. Only the black suits have a stem, only the club has
# gaps and only the heart is widest at the top, so they differ by shape alone.
_TINY = {
    5: (
        (".###.", ".###.", "..#..", "#####", "##.##", "..#..", ".###."),
        ("..#..", ".###.", "#####", ".###.", "..#.."),
        ("##.##", "#####", "#####", ".###.", "..#.."),
        ("..#..", ".###.", "#####", "#####", "#####", "..#..", ".###."),
    ),
    7: (
        ("..###..", "..###..", "...#...", "#######", "##.#.##", "...#...", "..###.."),
        ("...#...", "..###..", ".#####.", "#######", ".#####.", "..###..", "...#..."),
        (".##.##.", "#######", "#######", "#######", ".#####.", "..###..", "...#..."),
        ("...#...", "..###..", ".#####.", "#######", "#######", "...#...", "..###.."),
    ),
}
_SAMPLES = 5


def _in_circle(x: float, y: float, centre_x: float, centre_y: float, radius: float) -> bool:
    return (x - centre_x) ** 2 + (y - centre_y) ** 2 <= radius**2


def _in_heart(x: float, y: float) -> bool:
    point = y >= -0.42 and x <= 0.88 and x + 0.8 * y <= 0.8
    return point or _in_circle(x, y, 0.48, -0.42, 0.52)


def _in_stem(x: float, y: float) -> bool:
    return y > 0 and x <= 0.09 + 0.42 * y**4


def _inside(suit: int, x: float, y: float) -> bool:
    """`x` runs from 0 at the middle to 1 at either side, and `y` from -1 down to 1."""
    if suit == 0:
        leaves = _in_circle(x, y, 0, -0.56, 0.44) or _in_circle(x, y, 0.57, 0.19, 0.43)
        return leaves or _in_circle(x, y, 0, 0, 0.22) or _in_stem(x, y)
    if suit == 1:
        return x / 0.88 + abs(y) <= 1.04
    if suit == 2:
        return _in_heart(x, y)
    return _in_heart(x / 0.96, -(y + 0.18) / 0.86) or _in_stem(x, y)


@functools.cache
def _covered(suit: int, size: int, column: int, row: int) -> float:
    """How much of a pixel is inside the suit, from 0 to 1."""
    fine = size * _SAMPLES
    inside = sum(
        _inside(
            suit,
            abs(2 * (column * _SAMPLES + i) + 1 - fine) / fine,
            (2 * (row * _SAMPLES + j) + 1 - fine) / fine,
        )
        for i in range(_SAMPLES)
        for j in range(_SAMPLES)
    )
    return inside / _SAMPLES**2


def draw_suit(canvas: Canvas, suit: int, x: int, y: int, size: int, inks: Sequence[int]) -> None:
    """`inks` go from the faintest, which smooths the edge, to solid."""
    if size in _TINY:
        canvas.stamp(x, y, _TINY[size][suit], inks[-1])
        return
    for row in range(size):
        for column in range(size):
            strength = round(_covered(suit, size, column, row) * len(inks))
            if strength:
                canvas.dot(x + column, y + row, inks[strength - 1])
