"""The end of a won game: its figures, any new record, and where to go next."""

from storehouse.display.tiles import STAR, TICK
from storehouse.play.attempt import PRACTICE
from storehouse.play.challenges import CHALLENGES, challenge
from storehouse.play.lists import STARRED, count_won, mark_of, next_to_win
from storehouse.play.scoring import NEW_MOVES, NEW_STREAK, NEW_TIME
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row, link, time_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context

_RECORDS = ((NEW_TIME, "time"), (NEW_MOVES, "moves"), (NEW_STREAK, "streak"))


class Won(Menu):
    def __init__(self, context: "Context", records: int) -> None:
        super().__init__(context)
        session, table, statistics = self.session, self.session.table, self.session.statistics
        number = session.attempt.challenge
        again = Row(
            "Play this deal again",
            lambda: context.new_game(table.rules, table.redeal, table.number),
        )
        rows = [
            Row("New deal", lambda: context.new_game(table.rules, table.redeal)),
            link(
                context,
                "Challenges",
                routes.challenges,
                f"{count_won(statistics.marks)} of {CHALLENGES}",
            ),
            again,
            link(context, "Statistics", routes.statistics),
        ]
        if session.was_shown():
            if number:
                rows.insert(0, rows.pop(rows.index(again)))
            self.fill("Solved", "A game that you were shown is not counted as a win.", rows)
            return
        title = "You won!"
        if number:
            title = f"Challenge {number} won!"
            self.corner = chr(STAR if mark_of(statistics.marks, number) == STARRED else TICK)
            following = next_to_win(statistics.marks, CHALLENGES, number)
            if following:
                rows[0] = Row("Next challenge", lambda: self._play(following), str(following))
        self.fill(title, self._summary(records), rows)

    def _summary(self, records: int) -> str:
        session, table = self.session, self.session.table
        figures = session.statistics.figures(table.rules, table.redeal)
        text = f"{session.moves_made()} moves in {time_text(session.attempt.seconds)}"
        if session.attempt.standing == PRACTICE:
            return text + "\nYou have had this deal before, so the statistics leave it out."
        if figures.wins:
            text += f"\nBest time: {time_text(figures.best_time)}\nWins in a row: {figures.streak}"
        names = [name for record, name in _RECORDS if records & record]
        if names:
            text += "\nNew record: " + ", ".join(names) + "!"
        return text

    def _play(self, number: int) -> None:
        rules, redeal, deal, _ = challenge(number)
        self.context.ask_for_game(rules, redeal, deal, number)
