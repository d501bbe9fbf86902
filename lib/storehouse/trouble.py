"""Messages for when the game cannot start or has crashed. It leans on as little as it can."""

import time

from storehouse import __version__
from storehouse.display.page import show_page
from storehouse.hardware import flash
from storehouse.hardware.roles import A, B
from storehouse.saves.amounts import EVERYTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.hardware.handheld import Handheld


def cannot_start(error: Exception) -> None:
    """Say what to do, on the console and on any screen there is."""
    from storehouse.hardware.startup import any_display

    # A SetupError, known by its advice: the module of its class has been dropped.
    advice: str = getattr(error, "advice", "")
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


def crashed(handheld: "Handheld", error: Exception, game: str, deal: int, restored: int) -> int:
    """Show the error, and return how much of the save to restore next.

    `restored` is what the start that failed was trying. B always asks for less than that,
    so no save can crash the game for ever.
    """
    handheld.sound.set_volume(0)
    text = f"Sorry, the game stopped. Your last save is kept.\nVersion {__version__}\n"
    if game:
        text += f"{game}, deal {deal}\n"
    text += _describe(error)
    print(text)
    way_out = "New deal" if restored == EVERYTHING else "Start with no save"
    choices = f"{handheld.labels[0]}: Try again\n{handheld.labels[1]}: {way_out}"
    handheld.set_brightness(0.6)
    show_page(handheld.display, text, choices)
    buttons = handheld.buttons
    buttons.drain()
    while True:
        time.sleep(0.02)
        if flash.connected():
            flash.close()  # out of the computer's way
        buttons.poll(20)
        press = buttons.take()
        if press in (A, B):
            return restored if press == A else max(restored - 1, 0)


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
