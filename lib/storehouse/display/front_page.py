"""The welcome: a hand of cards and the game's name, above a list of choices."""

from displayio import Group

from storehouse.display.deck import BACK
from storehouse.display.panel import COLUMNS
from storehouse.display.text import (
    CREAM,
    GOLD,
    NAVY,
    NIGHT,
    WHITE,
    WINE,
    backdrop,
    empty,
    ink,
    paint,
    write_centred,
)
from storehouse.engine.cards import ACE, card_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette, TileGrid

    from storehouse.display.scene import Scene

_NAME = "STOREHOUSE"
_SUBTITLE = "S O L I T A I R E"
# The cards from the left: each one's rank (0 for a back), suit, and steps below the middle one.
_HAND = ((0, 0, 3), (ACE - 3, 0, 1), (ACE - 2, 2, 0), (ACE - 1, 1, 1), (ACE, 3, 3))


class FrontPage:
    """Covers all but the footer. A choice is a name and a note, and there may be up to five."""

    def __init__(self, scene: "Scene", choices: "list[tuple[str, str]]") -> None:
        self._scene = scene
        self._notes = [note for _, note in choices]
        self._plain, self._marked = ink(NIGHT, CREAM), ink(WHITE, NAVY)
        self._group = Group()
        width, line = scene.width, scene.font.height
        bottom = scene.height - scene.bars.height
        # A part of the height that the cards and the text leave is used to space them out.
        spare = bottom - 3 * scene.deck.tile_height - (len(choices) + 3) * line
        pad = max(spare // 14, 1)
        note_y = bottom - line - pad
        rows_y = note_y - 2 * pad - len(choices) * line
        paper_y = rows_y - pad

        band = ink(CREAM, WINE)
        for palette, top, end in (
            (scene.cloth, 0, paper_y - 1),
            (ink(0, GOLD), paper_y - 1, paper_y),
            (self._plain, paper_y, note_y - pad),
            (band, note_y - pad, bottom),
        ):
            self._group.append(backdrop(palette, 0, top, width, end - top, scene.scale))
        self._add_cards_and_name(paper_y - 1)
        self._rows = []
        for i, (name, _) in enumerate(choices):
            self._rows.append(self._add_line(self._plain, rows_y + i * line))
            write_centred(self._rows[i], 0, name)
        self._note = self._add_line(band, note_y)
        self.mark(0)
        scene.overlay.append(self._group)
        scene.draw_all = True

    def mark(self, index: int) -> None:
        """Highlight a choice, and show its note."""
        for i, row in enumerate(self._rows):
            paint(row, self._marked if i == index else self._plain)
        write_centred(self._note, 0, self._notes[index])

    def close(self) -> None:
        empty(self._group)
        self._scene.overlay.remove(self._group)
        self._scene.draw_all = True

    def _add_line(self, palette: "Palette", y: int) -> "TileGrid":
        grid = self._scene.font.grid(palette, COLUMNS, self._scene.panel.left, y)
        self._group.append(grid)
        return grid

    def _add_cards_and_name(self, height: int) -> None:
        """Fill the top `height` pixels with an arch of cards, and the name below it."""
        scene = self._scene
        deck, font = scene.deck, scene.font
        small = scene.small_font
        spare = height - 3 * deck.tile_height - 2 * font.height
        has_subtitle = spare > 3 * small.height
        spare -= has_subtitle * small.height
        step = min(spare // 8, deck.tile_height // 4)  # how steep the arch is
        top = (spare - 4 * step + 1) // 2 + step // 2
        pitch = 2 * deck.tile_width + deck.tile_width // 4
        for i, (rank, suit, drop) in enumerate(_HAND):
            x = scene.width // 2 + (i - len(_HAND) // 2) * pitch - deck.tile_width
            card = deck.grid(3, x, top + drop * step)
            deck.draw(card, card_of(rank, suit) if rank else BACK)
            self._group.append(card)
        y = top + 3 * deck.tile_height + 4 * step
        name = Group(scale=2, x=scene.width // 2 + 1 - len(_NAME) * font.width, y=y)
        letters = font.grid(ink(GOLD), len(_NAME), 0, 0)
        write_centred(letters, 0, _NAME)
        name.append(letters)
        self._group.append(name)
        if has_subtitle:
            x = (scene.width - len(_SUBTITLE) * small.width) // 2
            grid = small.grid(scene.cloth, len(_SUBTITLE), x, y + 2 * font.height)
            write_centred(grid, 0, _SUBTITLE)
            self._group.append(grid)
