"""Names for the numbers in `storehouse.display.sheets.CARD_COLOURS`."""

from storehouse.display.tiles import FIRST_INK, SLOT_COLOUR

FAINT_INK, HALF_INK, INK, EDGE, BACK, PATTERN = range(FIRST_INK, SLOT_COLOUR)
SHADE, GOLD, SKIN, HAIR, LIPS = range(SLOT_COLOUR + 1, SLOT_COLOUR + 6)
