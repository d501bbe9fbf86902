"""What can be done with a puzzle: in its middle, at a dead end, when it is lost or solved."""

from storehouse.engine.advice import is_over
from storehouse.engine.solver import LOSS
from storehouse.hardware.roles import REPEAT, SELECT
from storehouse.play.lists import count_won, next_to_win
from storehouse.play.puzzles import PUZZLES
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row, link
from storehouse.screens.table_actions import HINT, UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.play.review import Finding
    from storehouse.screens.context import Context


class PuzzleMenu(Menu):
    """`finding` is from a hint's search that found no win from here."""

    def __init__(self, context: "Context", finding: "Finding | None") -> None:
        super().__init__(context)
        puzzle, solved = context.shown, self.session.solved
        number = self.session.puzzle_on_table()
        title, text = f"Puzzle {number}", ""
        undo = Row("Undo", lambda: context.back_to_table(UNDO))
        restart = Row("Restart this puzzle", lambda: context.play_puzzle(number, afresh=True))
        hint = Row("Hint", self._hint)
        if puzzle.table.is_won():
            following = next_to_win(solved, PUZZLES, number)
            title += " solved!"
            text = "" if following else "You have solved them all."
            rows = [Row("Next puzzle", lambda: context.play_puzzle(following), str(following))]
            rows = rows * (following > 0)
        elif finding:
            ago = puzzle.moves_made() - finding.won_at
            title = "No win from here" if finding.verdict == LOSS else "No win was found"
            text = f"It could still be won {ago} move{'s' * (ago > 1)} ago."
            rows = [Row("Go back there", lambda: self._go_back(finding)), restart]
        elif is_over(puzzle.table):
            title, text = "A dead end", "No card can move."
            rows = [undo, restart, hint]
        else:
            rows = [hint, undo] if context.handheld.has_undo_button else [undo, hint]
            rows.append(restart)
        rows.append(link(context, "Puzzles", routes.puzzles, f"{count_won(solved)} of {PUZZLES}"))
        rows.append(Row("Back to your game", lambda: context.resume_game(self.session.table.rules)))
        self.fill(title, text, rows)

    def press(self, press: int) -> None:
        if press & ~REPEAT == SELECT and is_over(self.context.shown.table):
            self.context.back_to_table(UNDO)
        else:
            super().press(press)

    def _hint(self) -> None:
        if self.context.shown.winning_move():
            self.context.back_to_table(HINT)
        else:
            self.context.open(routes.can_i_win, replace=True)

    def _go_back(self, finding: "Finding") -> None:
        self.context.shown.go_back_to(finding.won_at)
        self.context.back_to_table()
