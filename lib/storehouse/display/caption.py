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
        font, width = scene.font, scene.width
        height = CAPTION_LINES * font.height
        pad = font.height // 8
        y = scene.height - scene.bars.height - height - pad
        left = scene.panel.left
        right = left + COLUMNS * font.width
        paper = ink(NIGHT, CREAM)
        self._scene = scene
        self._text = font.grid(paper, COLUMNS, left, y, CAPTION_LINES)
        self._is_showing = False
        self._group = Group()
        # The pieces do not overlap, so that each pixel is drawn once.
        for piece in (
            rectangle(ink(0, GOLD), 0, y - pad - 1, width, 1),
            rectangle(paper, 0, y - pad, width, pad),
            rectangle(paper, 0, y, left, height),
            self._text,
            rectangle(paper, right, y, width - right, height),
            rectangle(paper, 0, y + height, width, pad),
        ):
            self._group.append(piece)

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
