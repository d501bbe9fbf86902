"""A few lines of text along the foot of the table, which stay up while the player plays."""

from displayio import Group
from micropython import const

from storehouse.display.panel import COLUMNS
from storehouse.display.text import CREAM, GOLD, NIGHT, ink, rectangle, wrap, write_centred

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.display.scene import Scene

CAPTION_LINES = const(3)


class Caption:
    """It lies below every pile and count, as long as no column has more than two cards."""

    def __init__(self, scene: "Scene") -> None:
        font, panel = scene.font, scene.panel
        height = CAPTION_LINES * font.height
        pad = font.height // 8
        y = scene.height - scene.bars.height - height - pad
        paper = ink(NIGHT, CREAM)
        self._scene = scene
        # Like the panel's lines, the text runs to both edges of the screen.
        self._text = font.grid(paper, panel.lines[0].width, panel.lines[0].x, y, CAPTION_LINES)
        self._is_showing = False
        self._group = Group()
        self._group.append(self._text)
        self._group.append(rectangle(ink(0, GOLD), 0, y - pad - 1, scene.width, 1))
        for top in (y - pad, y + height):
            self._group.append(rectangle(paper, 0, top, scene.width, pad))

    def show(self, text: str) -> None:
        """The text is wrapped and centred. Any more than CAPTION_LINES are left out."""
        lines = wrap(text, COLUMNS)
        if len(lines) == 1:
            lines.insert(0, "")
        for row in range(CAPTION_LINES):
            write_centred(self._text, row, lines[row] if row < len(lines) else "")
        if not self._is_showing:
            self._is_showing = True
            self._scene.overlay.append(self._group)
            # Where a panel is closing, one whole frame is less than drawing both areas.
            self._scene.draw_all |= self._scene.panel_is_drawn

    def close(self) -> None:
        if self._is_showing:
            self._is_showing = False
            self._scene.overlay.remove(self._group)
