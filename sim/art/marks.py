"""The pictures that follow the suits in a font. Each is drawn in a box as tall as a capital."""

from .canvas import Canvas

# By width. The dot says that the game is not saved, as it does in an editor.
_DOTS = {
    3: ("###", "###", "###"),
    5: (".###.", "#####", "#####", "#####", ".###."),
    7: ("..###..", ".#####.", "#######", "#######", "#######", ".#####.", "..###.."),
}
_TICKS = {
    3: ("..#", "..#", "#.#", "##.", ".#."),
    5: ("....#", "...##", "#.##.", "###..", ".#..."),
    7: ("......#", ".....##", "#...##.", "##.##..", ".###...", "..#...."),
}
_STARS = {
    3: (".#.", "###", ".#.", "#.#"),
    5: ("..#..", "..#..", "#####", ".###.", ".###.", "#...#"),
    7: ("...#...", "..###..", "#######", ".#####.", "..###..", ".##.##.", ".#...#."),
}


def small_marks(width: int, height: int) -> list[Canvas]:
    """The unsaved dot, the tick and the star."""
    size = max(size for size in _DOTS if size <= width)
    marks = []
    for rows in (_DOTS[size], _TICKS[size], _STARS[size]):
        mark = Canvas(width, height)
        mark.stamp((width - size) // 2, (height - len(rows) + 1) // 2, rows, 1)
        marks.append(mark)
    return marks


def battery(width: int, height: int, level: int) -> Canvas:
    """`level` is from 0, an empty outline, to 3."""
    mark, case = Canvas(width, height), width - 2
    mark.box(0, 0, case, height, 1)
    mark.box(1, 1, case - 2, height - 2, 0)
    mark.box(case, height // 3, 1, height - 2 * (height // 3), 1)
    if width < 12:
        mark.box(1, 1, level + level // 3, height - 2, 1)
    else:
        pitch = (case - 3) // 3
        for bar in range(level):
            mark.box((case - 3 * pitch + 1) // 2 + bar * pitch, 2, pitch - 1, height - 4, 1)
    return mark
