"""The player's figures, and the marks of their challenges. `scoring` does the counting."""

from micropython import const

from storehouse.engine.rules import GAMES, REDEALS, Rules

RECENT_DEALS = const(40)
RECENT_SIZE = const(4)  # bytes for each


class Figures:
    """One solitaire's statistics under one redeal rule.

    The best time and the fewest moves are of wins that were played from the deal, or else 0.
    """

    # Saves hold them in this order, so a new one goes at the end.
    NAMES = (
        "played", "wins", "streak", "best_streak", "best_time", "fewest_moves",
        "best_score", "scored_deals", "score_sum", "unwinnable",
    )  # fmt: skip

    def __init__(self) -> None:
        self.played = self.wins = self.unwinnable = 0
        self.streak = self.best_streak = 0
        self.best_time = self.fewest_moves = 0
        self.best_score = self.scored_deals = self.score_sum = 0

    def numbers(self) -> "list[int]":
        return [getattr(self, name) for name in self.NAMES]

    def mean_score(self) -> int:
        """0 if no deal has been scored. Version 1.0 counted wins but kept no scores."""
        return (self.score_sum + self.scored_deals // 2) // (self.scored_deals or 1)


class Statistics:
    """`marks` are the challenges'. `recent` ends with the deal that was left last."""

    def __init__(self, counts: bool = True) -> None:
        """Unless it `counts`, every game shares one row, which nobody reads."""
        self.marks = b""
        self.recent = b""
        self.rows = [Figures()] * (len(GAMES) * len(REDEALS))
        if counts:
            self.reset()

    def reset(self) -> None:
        """Zero every figure. The challenges keep their marks."""
        self.rows = [Figures() for _ in self.rows]

    def figures(self, rules: Rules, redeal: int) -> Figures:
        return self.rows[rules.index * len(REDEALS) + redeal]
