"""The end of a won game: its figures, any new record or star, and where to go next."""

from storehouse.display.tiles import STAR, TICK
from storehouse.play.attempt import PRACTICE, USED_HINT, USED_SEARCH, USED_UNDO
from storehouse.play.challenges import CHALLENGES
from storehouse.play.lists import STARRED, count_won, mark_of, next_to_win
from storehouse.play.puzzles import PUZZLES
from storehouse.play.scoring import NEW_MOVES, NEW_STREAK, NEW_TIME
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row, link, time_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context

_RECORDS = ((NEW_TIME, "time"), (NEW_MOVES, "moves"), (NEW_STREAK, "streak"))
_HELP = ((USED_SEARCH, "searched"), (USED_HINT, "had a hint"), (USED_UNDO, "used undo"))


class Won(Menu):
    def __init__(self, context: "Context", records: int) -> None:
        super().__init__(context)
        session, table, marks = self.session, self.session.table, self.session.statistics.marks
        number = session.attempt.challenge
        again = Row(
            "Play this deal again",
            lambda: context.new_game(table.rules, table.redeal, table.number),
        )
        rows = [
            Row("New deal", lambda: context.new_game(table.rules, table.redeal)),
            link(context, "Puzzles", routes.puzzles, f"{count_won(session.solved)} of {PUZZLES}"),
            link(context, "Challenges", routes.challenges, f"{count_won(marks)} of {CHALLENGES}"),
            again,
            link(context, "Statistics", routes.statistics),
        ]
        if session.was_shown():
            text = "A game that you were shown is not counted as a win"
            if number:
                rows.insert(0, rows.pop(rows.index(again)))
                text += ", and earns no star"
            self.fill("Solved", text + ".", rows)
            return
        title = "You won!"
        if number:
            title = f"Challenge {number} won!"
            self.corner = chr(STAR if mark_of(marks, number) == STARRED else TICK)
            following = next_to_win(marks, CHALLENGES, number)
            if following:
                rows[0] = Row(
                    "Next challenge", lambda: context.play_challenge(following), str(following)
                )
        self.fill(title, "\n".join(self._summary(records)), rows)

    def _summary(self, records: int) -> "list[str]":
        session, table, attempt = self.session, self.session.table, self.session.attempt
        figures = session.statistics.figures(table.rules, table.redeal)
        lines = [f"{session.moves_made()} moves in {time_text(attempt.seconds)}"]
        if attempt.challenge:
            reasons = [words for kind, words in _HELP if attempt.help & kind] + ["had help"]
            lines.append("No star: you " + reasons[0] if attempt.help else "No help, so a star!")
        if attempt.standing == PRACTICE:
            return lines + ["Played before, so the statistics leave it out."]
        if figures.best_time:
            lines.append(f"Best {time_text(figures.best_time)}, {figures.streak} in a row")
        names = [name for record, name in _RECORDS if records & record]
        if len(names) == len(_RECORDS):
            lines.append("Three new records!")
        elif names:
            lines.append("New record: " + ", ".join(names))
        elif not attempt.challenge and sum([row.wins for row in session.statistics.rows]) == 1:
            lines.append("Your first win! Now try a puzzle or a challenge.")
        return lines
