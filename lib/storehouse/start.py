"""From power-on to the first screen. It runs once and is not kept."""

import gc
import sys

from micropython import const

from storehouse import late
from storehouse.display.title import show_title
from storehouse.hardware.startup import any_display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from storehouse.app import App
    from storehouse.display.scene import Scene
    from storehouse.engine.table import Table
    from storehouse.hardware.handheld import Handheld
    from storehouse.saves.autosave import Autosave

_ROOMY = const(52_000)  # bytes free, once the save is read
# Loaded for the title, and wanted again for the table.
_ART = ["storehouse.display.geometry", "storehouse.display.sheets"]
# Loaded to resume a game, and wanted again to change the solitaire.
_CHANGING = [
    "storehouse.display.laying", "storehouse.display.layout",
    "storehouse.play.packing", "storehouse.play.unpacking",
]  # fmt: skip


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


def build(
    handheld: "Handheld", kept: "list[str]", dealt: "list[Table]", restore: int, quit: bool
) -> "App":
    """Make the game, with as much of the last save as `restore` says.

    `kept` names the modules that must outlive it, and `dealt` is given its table. The screens
    come last, so that the code that makes the other parts has room, and they fill its gaps.
    """
    scene, autosave, resident = _make_parts(handheld, kept)
    session = autosave.session
    resumed = autosave.load(restore)
    if not resumed:
        from storehouse.engine.rules import GAMES, SHUFFLE

        session.deal(GAMES[0], SHUFFLE, handheld.random_deal())
    dealt.append(session.table)
    late.tight = gc.mem_free() < _ROOMY
    if not late.tight:
        resident += _CHANGING
    late.drop(resident)
    scene.set_game(session.table.rules)
    late.drop([name for name in resident if name not in _ART or not late.tight])

    from storehouse.app import LULL, App
    from storehouse.screens import routes

    app = App(handheld, scene, session, autosave, set(sys.modules), quit)
    if not late.tight:
        from storehouse.screens.table import table  # noqa: F401

        app.resident.update(sys.modules)
        app.chores, app.idle = _chores(app), LULL  # they start at once
    if resumed:
        app.resume_game(session.table.rules)  # which loads the table once this code has gone
    else:
        app.table_screen.lay_table(dealt=True)
    if not autosave.allowed:
        app.open(routes.newer_save)
    elif not autosave.found:
        app.open(routes.welcome)
    elif not resumed:
        app.back_to_table()
    return app


def _make_parts(handheld: "Handheld", kept: "list[str]") -> "tuple[Scene, Autosave, list[str]]":
    """Apart from `build`, for a frame that has touched the board would keep all of their table."""
    from storehouse.hardware.detect import find_board

    board = find_board()
    if board.flash_cache:
        from storehouse.saves.flash_cache import claim_cache

        claim_cache(board, lambda: _warn(handheld))
    late.drop(kept + _ART)

    from storehouse.display.scene import Scene
    from storehouse.play.session import Session
    from storehouse.saves.autosave import Autosave

    resident = list(sys.modules)
    scene = Scene(handheld.display, handheld.labels)
    return scene, Autosave(Session(), board, scene.warn), resident


def _chores(app: "App") -> "Iterator[None]":
    """What need not be done before the first screen is up."""
    from storehouse.warm_up import warm_up

    yield from warm_up(app.resident)


def _warn(handheld: "Handheld") -> None:
    from storehouse.display.page import show_page

    show_page(handheld.display, "Setting up: keep the power on", "")
