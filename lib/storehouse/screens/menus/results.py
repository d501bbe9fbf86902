"""The end of a game, with its score and any new record."""

from micropython import const

from storehouse.display.tiles import STAR, TICK
from storehouse.engine.solver import LOSS, THINKING
from storehouse.hardware.roles import REPEAT, SELECT
from storehouse.play.figures import figures
from storehouse.play.statistics import CLEAN, NEW_MOVES, NEW_SCORE, NEW_STREAK, NEW_TIME
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row, clock, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.engine.solver import Solver

_RECORDS = ((NEW_SCORE, "score"), (NEW_TIME, "time"), (NEW_MOVES, "moves"), (NEW_STREAK, "streak"))
_PATIENCE = const(400)  # positions that a press waits for; 999 deals in 1,000 need fewer


class Won(Menu):
    def __init__(self, app: "App", records: int) -> None:
        session = app.session
        table = session.table
        title = "You won!"
        text = f"{_score(app)}\n{session.moves_made()} moves in {clock(session.seconds)}"
        row = figures(session, table.rules, table.redeal)
        if session.was_shown():
            title = "Solved"
            text = _score(app) + "\nA game that you were shown is not counted as a win."
        elif row.wins:
            text += f"\nBest time: {clock(row.best_time)}\nWins in a row: {row.streak}"
        answers = [_new_deal(app), _again(app, "Play this deal again")]
        if session.challenge:
            answers[0] = link(app, "Challenges", routes.challenges)
            if not session.was_shown():
                title = f"Challenge {session.challenge} won!"
                self.heading = chr(
                    STAR if session.challenge_mark(session.challenge) == CLEAN else TICK
                )
        answers.append(link(app, "Statistics", routes.statistics))
        super().__init__(app, title, text + _news(records), answers)


class Lost(Menu):
    """Undo is marked, so that a stray press throws nothing away.

    Once it is drawn, the deal is searched, in a game whose deals can be proved lost.
    """

    legend = b"$1 choose  $2 see the table"

    def __init__(self, app: "App", records: int) -> None:
        table = app.session.table
        self._table_screen = app.table_screen
        self._solver: Solver | None = None
        self._searching = table.rules.plays_are_safe
        answers = [
            Row("Undo", self._undo),
            _again(app, "Retry this deal"),
            _new_deal(app),
            link(app, "Could I have won?", routes.can_i_win(1)),
        ]
        text = f"{_score(app)}{_news(records)}"
        self._first = text.count("\n") + 1
        super().__init__(
            app, "No moves left", text + "\nThe last pass is over, and no card fits.", answers
        )

    def step(self, elapsed: int, hurry: bool) -> bool:
        if not self._searching:
            return False
        solver, table = self._solver, self.session.table
        if solver is None:
            from storehouse.engine.solver import Solver

            solver = self._solver = Solver()
            solver.table.deal(table.rules, table.redeal, table.number)
            solver.start()
            self.rest = 0.001
        elif solver.step() != THINKING:
            self._searching = False
            self._solver = None
            self.rest = Menu.rest
            if solver.verdict == LOSS:
                from storehouse.play.statistics import never_winnable

                never_winnable(self.session)
                self.app.save_soon()
                self.panel.write(self._first, "Not your fault: this deal")
                self.panel.write(self._first + 1, "could never be won.")
        return solver.positions < _PATIENCE

    def busy(self) -> bool:
        return self._searching

    def press(self, press: int) -> None:
        if press & ~REPEAT == SELECT:
            self._undo()
        else:
            super().press(press)

    def _undo(self) -> None:
        self.app.back_to_table()
        self._table_screen.undo()


def _score(app: "App") -> str:
    session = app.session
    return f"Score: {session.score()} of {sum(session.table.size)} home"


def _news(records: int) -> str:
    names = [name for record, name in _RECORDS if records & record]
    return "\nNew record: " + ", ".join(names) + "!" if names else ""


def _new_deal(app: "App") -> Row:
    table = app.session.table
    return Row("New deal", lambda: app.new_game(table.rules, table.redeal))


def _again(app: "App", name: str) -> Row:
    table, challenge = app.session.table, app.session.challenge
    return Row(name, lambda: app.new_game(table.rules, table.redeal, table.number, challenge))
