"""The statistics, a page for each game and redeal rule."""

from storehouse.engine.rules import GAMES, REDEALS
from storehouse.play.figures import figures
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row, clock, link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


class Statistics(Menu):
    legend = b"<> game  $1 reset  $2 back"

    def __init__(self, app: "App") -> None:
        table = app.session.table
        self._page = len(REDEALS) * table.rules.index + table.redeal
        answers = [link(app, "Reset all...", routes.reset_statistics)]
        super().__init__(app, table.rules.name, "\n" * 6, answers)

    def draw(self) -> None:
        rules, redeal = GAMES[self._page // len(REDEALS)], self._page % len(REDEALS)
        self.title, self.heading = rules.name, REDEALS[redeal]
        super().draw()
        row, write = figures(self.session, rules, redeal), self.panel.write
        played, wins = row.played, row.wins
        write(0, "Played", str(played))
        write(1, "Won", f"{wins} ({round(wins / played * 100)}%)" if played else "0")
        write(2, "Unwinnable losses", str(row.unwinnable))
        write(3, "Streak", f"{row.streak}, best {row.best_streak}")
        scored = row.best_score >= 0
        write(4, "Score", f"mean {row.mean_score}, best {row.best_score}" if scored else "-")
        write(5, "Best time", clock(row.best_time) if row.best_time >= 0 else "-")
        write(6, "Fewest moves", str(row.fewest_moves) if row.fewest_moves >= 0 else "-")

    def across(self, direction: int) -> None:
        self._page = (self._page + direction) % (len(REDEALS) * len(GAMES))
        self.draw()


class Reset(Menu):
    def __init__(self, app: "App") -> None:
        def yes() -> None:
            from storehouse.play.statistics import reset

            reset(app.session)
            app.back()

        answers = [Row("No, keep them", app.back), Row("Yes, reset", yes)]
        text = "The figures of every game go back to zero. Won challenges stay won."
        super().__init__(app, "Reset statistics?", text, answers)
