"""The list of challenges, each marked if it is won."""

from storehouse.display.tiles import STAR, TICK
from storehouse.play.challenges import COUNT, challenge
from storehouse.play.statistics import CLEAN
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


class Challenges(Menu):
    legend = b"<> page  $1 play  $2 back"

    def __init__(self, app: "App") -> None:
        session = app.session
        key = f"{chr(TICK)} won  {chr(STAR)} with no help"
        super().__init__(app, "Challenges", key, _Rows(app))
        # The one in hand, or else the first that is still to win.
        while self.row < COUNT - 1 and session.challenge_mark(self.row + 1):
            self.row += 1
        if session.challenge and not session.table.is_won():
            self.row = session.challenge - 1


class _Rows:
    """Makes a row when it is wanted, for all of them would not fit in the heap."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def __len__(self) -> int:
        return COUNT

    def __getitem__(self, index: int) -> Row:
        if index >= COUNT:
            raise IndexError
        app, number = self.app, index + 1
        mark = app.session.challenge_mark(number)
        return Row(
            f"{number} {challenge(number)[0].name}",
            lambda: _play(app, number),
            chr(STAR if mark == CLEAN else TICK) if mark else "",
        )


def _play(app: "App", number: int) -> None:
    rules, redeal, deal = challenge(number)
    app.new_game(rules, redeal, deal, number, ask=app.session.in_progress(rules))
