"""What the player sees when the game cannot start or has crashed. It needs little of the game."""

import time

import storehouse.hardware.flash as flash
from storehouse import __version__
from storehouse.display.page import show_page
from storehouse.hardware.roles import A, B
from storehouse.hardware.screen import any_display
from storehouse.saves.restore_level import EVERYTHING, NOTHING, PLAYER, WITHOUT_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.hardware.handheld import Handheld

# The files in restart/, by how much of the save each one restores. One for each game follows.
_RESTARTS = ("nothing", "player", "everything", "no_puzzle")


def cannot_start(error: Exception) -> None:
    """Say what to do, on the console and on any screen there is."""
    advice: str = getattr(error, "advice", "")  # a SetupError has its own
    cause: Exception | None = getattr(error, "cause", error)
    if isinstance(error, MemoryError):
        advice = f"Storehouse {__version__} cannot start: the board has too little memory."
    text = advice or f"Storehouse {__version__} cannot start. Install it again with make deploy."
    if cause:
        text += "\n" + _describe(cause)
    print(text)
    display = getattr(error, "display", None) or any_display()
    if display:
        show_page(display, text, "")
        while True:  # returning would put the console in the message's place
            time.sleep(1)
    if not advice:
        raise error  # code.py opens the owner's display, and says it there


def crashed(
    handheld: "Handheld",
    error: Exception,
    game: str,
    deal: int,
    restored: int,
    without_it: int,
    is_guest: bool,
) -> None:
    """Show the error, wait for A or B, and start again with a clean heap. It does not return.

    `restored` is how much of the save the run that failed had restored, and `without_it` is the
    level that drops only the game that crashed. B asks for that first, and for less after each
    start that fails, so no save can crash the game for ever. `is_guest` says that another program
    started the game, so a reset would not bring the game back.
    """
    handheld.sound.set_volume(0)
    text = f"Sorry, the game stopped. Your last save is kept.\nVersion {__version__}\n"
    if game:
        text += f"{game}, deal {deal}\n"
    text += _describe(error)
    print(text)
    if restored == EVERYTHING and without_it != PLAYER:
        less, way_out = without_it, "New deal" if without_it >= WITHOUT_GAME else "Leave the puzzle"
    elif restored > PLAYER:
        less, way_out = PLAYER, "Drop the last game"
    else:
        less, way_out = NOTHING, "Start with no save"
    choices = f"{handheld.labels[0]}: Try again\n{handheld.labels[1]}: {way_out}"
    handheld.set_brightness(0.6)
    show_page(handheld.display, text, choices)
    level = restored if _wait_for_a_or_b(handheld) == A else less
    if level == EVERYTHING and flash.file and not is_guest:
        handheld.restart()  # which writes nothing. An open file means that no computer is there.
    # Closing the save file writes to the drive's directory, and a restart would close it anyway.
    show_page(handheld.display, "Restarting: keep the power on", "")
    flash.close()
    game_index = level - WITHOUT_GAME
    handheld.restart_with(_RESTARTS[level] if game_index < 0 else f"without_{game_index}")


def _wait_for_a_or_b(handheld: "Handheld") -> int:
    buttons = handheld.buttons
    buttons.drain()
    while True:
        time.sleep(0.02)
        flash.connected()  # which lets go of the drive if a computer has arrived
        buttons.poll(20)
        press = buttons.take()
        if press in (A, B):
            return press


def _describe(error: Exception) -> str:
    """The error and, where the firmware can tell, the place. The console gets the rest."""
    try:
        import traceback
    except ImportError:
        return repr(error)
    report = "".join(traceback.format_exception(error)).strip()
    print(report)
    lines = report.split("\n")
    places = [line for line in lines if line.startswith("  File ")]
    if not places:
        return lines[-1]
    place = places[-1].split(", in ")[0].split("/")[-1].replace('"', "").replace("  File ", "")
    return place + "\n" + lines[-1]
