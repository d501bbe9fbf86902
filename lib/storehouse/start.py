"""Builds the game's parts, and restores the last save into them."""

from storehouse import loader
from storehouse.display.scene import Scene
from storehouse.engine.rules import GAMES, SHUFFLE
from storehouse.play.session import Session
from storehouse.saves.autosave import Autosave
from storehouse.saves.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.hardware.handheld import Handheld


def build(handheld: "Handheld", restore_level: int, can_quit: bool) -> "App":
    """The game, ready for its first step."""
    store = _open_store(handheld)
    loader.unload_unused()
    scene = Scene(handheld.display, handheld.labels)
    session = Session()
    resumed = _load(store, session, restore_level)
    if not resumed:
        session.deal(GAMES[0], SHUFFLE, handheld.random_deal())
    scene.set_game(session.table.rules)
    loader.finish_start_up()

    from storehouse.app import App
    from storehouse.housekeeping import power_warning
    from storehouse.screens import routes

    autosave = Autosave(session, store, power_warning(scene))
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


def _open_store(handheld: "Handheld") -> Store:
    """A separate function, because a local variable would keep the board table in the heap."""
    from storehouse.hardware.detect import find_board

    board = find_board()
    store = Store(board)
    if board.flash_cache:
        from storehouse.saves.flash_cache import claim_cache

        claim_cache(store, lambda risky: _warn(handheld) if risky else None)
    return store


def _load(store: Store, session: Session, restore_level: int) -> bool:
    from storehouse.saves.storage import load

    return load(store, session, restore_level)


def _warn(handheld: "Handheld") -> None:
    from storehouse.display.page import show_page

    show_page(handheld.display, "Setting up: keep the power on", "")
