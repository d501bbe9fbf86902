"""The challenges or the puzzles as a map on the panel: a row of little cards for each stage."""

from displayio import Group, TileGrid
from micropython import const

from storehouse.display.panel import CHOICE, COLUMNS, ORNAMENT
from storehouse.display.sheets import load, picture_palette
from storehouse.display.text import CREAM, NAVY, ink, rectangle
from storehouse.display.tiles import MAP_TILES, RULE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from storehouse.display.scene import Scene

MAP_LINES = const(7)  # six stages, and a rule below them
_LONGEST_STAGE = const(10)


class MapPicture:
    """Draws on a panel that is open with all its lines, until it is next opened or closed.

    A stage is a name and a number of cards. Each card has a mark: 0 if it is not won,
    1 for a tick and 2 for a star.
    """

    def __init__(
        self, scene: "Scene", stages: "Sequence[tuple[str, int]]", marks: "Sequence[int]"
    ) -> None:
        if len(stages) >= MAP_LINES or max([count for _, count in stages]) > _LONGEST_STAGE:
            raise ValueError("the map has room for 6 stages of 10")
        panel, font = scene.panel, scene.font
        self._panel = panel
        self._stages = stages
        sheet, palette = load(f"map-{font.width}x{font.height}", 16), picture_palette(CREAM)
        self._pitch = sheet.width // MAP_TILES
        self._left = panel.left + COLUMNS * font.width - _LONGEST_STAGE * self._pitch
        first = 0
        for line, (name, count) in enumerate(stages):
            panel.write(line, name, "", CHOICE)
            row = TileGrid(
                sheet,
                pixel_shader=palette,
                width=count,
                tile_width=self._pitch,
                x=self._left,
                y=panel.lines[line].y,
            )
            for i in range(count):
                row[i] = marks[first + i]
            first += count
            panel.picture.append(row)
        for line in range(len(stages), MAP_LINES - 1):
            panel.write(line, "", "", CHOICE)
        panel.write(MAP_LINES - 1, chr(RULE) * COLUMNS, "", ORNAMENT)

        # The frame around the chosen card.
        self._frame = Group()
        colour, width, height = ink(0, NAVY), self._pitch, font.height
        for box in (
            (-2, -2, width + 3, 2),
            (-2, height - 1, width + 3, 2),
            (-2, 0, 2, height - 1),
            (width - 1, 0, 2, height - 1),
        ):
            self._frame.append(rectangle(colour, *box))
        panel.picture.append(self._frame)
        self.mark(0)

    def mark(self, index: int) -> None:
        """Frame a card, counting from 0."""
        for line, (_, count) in enumerate(self._stages):
            if 0 <= index < count:
                self._frame.x = self._left + index * self._pitch
                self._frame.y = self._panel.lines[line].y
            index -= count
