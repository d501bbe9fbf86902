"""Answers "Can I still win?" and "Could I have won?", and offers what follows from that."""

from storehouse.engine.advice import is_over
from storehouse.engine.solver import UNKNOWN, WIN
from storehouse.play.attempt import USED_SEARCH
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row
from storehouse.screens.table_actions import HINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.play.review import Finding
    from storehouse.screens.context import Context


class Verdict(Menu):
    def __init__(self, context: "Context", finding: "Finding") -> None:
        super().__init__(context)
        self._finding = finding
        session, table = self.session, self.session.table
        over = is_over(table)
        stay = Row("See the table" if over else "Play on", context.back_to_table)
        new_deal = Row("New deal", lambda: context.new_game(table.rules, table.redeal))
        more = []
        if finding.could_look_further:
            more = [Row("Keep looking", lambda: context.open(routes.can_i_win, True, replace=True))]

        if table.is_won():
            self.fill("Nothing left to do", "Every card is home.", [stay, new_deal])
            return
        session.note_help(USED_SEARCH)
        if finding.verdict == WIN:
            text = (
                "Take it a move at a time, or watch it played. A win that you watch is not counted."
            )
            rows = [stay, Row("Next winning move", self._next_move), Row("Show me", self._show_me)]
            self.fill("Yes, you can win", text, rows)
        elif finding.verdict == UNKNOWN:
            text = "No win was found, and no proof that there is none."
            self.fill("Not sure", text, [stay] + more)
        elif finding.never_winnable:
            session.note_unwinnable()
            text = "This deal could never be won, however you played."
            rows = [new_deal, stay] if over else [stay, new_deal]
            self.fill("No, you could not" if over else "No, this game is lost", text, rows)
        elif finding.won_at < 0:
            text = "No way to win was found earlier in this game."
            self.fill(
                "Not sure" if over else "No, this game is lost", text, [stay] + more + [new_deal]
            )
        else:
            rows = more + [stay, new_deal]
            if finding.won_at >= session.game.dropped:  # or undo cannot reach it
                rows = [
                    Row("Go back there", self._go_back),
                    Row("Show the better move", self._next_move),
                ] + rows
            self.fill(
                "Yes, you could have" if over else "No, this game is lost", self._when(), rows
            )

    def _when(self) -> str:
        finding = self._finding
        ago = self.session.moves_made() - finding.won_at
        text = (
            f"It could still be won {ago} move{'s' * (ago > 1)} ago, in pass {finding.won_in_pass}."
        )
        return text + (
            " Your next move lost it." if finding.is_exact else " No later win was found."
        )

    def _go_back(self) -> None:
        self.session.go_back_to(self._finding.won_at)
        self.context.back_to_table()

    def _next_move(self) -> None:
        self.session.go_back_to(self._finding.won_at)
        self.session.set_winning_line(self._finding.line)
        self.context.back_to_table(HINT)

    def _show_me(self) -> None:
        self.session.set_winning_line(self._finding.line)
        self.context.open(routes.show_me, replace=True)
