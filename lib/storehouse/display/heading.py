"""Makes the Label that writes a panel's title. It runs once, and is not kept."""

import sys

from storehouse.display.panel import Letters
from storehouse.display.text import FRAME, GOLD, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from adafruit_display_text.label import Label
    from displayio import Palette

_LIBRARY = "adafruit_display_text"
# What a line of plain text never calls, in the major version that we install.
_UNUSED = """
    _create_background_box _set_font _set_line_spacing _set_label_direction
    _get_valid_label_directions _get_ascent_descent anchor_point bounding_box label_direction
    line_spacing height width font __init__ color background_color _set_background_color
    _set_text _reset_text _replace_tabs scale anchored_position
"""


def title_label(font: Font) -> "Label":
    """An empty Label, from a copy of the library that has only what a title needs."""
    is_ours = _LIBRARY not in sys.modules  # or else the program that started the game has it
    package = __import__(_LIBRARY)
    if is_ours:
        package.wrap_text_to_pixels = package.wrap_text_to_lines = None  # type: ignore[attr-defined]
    from adafruit_display_text.label import Label

    label = Label(font, text=" ", color=GOLD, base_alignment=True)  # type: ignore[arg-type]
    # It leaves the ground of its letters clear, which would take a second layer.
    palette: Palette = label[0][0].pixel_shader  # type: ignore[index, union-attr, assignment]
    palette[0] = FRAME
    palette.make_opaque(0)
    label.text = ""
    is_known = getattr(package, "__version__", "").startswith("5.")
    if is_known:
        label[0] = label._local_group = Letters()
    if is_ours:
        # Whoever imports it next gets a whole one.
        del sys.modules[_LIBRARY], sys.modules[_LIBRARY + ".label"]
        if is_known:
            # A title has no tabs and no anchor, so its text can go straight to the layout.
            package.LabelBase.text = property(None, Label._update_text)
            for name in _UNUSED.split():
                for owner in (Label, package.LabelBase):
                    if hasattr(owner, name):
                        setattr(owner, name, None)
    return label
