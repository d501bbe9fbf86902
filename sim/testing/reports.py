"""A session's statistics and settings, as JSON gives them."""

from collections.abc import Iterable

from storehouse.engine.rules import REDEALS, Rules
from storehouse.play.session import Session
from storehouse.play.settings import SETTINGS

Statistics = dict[str, dict[str, dict[str, float | None]]]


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
    figures = session.statistics.figures(rules, redeal)
    return {
        "played": figures.played,
        "wins": figures.wins,
        "unwinnable": figures.unwinnable,
        "streak": figures.streak,
        "best_streak": figures.best_streak,
        "best_time": figures.best_time or None,
        "fewest_moves": figures.fewest_moves or None,
        "best_score": figures.best_score or None,
        "mean_score": figures.mean_score() or None,
    }
