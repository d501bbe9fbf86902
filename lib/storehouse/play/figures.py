"""Reads the statistics, for the screens that show them. `statistics` does the counting."""

from storehouse.engine.rules import Rules
from storehouse.play.session import (
    BEST_SCORE,
    BEST_STREAK,
    BEST_TIME,
    FEWEST_MOVES,
    PLAYED,
    ROW,
    SCORES,
    SCORES_SUM,
    STREAK,
    UNWINNABLE,
    WINS,
    Session,
)


class Figures:
    """One game's statistics under one redeal rule. -1 stands where there is none yet."""

    def __init__(self, numbers: "list[int]") -> None:
        scores = numbers[SCORES]
        self.played = numbers[PLAYED]
        self.wins = numbers[WINS]
        self.streak = numbers[STREAK]
        self.best_streak = numbers[BEST_STREAK]
        self.best_time = numbers[BEST_TIME] if self.wins else -1
        self.fewest_moves = numbers[FEWEST_MOVES] if self.wins else -1
        self.best_score = numbers[BEST_SCORE] or -1
        self.mean_score = (numbers[SCORES_SUM] + scores // 2) // scores if scores else -1
        self.unwinnable = numbers[UNWINNABLE]


def figures(session: Session, rules: Rules, redeal: int) -> Figures:
    row = session.row_of(rules, redeal)
    return Figures(list(session.statistics[row : row + ROW]))
