"""Displays that a correct storehouse_board.py may open, and that cannot be played on here."""

import re
from types import SimpleNamespace as Module
from typing import NoReturn

_NEEDS_COLOUR = "which is not supported: the game needs a colour screen of 128x128 or more"
_TRY_THE_BOARD = "which the simulator does not support: deploy the game to try it on the board"

_MONO = f"a monochrome or grey display, {_NEEDS_COLOUR}"
_E_PAPER = (
    "an e-paper display, which is not supported: the game needs a screen that redraws quickly"
)
_FRAMEBUFFER = f"a framebuffer display, {_TRY_THE_BOARD}"

# Adafruit's drivers, by the chips that they are named for.
_DRIVERS = {
    r"(displayio_)?(ssd130\d|sh110\d)|ssd132\d|st7565|pcd8544|sharpmemorydisplay": _MONO,
    r"il0\d+|il91874|ssd16\d\d|uc8\d+d?|ek79686|jd7966\d|spd1656|acep7in|epd": _E_PAPER,
}


class UnsupportedDisplay(BaseException):
    """Ends the board's program. It is no Exception, so the game cannot call it a mistake."""

    def __init__(self, kind: str) -> None:
        self.advice = "storehouse_board.py opens " + kind
        super().__init__(self.advice)


def modules() -> dict[str, Module]:
    """A Pico's modules for such displays. They can be imported, but not used."""
    return {
        "epaperdisplay": Module(EPaperDisplay=_refusing(_E_PAPER)),
        "framebufferio": Module(FramebufferDisplay=_refusing(_FRAMEBUFFER)),
        "i2cdisplaybus": Module(I2CDisplayBus=_refusing(f"an I2C display, {_NEEDS_COLOUR}")),
        "paralleldisplaybus": Module(
            ParallelBus=_refusing(f"a display on a parallel bus, {_TRY_THE_BOARD}")
        ),
        "picodvi": Module(Framebuffer=_refusing(_FRAMEBUFFER)),
        "rgbmatrix": Module(RGBMatrix=_refusing(_FRAMEBUFFER)),
        "sharpdisplay": Module(SharpMemoryFramebuffer=_refusing(_MONO)),
    }


def check_driver(module: str) -> None:
    """For a module that is not on the drive, when fetching it would not help."""
    for chips, kind in _DRIVERS.items():
        if re.fullmatch(f"adafruit_({chips})", module):
            raise UnsupportedDisplay(kind)


def check_colours(bits: int, grayscale: bool) -> None:
    if grayscale or bits < 8:
        raise UnsupportedDisplay(_MONO)
    if bits != 16:
        raise UnsupportedDisplay(f"a display with {bits} bits a pixel, {_TRY_THE_BOARD}")


def _refusing(kind: str) -> type:
    """A class, because a driver may subclass it."""

    def refuse(*_: object, **__: object) -> NoReturn:
        raise UnsupportedDisplay(kind)

    return type("Unsupported", (), {"__init__": refuse})
