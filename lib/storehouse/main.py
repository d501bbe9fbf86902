"""Starts the game, runs its loop, and leaves the board as it was found."""

import os
import sys

from storehouse import late
from storehouse.hardware.startup import DisplayState, any_display
from storehouse.saves.amounts import EVERYTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.engine.table import Table
    from storehouse.hardware.handheld import Handheld

# The running game, where the REPL or a debugger can find it.
app: "App | None" = None


def run(quit: bool = False, restore: int = EVERYTHING) -> None:
    """Play until the power goes. With `quit`, the menu has a row that returns from here.

    `restore` says how much of the last save to start from.
    """
    global app
    before = list(sys.modules)
    # `flash` holds the save file open, and the handheld's sound is made by `sound`.
    kept = before + ["storehouse.hardware.flash", "storehouse.hardware.sound"]
    owners_display = DisplayState(any_display())
    handheld = None
    dealt: list[Table] = []  # the game's table, as soon as it has one, for a crash to name
    try:
        handheld = _open_board()
        app = _build(handheld, kept, dealt, restore, quit)
        handheld.buttons.drain()  # whatever was pressed before the player could see the game
        app.step(0)
        app.autosave.prepare()
        restore = EVERYTHING  # the game has started, so what it restored was sound
        handheld.clock.tick()
        while app.running:
            handheld.clock.rest(app.step(handheld.clock.tick()))
        handheld.wait_for_release()
    except Exception as error:
        # The heap may be full, so note the game without allocating, and then let go of it.
        game, deal = "", 0
        if dealt:
            game, deal = dealt[0].rules.name, dealt.pop().number
        _let_go(handheld, kept)
        from storehouse.crash_screen import cannot_start, crashed

        if handheld:
            crashed(handheld, error, game, deal, restore)
        else:
            cannot_start(error)
    finally:  # a computer that writes to the drive ends the program too, and so does Ctrl-C
        if app:
            app.autosave.close()
        _let_go(handheld, before)
        if handheld:
            handheld.close()
        owners_display.deinit()


def run_after_crash(restore: int) -> None:
    """The files in restart/ call this. `deploy --beside` leaves the file that it looks for."""
    run("play_storehouse.py" in os.listdir("/"), restore)


def _open_board() -> "Handheld":
    from storehouse.start import open_board

    return open_board()


def _build(
    handheld: "Handheld", kept: "list[str]", dealt: "list[Table]", restore: int, quit: bool
) -> "App":
    from storehouse.start import build

    return build(handheld, kept, dealt, restore, quit)


def _let_go(handheld: "Handheld | None", kept: "list[str]") -> None:
    global app
    app = None
    if handheld:
        handheld.display.root_group = None  # type: ignore[assignment]
    late.tight = True
    late.drop(kept, folders=True)
