"""Starting up, the main loop, and the way out of a crash."""

import gc
import sys
import time

import supervisor
from micropython import const

from storehouse import late
from storehouse.saves.autosave import EVERYTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.hardware.boards import Board
    from storehouse.hardware.handheld import Handheld

_TICKS = const((1 << 29) - 1)  # `supervisor.ticks_ms` wraps past this

# The running game, where the REPL or a debugger can find it.
app: "App | None" = None
_handheld: "Handheld | None" = None


def run(quit: bool = False) -> None:
    """Play until the power goes. With `quit`, the menu has a row that returns from here."""
    global app, _handheld
    before = list(sys.modules)
    # One holds the save file open, and the handheld's sound is of the other's making.
    kept = before + [
        "storehouse.hardware",
        "storehouse.hardware.flash",
        "storehouse.hardware.sound",
    ]
    restore = EVERYTHING
    while True:
        try:
            app = _build(kept, quit)
            app.start(restore)
            restore = EVERYTHING  # it has started, so what it restored was sound
            _loop(app)
            break
        except Exception as error:
            # The heap may be full. Note the game without allocating, then let go of it all.
            game, deal = "", 0
            if app:
                game, deal = app.session.table.rules.name, app.session.table.number
            app = None
            if _handheld:
                _handheld.display.root_group = None  # type: ignore[assignment]
            late.drop(kept, folders=True)
            gc.collect()
            restore = _report(error, game, deal, restore)
            if restore < 0:
                break
        except BaseException:  # a computer has written to the drive, or sent Ctrl-C
            if app:
                app.autosave.close()
            if _handheld:
                _handheld.close()
            raise
    if _handheld:
        _handheld.display.root_group = None  # type: ignore[assignment]
        _handheld.close()
    app = _handheld = None
    late.drop(before, folders=True)


def _build(kept: "list[str]", quit: bool) -> "App":
    board = _open_board()
    late.drop(kept)
    from storehouse.app import App

    assert _handheld
    return App(_handheld, board, list(sys.modules), quit)


def _open_board() -> "Board":
    """Put the title picture up before anything else is loaded, then open the hardware."""
    global _handheld
    from storehouse.display.title import show_title
    from storehouse.hardware.startup import any_display

    display = any_display()
    if display:
        show_title(display)
    from storehouse.hardware.detect import find_board, open_handheld

    board = find_board()
    _handheld = _handheld or open_handheld(board)
    if _handheld.display is not display:  # the owner's file has just opened it
        show_title(_handheld.display)
    if board.flash_cache:
        from storehouse.saves.flash_cache import claim_cache

        claim_cache(board, _warn)
    return board


def _warn() -> None:
    from storehouse.display.page import show_page

    assert _handheld
    show_page(_handheld.display, "Setting up: keep the power on", "")


def _loop(app: "App") -> None:
    before = supervisor.ticks_ms()
    while app.running:
        now = supervisor.ticks_ms()
        rest = app.step((now - before) & _TICKS)
        app.slowest_frame = max(app.slowest_frame, (supervisor.ticks_ms() - now) & _TICKS)
        before = now
        time.sleep(rest)


def _report(error: Exception, game: str, deal: int, restored: int) -> int:
    """Returns how much of the save to restore next, or -1 if there is no trying again."""
    from storehouse.trouble import cannot_start, crashed

    if _handheld:
        return crashed(_handheld, error, game, deal, restored)
    cannot_start(error)
    return -1
