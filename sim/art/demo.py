"""Records the README's pictures from real play on the simulator. `make demo` runs it."""

from PIL import Image

from storehouse.engine.hints import hint

from ..common import paths
from ..testing import Handheld
from ..testing.player import button_towards
from ..virtual import pictures

_FRAME = 40  # milliseconds
_GAP = 8

# For the picture of several screens: each row's boards, with a game, its presses and then steps.
_SCREENS = (
    (
        ("pajenicko_picopad", "double", 260, ""),
        ("pimoroni_picosystem", "storehouse", 30, "START choose:How RIGHT"),
    ),
    (
        ("m5stack_cardputer", "double-tight", 60, ""),
        ("hack_club_sprig", "storehouse", 30, "START choose:Game"),
        ("tinycircuits_thumby_color", "storehouse", 45, ""),
    ),
)


class _Film(Handheld):
    def __init__(self, board: str, game: str, deal: int, assist: str = "guard") -> None:
        super().__init__(board, game=game, deal=deal, assist=assist, seed=1)
        self.frames: list[tuple[bytes, int]] = []

    def film(self, milliseconds: int) -> None:
        for _ in range(milliseconds // _FRAME):
            self.wait(_FRAME)
            frame = self.frame()
            held = self.frames.pop()[1] if self.frames and self.frames[-1][0] == frame else 0
            self.frames.append((frame, held + _FRAME))

    def play(self, presses: int, filmed: bool) -> None:
        app = self.app
        assert app is not None
        for _ in range(presses):
            move = hint(app.session.table, app.session.sources())
            if not move:
                return
            button = button_towards(app, move)
            self.set_button(button, True)
            self.set_button(button, False)
            while app.busy():
                self.film(_FRAME) if filmed else self.wait(_FRAME)
            self.film((120 if button == "B" else 320) * filmed)


def _still(board: str, game: str, presses: int, steps: str) -> Image.Image:
    with _Film(board, game, deal=3 if game == "storehouse" else 1) as film:
        film.play(presses, filmed=False)
        film.press(steps)
        return pictures.image(film.frame(), film.model.width)


def _side_by_side(rows: list[list[Image.Image]]) -> Image.Image:
    """Each row is spread over the width of the widest, on a clear ground."""
    width = max(sum(still.width + _GAP for still in row) - _GAP for row in rows)
    heights = [max(still.height for still in row) + _GAP for row in rows]
    sheet = Image.new("RGBA", (width, sum(heights) - _GAP))
    for index, row in enumerate(rows):
        gap = (width - sum(still.width for still in row)) // (len(row) - 1)
        x = 0
        for still in row:
            sheet.paste(still, (x, sum(heights[:index])))
            x += still.width + gap
    return sheet


def _doubled(picture: Image.Image) -> Image.Image:
    """A browser would blur it in enlarging it."""
    return picture.resize((2 * picture.width, 2 * picture.height), Image.Resampling.NEAREST)


def main() -> None:
    docs = paths.TOP / "docs"
    with _Film("pajenicko_picopad", "storehouse", 3, "quick") as film:
        film.film(1000)
        film.play(1000, filmed=True)
        film.film(2000)
        (docs / "play.gif").write_bytes(pictures.gif(film.frames, film.model.width))
    _doubled(_still("pybadge", "double", 150, "")).save(docs / "double.png", optimize=True)
    rows = [[_still(*screen) for screen in row] for row in _SCREENS]
    _doubled(_side_by_side(rows)).save(docs / "screens.png", optimize=True)


if __name__ == "__main__":
    main()
