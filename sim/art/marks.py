"""The pictures that follow the suits in a font. Each is drawn in a box as tall as a capital."""

from storehouse.display.tiles import (
    BAR_EMPTY,
    BAR_FULL,
    DOT,
    RING,
    RULE,
    STAR,
    TICK,
    UNSAVED,
)

from .canvas import Canvas

# By width. The dot says that the game is not saved, as it does in an editor.
_DOTS = {
    3: ("###", "###", "###"),
    4: (".##.", "####", "####", ".##."),
    5: (".###.", "#####", "#####", "#####", ".###."),
    7: ("..###..", ".#####.", "#######", "#######", "#######", ".#####.", "..###.."),
}
TICKS = {
    3: ("..#", "..#", "#.#", "##.", ".#."),
    5: ("....#", "...##", "#.##.", "###..", ".#..."),
    7: ("......#", ".....##", "#...##.", "##.##..", ".###...", "..#...."),
    9: (".......##", "......###", ".....###.", "##..###..", "######...", ".####....", "..##....."),
}
STARS = {
    3: (".#.", "###", ".#.", "#.#"),
    5: ("..#..", "..#..", "#####", ".###.", ".###.", "#...#"),
    7: ("...#...", "..###..", "#######", ".#####.", "..###..", ".##.##.", ".#...#."),
    9: (
        "....#....", "...###...", "...###...", "#########", ".#######.",
        "..#####..", "..#####..", ".###.###.", ".#.....#.",
    ),
}  # fmt: skip
_RINGS = {
    3: ("###", "#.#", "###"),
    4: (".##.", "#..#", "#..#", ".##."),
    5: (".###.", "#...#", "#...#", "#...#", ".###."),
    7: ("..###..", ".#...#.", "#.....#", "#.....#", "#.....#", ".#...#.", "..###.."),
}


def small_marks(width: int, height: int, cell: int) -> dict[int, Canvas]:
    """The marks that are the size of a letter, by their codes. `cell` is the font's pitch."""
    shapes = {UNSAVED: _DOTS, TICK: TICKS, STAR: STARS, DOT: _DOTS, RING: _RINGS}
    marks = {}
    for code, sizes in shapes.items():
        room = min(width, cell - 1) if code in (DOT, RING) else width  # these stand in rows
        size = max(size for size in sizes if size <= min(room, 7))
        rows = sizes[size]
        marks[code] = Canvas(width, height)
        marks[code].stamp((width - size) // 2, (height - len(rows) + 1) // 2, rows, 1)
    return marks


def joining_marks(width: int, height: int) -> dict[int, Canvas]:
    """The marks that fill a cell's width, so that a row of them is unbroken."""
    marks = {code: Canvas(width, height) for code in (RULE, BAR_EMPTY, BAR_FULL)}
    marks[RULE].box(0, height // 2 + 1, width, 1, 1)
    marks[BAR_FULL].box(0, 0, width, height, 1)
    marks[BAR_EMPTY].box(0, (height - 1) // 2, width, 2 - height % 2, 1)
    return marks


def battery(width: int, height: int, level: int) -> Canvas:
    """`level` is from 0, an empty outline, to 3."""
    mark, case = Canvas(width, height), width - 2
    mark.box(0, 0, case, height, 1)
    mark.box(1, 1, case - 2, height - 2, 0)
    mark.box(case, height // 3, 1, height - 2 * (height // 3), 1)
    if width < 12:
        mark.box(1, 1, (case - 2) * level // 3, height - 2, 1)
    else:
        pitch = (case - 3) // 3
        for bar in range(level):
            mark.box((case - 3 * pitch + 1) // 2 + bar * pitch, 2, pitch - 1, height - 4, 1)
    return mark
