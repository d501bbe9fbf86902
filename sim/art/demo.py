"""Records the README's pictures from real play on the simulator. `make demo` runs it."""

from PIL import Image

from storehouse.engine.hints import hint

from ..common import paths
from ..testing import Handheld
from ..testing.player import button_towards
from ..virtual import pictures

_FRAME = 40  # milliseconds
_GAP = 8

_FIRST_START = ""  # in place of a game: a handheld with no save, which shows the welcome
_WON_CHALLENGES = 4  # before the map is shown

# The picture of several screens, row by row. Each has a board, a game, how many presses to play
# of it, and then steps.
_SCREENS = (
    (
        ("pajenicko_picopad", _FIRST_START, 0, ""),
        ("pajenicko_picopad", "double", 260, ""),
    ),
    (
        ("pimoroni_picosystem", "storehouse", 0, "START choose:Puzzles DOWN A wait:1500"),
        ("pimoroni_picosystem", "double-tight", 200, "START choose:Cards"),
    ),
    (
        ("m5stack_cardputer", "double-tight", 60, ""),
        ("tinycircuits_thumby_color", "storehouse", 45, ""),
        ("hack_club_sprig", _FIRST_START, 0, "choose:Teach A wait:1500"),
        ("pybadge", "storehouse", 30, "START"),
    ),
)


class _Film(Handheld):
    def __init__(self, board: str, game: str, deal: int, assist: str = "guard") -> None:
        if game == _FIRST_START:
            super().__init__(board, first_run=True, seed=1)
        else:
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


def _challenge_map(board: str) -> Image.Image:
    """The map, once the first few challenges have been played by the hints."""
    with _Film(board, "storehouse", 3) as film:
        for _ in range(_WON_CHALLENGES):
            film.press("START choose:Challenges A")
            film.play(5000, filmed=False)
            film.press("START")
        film.press("START choose:Challenges")
        return pictures.image(film.frame(), film.model.width)


def _side_by_side(rows: list[list[Image.Image]]) -> Image.Image:
    """Each row is centred, on a clear ground."""
    width = max(sum(still.width + _GAP for still in row) - _GAP for row in rows)
    heights = [max(still.height for still in row) + _GAP for row in rows]
    sheet = Image.new("RGBA", (width, sum(heights) - _GAP))
    for index, row in enumerate(rows):
        x = (width + _GAP - sum(still.width + _GAP for still in row)) // 2
        for still in row:
            sheet.paste(still, (x, sum(heights[:index])))
            x += still.width + _GAP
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
    rows[1].append(_challenge_map("pimoroni_picosystem"))
    _doubled(_side_by_side(rows)).save(docs / "screens.png", optimize=True)


if __name__ == "__main__":
    main()
