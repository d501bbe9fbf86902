"""A session's statistics and settings, as JSON gives them."""

from collections.abc import Iterable

from storehouse.engine.rules import REDEALS, Rules
from storehouse.play.figures import figures
from storehouse.play.session import Session
from storehouse.play.settings import SETTINGS

Statistics = dict[str, dict[str, dict[str, float | None]]]

_FIGURES = (
    "played", "wins", "unwinnable", "streak", "best_streak",
    "best_time", "fewest_moves", "best_score", "mean_score",
)  # fmt: skip


def statistics(session: Session, games: Iterable[Rules]) -> Statistics:
    """By game and then by redeal rule."""
    return {
        rules.key: {name: _row(session, rules, redeal) for redeal, name in enumerate(REDEALS)}
        for rules in games
    }


def settings(session: Session) -> dict[str, str]:
    """Each value as the menu words it, under a name such as `open_stock`."""
    return {
        setting.name.lower().replace(" ", "_"): setting.values[value]
        for setting, value in zip(SETTINGS, session.settings, strict=True)
    }


def _row(session: Session, rules: Rules, redeal: int) -> dict[str, float | None]:
    row = figures(session, rules, redeal)
    return {name: None if getattr(row, name) < 0 else getattr(row, name) for name in _FIGURES}
