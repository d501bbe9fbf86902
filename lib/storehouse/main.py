"""Starts the game, runs its loop, and leaves the board as it was found."""

import os

from storehouse import loader
from storehouse.hardware.startup import DisplayState, any_display
from storehouse.saves.restore_level import EVERYTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.hardware.handheld import Handheld

# The running game, where the REPL or a debugger can find it.
app: "App | None" = None


def run(quit: bool = False, restore_level: int = EVERYTHING) -> None:
    """Play until the power goes. With `quit`, the menu has a row that returns from here."""
    global app
    owners_display = DisplayState(any_display())
    handheld = None
    try:
        handheld = _open_board()
        app = _build(handheld, restore_level, quit)
        handheld.buttons.drain()  # whatever was pressed before the player could see the game
        app.step(0)
        app.autosave.prepare()
        restore_level = EVERYTHING  # the game has started, so what it restored was sound
        handheld.clock.tick()
        while app.context.running:
            handheld.clock.rest(app.step(handheld.clock.tick()))
        handheld.wait_for_release()
    except Exception as error:
        # The heap may be full, so note the game without allocating, and then let go of it.
        game = app.session.table.rules.name if app else ""
        deal = app.session.table.number if app else 0
        _let_go(handheld)
        from storehouse.crash_screen import cannot_start, crashed

        if handheld:
            crashed(handheld, error, game, deal, restore_level)
        else:
            cannot_start(error)
    finally:  # a computer that writes to the drive ends the program too, and so does Ctrl-C
        if app:
            app.autosave.close()
        _let_go(handheld)
        if handheld:
            handheld.close()
        owners_display.deinit()


def run_after_crash(restore_level: int) -> None:
    """The files in restart/ call this. `deploy --beside` leaves the file that it looks for."""
    run("play_storehouse.py" in os.listdir("/"), restore_level)


def _open_board() -> "Handheld":
    """The title picture goes up before anything else is imported, so that it comes at once."""
    from storehouse.display.title import show_title

    display = any_display()
    if display:
        show_title(display)
    from storehouse.hardware.detect import find_board, open_handheld

    handheld = open_handheld(find_board())
    if not display:  # the owner's file has just opened it
        show_title(handheld.display)
    return handheld


def _build(handheld: "Handheld", restore_level: int, can_quit: bool) -> "App":
    from storehouse.start import build

    return build(handheld, restore_level, can_quit)


def _let_go(handheld: "Handheld | None") -> None:
    global app
    app = None
    if handheld:
        handheld.display.root_group = None  # type: ignore[assignment]
    loader.unload_game()
