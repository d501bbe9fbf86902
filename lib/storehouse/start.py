"""From power-on to the first screen. It runs once and is not kept."""

import sys

from storehouse import late
from storehouse.display.title import show_title
from storehouse.hardware.startup import any_display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.hardware.handheld import Handheld

# Loaded for the title, and wanted again for the table.
_ART = ["storehouse.display.geometry", "storehouse.display.sheets"]


def open_board() -> "Handheld":
    """Put the title picture up before anything else is loaded, then open the hardware."""
    display = any_display()
    if display:
        show_title(display)
    from storehouse.hardware.detect import find_board, open_handheld

    handheld = open_handheld(find_board())
    if not display:  # the owner's file has just opened it
        show_title(handheld.display)
    return handheld


def build(handheld: "Handheld", kept: "list[str]", quit: bool) -> "App":
    """`kept` names the modules that must outlive the game."""
    from storehouse.hardware.detect import find_board

    board = find_board()
    if board.flash_cache:
        from storehouse.saves.flash_cache import claim_cache

        claim_cache(board, lambda: _warn(handheld))
    late.drop(kept + _ART)
    from storehouse.app import App

    app = App(handheld, board, [name for name in sys.modules if name not in _ART], quit)
    # There is only ever one of each of these, so the code that made them can go.
    scene = app.scene
    for part in (app, app.autosave, scene, scene.panel, scene.bars):
        type(part).__init__ = None  # type: ignore[misc]
    for other in (handheld, handheld.buttons, handheld.sound):
        type(other).__init__ = None  # type: ignore[misc]
    return app


def resume(app: "App", restore: int) -> None:
    """Load the last save, or as much of it as `restore` says, and draw the first screen."""
    from storehouse.engine.rules import GAMES, SHUFFLE
    from storehouse.screens import routes

    autosave = app.autosave
    resumed = autosave.load(restore)
    late.drop(app.resident + _ART)
    if not resumed:
        app.session.deal(GAMES[0], SHUFFLE, app.handheld.random_deal())
    app.apply_settings()
    app.table_screen.lay_table(dealt=not resumed)
    late.drop(app.resident)
    if not autosave.allowed:
        app.open(routes.newer_save)
    elif not autosave.found:
        app.open(routes.welcome)
    app.step(0)
    autosave.prepare()


def _warn(handheld: "Handheld") -> None:
    from storehouse.display.page import show_page

    show_page(handheld.display, "Setting up: keep the power on", "")
