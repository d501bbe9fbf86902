"""What must hold after anything that the masher does. Each raises AssertionError."""

from collections import Counter
from typing import TYPE_CHECKING

from storehouse.engine.cards import FACE
from storehouse.engine.moves import PILES
from storehouse.play.session import PLAYED, ROW, WINS

from ..virtual.device import Device

if TYPE_CHECKING:
    from storehouse.app import App


def running(device: Device) -> "App":
    assert device.app and not device.errors, "\n".join(device.console)
    return device.app


def check_cards(device: Device) -> None:
    session = running(device).session
    table, figures = session.table, session.statistics
    cards = Counter(
        table.card_at(pile, depth) & FACE
        for pile in range(PILES)
        for depth in range(table.size[pile])
    )
    assert len(cards) == 52 and set(cards.values()) == {table.rules.decks}, "a card is lost"
    counts = zip(figures[WINS::ROW], figures[PLAYED::ROW], strict=True)
    assert all(wins <= played for wins, played in counts), "more games are won than played"
    assert not device.drive.writable_by_board, "the computer could not write"


def check_scene(device: Device) -> None:
    """With the cards at rest, drawing the table from nothing must change nothing."""
    app = running(device)
    if app.at_table() and not app.busy():
        before, view, cursor = device.scene(), app.scene.table, app.table_screen.cursor
        view.forget()
        app.table_screen.draw()
        if not app.table_screen.dealer.over:
            view.mark(cursor.pile, cursor.move)
        assert view.flying.hidden and device.scene() == before, "the table is stale"


def check_pixels(device: Device) -> None:
    """What has been sent to the panel, a piece at a time, must equal a full repaint."""
    before = device.frame()
    assert device.display is not None
    device.display.repaint()
    assert device.frame() == before, "the panel differs from a full redraw"
