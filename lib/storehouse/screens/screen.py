"""What every screen has."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


class Screen:
    rest = 0.005  # seconds between steps
    legend = b""
    can_wait = True  # whether news may take its place for a while, and it be made afresh
    row = 0  # the player's place in it, which the way back keeps

    def __init__(self, app: "App") -> None:
        self.app = app
        self.session = app.session
        self.bars = app.scene.bars
        self.panel = app.scene.panel

    def enter(self) -> None:
        """Draw it."""
        self.bars.set_legend(self.legend)

    def leave(self) -> None:
        """Put away whatever the next screen would not draw over."""

    def step(self, elapsed: int, hurry: bool) -> bool:
        """Return True while something moves. Presses wait till then, and set `hurry`."""
        return False

    def busy(self) -> bool:
        return False

    def press(self, press: int) -> None:
        """Act on a button, as in `hardware.roles`."""

    def pause(self, paused: bool) -> None:
        if paused:
            self.bars.say(b"Paused: press any button")
        else:
            self.bars.restore()
