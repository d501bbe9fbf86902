"""Answers "Can I still win?" and "Could I have won?", and offers what follows from that."""

from micropython import const

from storehouse.engine.advice import is_over
from storehouse.engine.solver import UNKNOWN, WIN
from storehouse.screens import routes
from storehouse.screens.errands import go_back
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from storehouse.app import App

NEVER = const(UNKNOWN + 1)  # beside the solver's verdicts: the deal itself is proved lost
_LONGER = const(10)


class Verdict(Menu):
    """After a loss, `won_at` is how many moves in it could last be won, or -1."""

    def __init__(
        self, app: "App", answer: int, effort: int, won_at: int, line: "array[int]"
    ) -> None:
        session = app.session
        table = session.table
        over = is_over(table)
        self._never = answer == NEVER
        if not table.is_won():
            session.note_help()

        stay = Row("See the table" if over else "Play on", app.back_to_table)
        new_deal = Row("New deal", lambda: app.new_game(table.rules, table.redeal))
        longer = Row("Keep looking", lambda: app.open(routes.can_i_win, _LONGER, replace=True))
        answers = [stay, new_deal]
        title = "No, this game is lost"
        if table.is_won():
            title, text = "You have won", "Every card is home."
        elif answer == WIN:
            title = "Yes, you can win"
            text = "There is a way. If you are shown any of it, the win is not counted."
            answers[1] = Row("Show me", lambda: app.open(routes.show_me, line, replace=True))
        elif answer == UNKNOWN:
            title, text = "Not sure", "No win was found, and no proof that there is none."
            answers = [stay, longer] if effort == 1 else [stay]
        elif answer == NEVER:
            title = "No, you could not" if over else title
            text = "This deal could never be won, however you played."
        elif won_at >= 0:
            moves = session.moves_made() - won_at
            title = "Yes, you could have" if over else title
            text = f"It could still be won {moves} move{'s' * (moves > 1)} ago."
            if won_at >= session.game.dropped:
                errand = go_back(won_at)
                answers.insert(0, Row("Go back there", lambda: app.back_to_table(errand)))
        else:
            title = "Not sure" if over else title
            text = "No way to win was found earlier in this game."
            if effort == 1:
                answers.insert(1, longer)
        super().__init__(app, title, text, answers)

    def step(self, elapsed: int, hurry: bool) -> bool:
        if self._never:  # noted once the answer is drawn, so that the player does not wait
            from storehouse.play.statistics import never_winnable

            self._never = False
            never_winnable(self.session)
        return False
