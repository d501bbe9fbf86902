"""Starts the game, runs its loop, and leaves the board as it was found."""

import os

# What this file imports stays even after a crash. The crash screen needs the handheld and its
# parts, and `flash` holds the save file open.
import storehouse.hardware.buttons
import storehouse.hardware.flash as flash
import storehouse.hardware.handheld
import storehouse.hardware.sound  # noqa: F401
from storehouse import loader
from storehouse.hardware.screen import DisplayState, any_display
from storehouse.saves.restore_level import EVERYTHING, PLAYER, WITHOUT_GAME, WITHOUT_PUZZLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.hardware.handheld import Handheld

# The game while it runs, where a test or a debugger can find it.
app: "App | None" = None


def run(quit: bool = False, restore_level: int = EVERYTHING) -> None:
    """Play until the power goes. With `quit`, the menu has a row that returns from here."""
    owners_display = DisplayState(any_display())
    handheld = None
    before_the_game = loader.loaded()
    loader.keep(before_the_game)
    try:
        handheld = _open_board()
        _load_core()
        _build(handheld, restore_level, quit)
        _show_first_screen()
        restore_level = EVERYTHING  # the game has started, so what it restored was sound
        _loop()
    except Exception as error:
        # The heap may be full, so note the game without allocating, and then let go of it.
        game, deal = _game_name(), _deal_number()
        without_it = _level_without_the_game()
        _let_go(handheld, before_the_game)
        from storehouse.crash_screen import cannot_start, crashed

        if handheld:
            crashed(handheld, error, game, deal, restore_level, without_it, quit)
        else:
            cannot_start(error)
    finally:  # a computer that writes to the drive ends the program too, and so does Ctrl-C
        if app:
            app.autosave.close()
        flash.close()
        _let_go(handheld, before_the_game)
        if handheld:
            handheld.close()
        owners_display.deinit()


def run_after_crash(restore_level: int) -> None:
    """The files in restart/ call this. `deploy --beside` leaves the file that it looks for."""
    run("play_storehouse.py" in os.listdir("/"), restore_level)


def _open_board() -> "Handheld":
    """The title picture goes up first, so that the player sees something at once."""
    from storehouse.display.title import show_title

    display = any_display()
    if display:
        show_title(display)
    from storehouse.hardware.detect import find_board, open_handheld

    handheld = open_handheld(find_board())
    if not display:  # the owner's file has just opened it
        show_title(handheld.display)
    return handheld


# These are separate functions, because a local variable of `run` would keep the start-up's code in
# memory, or the game itself after a crash.


def _load_core() -> None:
    loader.unload()
    import storehouse.app  # noqa: F401

    loader.keep(loader.loaded())


def _build(handheld: "Handheld", restore_level: int, can_quit: bool) -> None:
    global app
    from storehouse.start import build

    app = build(handheld, restore_level, can_quit)


def _show_first_screen() -> None:
    assert app
    app.handheld.buttons.drain()  # whatever was pressed before the player could see the game
    app.step(0)
    app.autosave.prepare()


def _loop() -> None:
    assert app
    clock = app.handheld.clock
    clock.tick()
    while app.context.running:
        clock.rest(app.step(clock.tick()))
    app.handheld.wait_for_release()


def _game_name() -> str:
    return app.session.table.rules.name if app else ""


def _deal_number() -> int:
    return app.session.table.number if app else 0


def _level_without_the_game() -> int:
    if not app:
        return PLAYER
    return (
        WITHOUT_PUZZLE
        if app.session.puzzle_on_table()
        else WITHOUT_GAME + app.session.table.rules.index
    )


def _let_go(handheld: "Handheld | None", staying: "set[str]") -> None:
    global app
    app = None
    if handheld:
        handheld.display.root_group = None  # type: ignore[assignment]
    loader.keep(staying)
    loader.unload()
