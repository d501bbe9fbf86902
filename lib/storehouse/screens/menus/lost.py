"""The end of a lost game, with its score."""

from micropython import const

from storehouse.engine.solver import LOSS, THINKING
from storehouse.hardware.roles import REPEAT, SELECT
from storehouse.screens import routes
from storehouse.screens.errands import undo
from storehouse.screens.menu import Menu, Row, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.engine.solver import Solver

_PATIENCE = const(400)  # positions that a press waits for; 999 deals in 1,000 need fewer


class Lost(Menu):
    """Undo is marked, so that a stray press throws nothing away.

    Once it is drawn, the deal is searched, in a game whose deals can be proved lost.
    """

    legend = b"$1 choose  $2 see the table"

    def __init__(self, app: "App", records: int) -> None:
        table = app.session.table
        self._solver: Solver | None = None
        self._searching = table.rules.plays_are_safe

        def again() -> None:
            app.new_game(table.rules, table.redeal, table.number, app.session.challenge)

        answers = [
            Row("Undo", self._undo),
            Row("Retry this deal", again),
            Row("New deal", lambda: app.new_game(table.rules, table.redeal)),
            link(app, "Could I have won?", routes.can_i_win),
        ]
        text = f"Score: {app.session.score()} of {sum(table.size)} home"
        if records:  # a loss can break no other
            text += "\nNew record: score!"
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
        self.app.back_to_table(undo)
