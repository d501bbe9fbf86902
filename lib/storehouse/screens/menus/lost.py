"""The end of a lost game: its score, and whether there is any point in trying again."""

from micropython import const

from storehouse.engine.solver import LOSS, THINKING
from storehouse.hardware.roles import REPEAT, SELECT, A
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row
from storehouse.screens.table_actions import UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.solver import Solver
    from storehouse.screens.context import Context

_PATIENCE = const(400)  # positions that the screen waits for; 999 deals in 1,000 need fewer


class Lost(Menu):
    """With a `solver`, a search first tells whether the deal could ever have been won."""

    legend = b"$1 choose  $2 see the table"

    def __init__(self, context: "Context", records: int, solver: "Solver | None") -> None:
        super().__init__(context)
        table = self.session.table
        self._best_score = records > 0  # a loss can break no other record
        self._solver = solver
        self._drawn = False
        if solver:
            solver.table.deal(table.rules, table.redeal, table.number)
            solver.start()
            self.rest = 0.001
        self._set_choices()

    def enter(self) -> None:
        self._drawn = self._solver is None or self._solver.positions >= _PATIENCE
        if self._drawn:
            super().enter()

    def step(self, elapsed: int, hurry: bool) -> bool:
        solver = self._solver
        if solver is None:
            return False
        if solver.step() != THINKING:
            self._solver = None
            self.rest = Menu.rest
        if solver.verdict == LOSS:
            self.session.note_unwinnable()
            self._set_choices()
            # Drop an A that was pressed before this menu appeared.
            if self.context.handheld.buttons.waiting == A:
                self.context.handheld.buttons.take()
        if solver.verdict == LOSS or not self._drawn:
            self.enter()
        return not self._drawn

    def busy(self) -> bool:
        return self._solver is not None

    def press(self, press: int) -> None:
        if press & ~REPEAT == SELECT:
            self._undo()
        else:
            super().press(press)

    def _set_choices(self) -> None:
        context, table = self.context, self.session.table
        rules, redeal = table.rules, table.redeal
        new_deal = Row("New deal", lambda: context.new_game(rules, redeal))
        undo = Row("Undo", self._undo)
        text = f"Score: {self.session.score()} of {sum(table.size)} home\n"
        if self.session.attempt.unwinnable:
            text += "Not your fault: this deal could never be won."
            rows = [new_deal, Row("Find a winnable deal", self._find_winnable), undo]
        else:
            text += "Your best score yet." if self._best_score else ""
            text = text.strip() + "\nThe last pass is over, and no card fits."
            rows = [
                undo,  # first, so that a stray press throws nothing away
                Row("Could I have won?", lambda: context.open(routes.can_i_win, replace=True)),
                Row("Retry this deal", lambda: context.new_game(rules, redeal, table.number)),
                new_deal,
            ]
        self.fill("No moves left", text, rows)

    def _find_winnable(self) -> None:
        table = self.session.table
        self.context.open(routes.winnable_deal, table.rules, table.redeal, replace=True)

    def _undo(self) -> None:
        self.context.back_to_table(UNDO)
