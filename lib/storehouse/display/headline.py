"""Large lettering, set by adafruit_display_text in the game's own font.

Other text is tiles, because a Label takes a layer for each letter and allocates when it changes.
"""

from adafruit_display_text.label import Label

from storehouse.display.tiles import FIRST_CHARACTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.display.text import Font


class _Glyph:
    """What Label needs to know of a letter. Some firmware has no `fontio.Glyph`."""

    dx = dy = shift_y = 0

    def __init__(self, font: "Font", code: int) -> None:
        self.bitmap = font.bitmap
        self.tile_index = code - FIRST_CHARACTER
        self.width = self.shift_x = font.width
        self.height = font.height


class _Typeface:
    """One of the game's fonts, with the methods that Label asks of a font."""

    descent = 0

    def __init__(self, font: "Font") -> None:
        self._font = font
        self.ascent = font.height

    def get_bounding_box(self) -> "tuple[int, int]":
        return self._font.width, self._font.height

    def get_glyph(self, code: int) -> _Glyph:
        return _Glyph(self._font, code)


def headline(font: "Font", text: str, colour: int, scale: int, x: int, y: int) -> Label:
    """A line of ASCII text, with the middle of its top edge at `x` and `y`."""
    return Label(
        _Typeface(font),  # type: ignore[arg-type]
        text=text,
        color=colour,
        scale=scale,
        anchor_point=(0.5, 0),
        anchored_position=(x, y),
    )
