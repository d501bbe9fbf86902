"""Records the README's pictures from real play on the simulator. `make demo` runs it."""

from storehouse.engine.hints import hint
from storehouse.play.settings import ASSIST, QUICK

from ..bench.player import button_towards
from ..common import paths
from ..virtual import pictures as images
from ..virtual.device import Device
from ..virtual.models import MODELS

_FRAME = 40  # milliseconds


class _Film(Device):
    def __init__(self, board: str) -> None:
        super().__init__(MODELS[board], seed=1)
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

    def deal(self, game: int, number: int) -> None:
        assert self.app is not None
        self.app.new_game(self.rules(game), 0, number)
        self.settle()


def _doubled(device: Device) -> bytes:
    """A browser would blur the picture in enlarging it."""
    frame, stride = device.frame(), 4 * device.model.width
    wide = b"".join(2 * frame[at : at + 2] for at in range(0, len(frame), 2))
    return b"".join(2 * wide[at : at + stride] for at in range(0, len(wide), stride))


def main() -> None:
    docs = paths.TOP / "docs"
    with _Film("pajenicko_picopad") as film:
        assert film.app is not None
        film.app.session.settings[ASSIST] = QUICK
        film.deal(0, 3)
        film.film(1000)
        film.play(1000, filmed=True)
        film.film(2000)
        (docs / "play.gif").write_bytes(images.gif(film.frames, film.model.width))
    with _Film("pybadge") as still:
        still.deal(1, 1)
        still.play(150, filmed=False)
        (docs / "double.png").write_bytes(images.png(_doubled(still), 2 * still.model.width))


if __name__ == "__main__":
    main()
