"""The end of a won game, with its figures and any new record."""

from storehouse.display.tiles import STAR, TICK
from storehouse.play.figures import figures
from storehouse.play.statistics import CLEAN, NEW_MOVES, NEW_SCORE, NEW_STREAK, NEW_TIME
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row, clock, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App

_RECORDS = ((NEW_SCORE, "score"), (NEW_TIME, "time"), (NEW_MOVES, "moves"), (NEW_STREAK, "streak"))


class Won(Menu):
    def __init__(self, app: "App", records: int) -> None:
        session = app.session
        table = session.table
        title, score = "You won!", f"Score: {session.score()} of {session.score()} home"
        text = f"{score}\n{session.moves_made()} moves in {clock(session.seconds)}"
        row = figures(session, table.rules, table.redeal)
        if session.was_shown():
            title = "Solved"
            text = score + "\nA game that you were shown is not counted as a win."
        elif row.wins:
            text += f"\nBest time: {clock(row.best_time)}\nWins in a row: {row.streak}"

        def again() -> None:
            app.new_game(table.rules, table.redeal, table.number, app.session.challenge)

        answers = [
            Row("New deal", lambda: app.new_game(table.rules, table.redeal)),
            Row("Play this deal again", again),
        ]
        if session.challenge:
            answers[0] = link(app, "Challenges", routes.challenges)
            if not session.was_shown():
                title = f"Challenge {session.challenge} won!"
                self.heading = chr(
                    STAR if session.challenge_mark(session.challenge) == CLEAN else TICK
                )
        answers.append(link(app, "Statistics", routes.statistics))
        if records:
            names = [name for record, name in _RECORDS if records & record]
            text += "\nNew record: " + ", ".join(names) + "!"
        super().__init__(app, title, text, answers)
