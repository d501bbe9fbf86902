"""Loads the pictures in `assets/art`, which `make art` draws, and makes their palettes.

A file is a width and a height, two bytes each with the high one first, and then a Bitmap's
own memory: rows padded to four bytes, with the first pixel in a byte's high bits. Rows that
nothing uses are left off the end.
"""

from displayio import Bitmap, Palette

from storehouse import ASSETS
from storehouse.display.tiles import CLEAR, FIRST_INK, PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.display.geometry import Frame

# Clear, paper, three strengths of ink, card edge, back, back pattern, slot, shaded paper,
# and for the faces gold, skin, hair and lips. The scene fills in the inks and the slot.
CARD_COLOURS = (
    0, 0xFAF8EE, 0, 0, 0, 0x1C2A26, 0x27409B, 0x8EA6EC, 0, 0x9A978A,
    0xF0B428, 0xF8CCA0, 0x8C5020, 0xD85858,
)  # fmt: skip
# Clubs, diamonds, hearts, spades.
INKS = (0x067A34, 0x1158D8, 0xD41E28, 0x14141C)


class Art:
    """The pictures and palettes that a scene keeps. `cards` is blank until a table is built."""

    def __init__(self, frame: "Frame") -> None:
        geometry = frame.geometry
        self.frame = frame
        self.cards = load(geometry.sheet(geometry.wide), 16, blank=True)
        self.menu_font = load(geometry.art("menu"), 2)
        self.bar_font = load(geometry.art("bar"), 2)
        self.suits = [card_palette() for _ in range(4)]
        self.inks = suit_inks()


def load(name: str, colours: int, bitmap: "Bitmap | None" = None, blank: bool = False) -> Bitmap:
    """Read a picture into a bitmap of its size, or into a new one, which may be left `blank`.

    `colours` is 2 for a font and 16 for anything else.
    """
    with open(ASSETS + "art/" + name + ".raw", "rb") as file:
        head = file.read(4)
        if bitmap is None:
            bitmap = Bitmap(head[0] << 8 | head[1], head[2] << 8 | head[3], colours)
        if blank:
            return bitmap
        memory = memoryview(bitmap)  # type: ignore[arg-type]
        # Before CircuitPython 9.2, the first pixel is at the top of a little-endian word.
        memory[3] = 0
        bitmap[0] = 1
        in_words = memory[3]
        length = file.readinto(memory)
    if in_words:
        for i in range(0, length, 4):
            memory[i], memory[i + 3] = memory[i + 3], memory[i]
            memory[i + 1], memory[i + 2] = memory[i + 2], memory[i + 1]
    return bitmap


def card_palette() -> Palette:
    """For the cards of one suit, once that suit's inks are filled in."""
    palette = _palette(CARD_COLOURS)
    palette.make_transparent(CLEAR)
    return palette


def picture_palette(ground: int) -> Palette:
    """For any other picture. In place of one ink's three strengths, it has green, blue and red."""
    palette = _palette(CARD_COLOURS[:FIRST_INK] + INKS[:3] + CARD_COLOURS[FIRST_INK + 3 :])
    palette[CLEAR] = ground
    return palette


def suit_inks() -> "list[int]":
    """Three strengths of each suit's colour, from the faintest."""
    paper = CARD_COLOURS[PAPER]
    inks = []
    for ink in INKS:
        for thirds in (1, 2, 3):
            colour = 0
            for shift in (0, 8, 16):
                mixed = (ink >> shift & 255) * thirds + (paper >> shift & 255) * (3 - thirds)
                colour |= mixed // 3 << shift
            inks.append(colour)
    return inks


def _palette(colours: "tuple[int, ...]") -> Palette:
    palette = Palette(len(colours))
    for i, colour in enumerate(colours):
        palette[i] = colour
    return palette
