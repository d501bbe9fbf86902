"""What must hold after anything that the masher does. Each raises AssertionError."""

from collections import Counter
from copy import copy
from itertools import zip_longest
from typing import TYPE_CHECKING

from storehouse.engine.advice import is_over
from storehouse.engine.cards import FACE
from storehouse.engine.moves import PILES
from storehouse.play.attempt import PRACTICE, UNTOUCHED, WON

from ..virtual.device import Device

if TYPE_CHECKING:
    from storehouse.app import App


def running(device: Device) -> "App":
    assert device.app and not device.errors, "\n".join(device.console)
    return device.app


def check_cards(device: Device) -> None:
    table = running(device).context.shown.table
    cards = Counter(
        table.card_at(pile, depth) & FACE
        for pile in range(PILES)
        for depth in range(table.size[pile])
    )
    assert len(cards) == 52 and set(cards.values()) == {table.rules.decks}, "a card is lost"
    assert not device.drive.writable_by_board, "the computer could not write"


class StatisticsCheck:
    """Notes the statistics as they stand, so that `after` can hold what changed to their rule."""

    def __init__(self, device: Device) -> None:
        self._session = session = running(device).session
        self._attempt, self._standing = session.attempt, session.attempt.standing
        self._rows, self._marks = session.statistics.rows, session.statistics.marks
        self._solved = session.solved
        self._figures = copy(session.statistics.figures(session.table.rules, session.table.redeal))

    def after(self, device: Device) -> None:
        session = running(device).session
        statistics = session.statistics
        for row in statistics.rows:
            assert min(row.numbers()) >= 0, "a figure is negative"
            assert row.streak <= row.best_streak <= row.wins, "a streak has more than the wins"
            assert row.wins + row.unwinnable <= row.played, "more games ended than were played"
            assert row.scored_deals <= row.played, "more games were scored than played"
        if session is not self._session:  # the power went, and the latest changes may be lost
            return
        marks = zip_longest(self._marks, statistics.marks, fillvalue=0)
        assert all(then <= now for then, now in marks), "a challenge lost its mark"
        ticks = zip_longest(self._solved, session.solved, fillvalue=0)
        assert all(then <= now for then, now in ticks), "a puzzle lost its tick"
        if session.attempt is not self._attempt or statistics.rows is not self._rows:
            return  # there is another deal on the table, or the statistics were reset
        then, now = self._figures, statistics.figures(session.table.rules, session.table.redeal)
        if self._standing == PRACTICE:
            assert now.numbers() == then.numbers(), "practice changed a figure"
        assert 0 <= now.played - then.played <= (self._standing == UNTOUCHED), "played twice"
        assert 0 <= now.wins - then.wins <= (self._standing != WON), "won twice"
        assert now.streak >= then.streak, "a streak ended before its deal was left"


def check_scene(device: Device) -> None:
    """With the cards at rest, drawing the table from nothing must change nothing."""
    app = running(device)
    if app.navigator.at_table() and not app.busy():
        before, view, cursor = device.scene(), app.scene.table, app.context.cursor
        view.forget()
        shown = app.context.shown
        app.scene.show_table(shown.table, shown.stock_is_open())
        if not is_over(shown.table):
            view.mark(cursor.pile, cursor.move, cursor.choices > 1)
        assert view.flying.hidden and device.scene() == before, "the table is stale"


def check_pixels(device: Device) -> None:
    """What has been sent to the panel, a piece at a time, must equal a full repaint."""
    while running(device).navigator.is_changing():  # nothing is drawn between two screens
        device.wait(1)
    before = device.frame()
    assert device.display is not None
    device.display.repaint()
    assert device.frame() == before, "the panel differs from a full redraw"
