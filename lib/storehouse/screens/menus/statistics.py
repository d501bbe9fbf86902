"""The statistics, a page for each solitaire and redeal rule."""

from storehouse.engine.rules import GAMES, REDEALS
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row, link, time_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context


class Statistics(Menu):
    remembered = ("row", "shown")
    legend = b"<> game  $1 choose  $2 back"

    def __init__(self, context: "Context") -> None:
        rows = [Row("Done", context.back), link(context, "Reset all...", routes.reset_statistics)]
        super().__init__(context, text="\n" * 6, rows=rows)
        table = self.session.table
        self.shown = len(REDEALS) * table.rules.index + table.redeal

    def draw(self) -> None:
        rules, redeal = GAMES[self.shown // len(REDEALS)], self.shown % len(REDEALS)
        self.title, self.corner = rules.name, REDEALS[redeal]
        super().draw()
        figures, write = self.session.statistics.figures(rules, redeal), self.panel.write
        played, wins = figures.played, figures.wins
        score = f"best {figures.best_score}" if figures.best_score else "-"
        if figures.scored_deals:
            score = f"mean {figures.mean_score()}, {score}"
        write(0, "Played", str(played))
        write(1, "Won", f"{wins} ({percent(wins, played)}%)" if played else "0")
        write(2, "Unwinnable losses", str(figures.unwinnable))
        write(3, "Streak", f"{figures.streak}, best {figures.best_streak}")
        write(4, "Score", score)
        write(5, "Best time", time_text(figures.best_time) if figures.best_time else "-")
        write(6, "Fewest moves", str(figures.fewest_moves or "-"))

    def left_or_right(self, direction: int) -> None:
        self.shown = (self.shown + direction) % (len(REDEALS) * len(GAMES))
        self.draw()


class ResetStatistics(Menu):
    def __init__(self, context: "Context") -> None:
        def reset() -> None:
            context.session.reset_statistics()
            context.back()

        text = "The figures of every game go back to zero. Won challenges stay won."
        answers = [Row("No, keep them", context.back), Row("Yes, reset", reset)]
        super().__init__(context, "Reset statistics?", text, answers)


def percent(part: int, whole: int) -> int:
    """Rounded, but 0 only for none and 100 only for all."""
    rounded = round(part / whole * 100)
    return min(max(rounded, 1), 99) if 0 < part < whole else rounded
