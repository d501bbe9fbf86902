"""Ready-made `storehouse_board.py` files, for a Pico with a plug-on screen."""

from pathlib import Path

from ..common.errors import UserError

_FILES = {
    "waveshare-pico-lcd-1.3": "waveshare_pico_lcd_1_3.py",
    "waveshare-pico-lcd-1.14": "waveshare_pico_lcd_1_14.py",
}
NAMES: tuple[str, ...] = tuple(_FILES)


def read(name: str) -> bytes:
    """The file's content, as it goes on the drive."""
    if name not in _FILES:
        raise UserError(f"{name[:40]!r} is not a wiring: choose {', '.join(NAMES)}")
    return (Path(__file__).with_name("files") / _FILES[name]).read_bytes()
