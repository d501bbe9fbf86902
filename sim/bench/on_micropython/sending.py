"""What play sends to the panel, in percent of a frame. The input is how many deals of each game."""

import sys

from recorder import display
from rig import Rig

from storehouse.engine.rules import GAMES
from storehouse.play.settings import ANIMATION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


class _Metered(Rig):
    sent = largest = 0

    def step(self, elapsed: int = 10) -> None:
        before = self.app.screen
        super().step(elapsed)
        pixels = display.drawn()[0]
        self.sent += pixels
        if before is self.app.screen and type(before).__name__ in ("TableScreen", "Celebrating"):
            self.largest = max(self.largest, pixels)


def measure(app: "App") -> None:
    display.starting, display.counting = "", False
    rig, deals = _Metered(app), range(2, 2 + int(sys.stdin.read()))
    percent = 100 / (display.width * display.height)
    print("press", percent * max(_mean_press(rig, game, deals) for game in range(len(GAMES))))
    print("frame", percent * max(_largest_frame(rig, game) for game in range(len(GAMES))))
    print("idle", 2 * _idle_beyond_clock(rig))


def _mean_press(rig: _Metered, game: int, deals: range) -> float:
    """With animation off, up to the press that ends each game."""
    rig.set(ANIMATION, 0)
    sent = []
    for number in deals:
        rig.deal(GAMES[game], number)
        while button := rig.next_button():
            rig.sent = 0
            rig.press(button)
            sent.append(rig.sent)
        sent.pop()
    return sum(sent) / len(sent)


def _largest_frame(rig: _Metered, game: int) -> int:
    """Over a whole game and its celebration."""
    rig.set(ANIMATION, 1)
    rig.deal(GAMES[game], 4)
    rig.largest = 0
    rig.play_out()
    return rig.largest


def _idle_beyond_clock(rig: _Metered) -> int:
    """Pixels sent in 55 idle seconds, less the fewest that would change the clock's digits."""
    app = rig.app
    rig.deal(GAMES[0], 1)
    while not app.session.moves_made():  # the clock starts with the first move
        rig.press(rig.next_button())
    assert app.session.seconds == 0
    rig.sent = 0
    for _ in range(550):
        rig.step(100)
    ticks, bar = app.session.seconds, app.scene.bars.status
    assert ticks == 55
    return rig.sent - (ticks + ticks // 10) * bar.tile_width * bar.tile_height
