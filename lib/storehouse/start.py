"""Builds the game's parts, and restores the last save into them."""

from storehouse.app import App
from storehouse.display.geometry import Frame
from storehouse.display.sheets import Art
from storehouse.engine.rules import GAMES, SHUFFLE
from storehouse.play.settings import known_settings
from storehouse.saves.loading import load_save
from storehouse.saves.restore_level import EVERYTHING, WITHOUT_GAME
from storehouse.screens import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.hardware.handheld import Handheld


def build(handheld: "Handheld", restore_level: int, can_quit: bool) -> App:
    """The game, ready for its first step."""
    if handheld.flash_layout.flash_cache:
        from storehouse.saves.flash_cache import claim_cache

        claim_cache(handheld.flash_layout, lambda risky: _warn(handheld) if risky else None)
    art = Art(Frame(handheld.display.width, handheld.display.height))
    app = App(handheld, art, known_settings(), can_quit)
    store, session = app.store, app.session
    dealt = not load_save(store, session, restore_level) or restore_level >= WITHOUT_GAME
    if dealt:
        rules = GAMES[max(restore_level - WITHOUT_GAME, 0)]
        session.deal(rules, SHUFFLE, handheld.random_deal())
    if restore_level != EVERYTHING:
        session.mark_unsaved()  # or the next start would bring back what crashed
    app.context.apply_settings()
    if store.newer or store.restored:
        app.autosave.suspend()
        app.context.open(routes.newer_save)
    elif store.found:
        app.context.begin_game(dealt)
    else:
        app.context.open(routes.welcome)
    return app


def _warn(handheld: "Handheld") -> None:
    from storehouse.display.page import show_page

    show_page(handheld.display, "Setting up: keep the power on", "")
