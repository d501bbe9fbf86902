"""Builds the game's parts, and restores the last save into them."""

from storehouse.app import App
from storehouse.display.scene import Scene
from storehouse.engine.rules import GAMES, SHUFFLE
from storehouse.hardware.detect import find_board
from storehouse.housekeeping import power_warning
from storehouse.play.session import Session
from storehouse.saves.autosave import Autosave
from storehouse.saves.store import Store
from storehouse.screens import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.hardware.handheld import Handheld


def build(handheld: "Handheld", restore_level: int, can_quit: bool) -> App:
    """The game, ready for its first step."""
    board = find_board()
    store = Store(board)
    if board.flash_cache:
        from storehouse.saves.flash_cache import claim_cache

        claim_cache(board, store, lambda risky: _warn(handheld) if risky else None)
    scene = Scene(handheld.display, handheld.labels)
    session = Session()
    resumed = store.load(session, restore_level)
    if not resumed:
        session.deal(GAMES[0], SHUFFLE, handheld.random_deal())
    scene.set_game(session.table.rules)
    autosave = Autosave(session, store, board, power_warning(scene))
    app = App(handheld, scene, session, autosave, can_quit)

    if store.newer:
        autosave.suspend()
        scene.show_table(session.table, session.stock_is_open())
        app.context.open(routes.newer_save)
    elif store.found:
        app.context.begin_game(dealt=not resumed)
    else:
        app.context.open(routes.welcome)
    return app


def _warn(handheld: "Handheld") -> None:
    from storehouse.display.page import show_page

    show_page(handheld.display, "Setting up: keep the power on", "")
