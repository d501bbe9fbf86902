"""The simulator refuses what a board refuses, and lib/ keeps to a board's Python."""

import ast

import pytest

from sim.common import paths

SET_UP = """
import displayio
bitmap, palette = displayio.Bitmap(8, 4, 4), displayio.Palette(4)
grid = displayio.TileGrid(bitmap, pixel_shader=palette, width=2, tile_width=4)
"""


@pytest.mark.parametrize(
    ("board", "line", "error"),
    [
        ("pybadge", "bitmap[32] = 1", IndexError),
        ("pybadge", "bitmap[8, 0]", IndexError),
        ("pybadge", "bitmap[0] = 4", ValueError),
        ("pybadge", "bitmap.fill(4)", ValueError),
        ("pybadge", "len(bitmap)", TypeError),
        ("pybadge", "bitmap.card = 1", AttributeError),
        ("pybadge", "grid[-1] = 0", IndexError),
        ("pybadge", "grid[2, 0]", IndexError),
        ("pybadge", "grid[0] = 2", ValueError),
        ("pybadge", "palette[-1] = 0", IndexError),
        ("pybadge", "grid.card = 1", AttributeError),
        ("pybadge", "displayio.Group().card = 1", AttributeError),
        ("pybadge", "import typing", ImportError),
        ("pybadge", "import itertools", ImportError),
        ("pybadge", "import audiopwmio", ImportError),
        ("pybadge", "import random; random.shuffle", AttributeError),
        ("pybadge", "import board; board.SW_A", AttributeError),
        ("pybadge", "FileNotFoundError", NameError),
        ("pybadge", "open('/notes.txt', 'wb')", OSError),
        ("pybadge", "import usb_hid; usb_hid.disable()", RuntimeError),
        (
            "pybadge",
            "import board, digitalio; digitalio.DigitalInOut(board.BUTTON_OUT)",
            ValueError,
        ),
        ("seeeduino_wio_terminal", "import vectorio", ImportError),
        (
            "tinycircuits_thumby_color",
            "import board, audiopwmio; audiopwmio.PWMAudioOut(board.SPEAKER)",
            RuntimeError,
        ),
        ("pewpew_m4", "import traceback", ImportError),
        ("pewpew_m4", "import pwmio", ImportError),
        ("pewpew_m4", "delattr", NameError),
        ("pewpew_m4", "import board; board.DISPLAY.brightness = 1", RuntimeError),
    ],
)
def test_what_raises_on_a_board_raises_here(handheld, board, line, error):
    files = {"good.py": SET_UP + "bitmap[31] = 3; grid[1] = 1", "bad.py": SET_UP + line}
    interpreter = handheld(board, files=files).interpreter
    interpreter.run("/good.py")
    with pytest.raises(error):
        interpreter.run("/bad.py")


def test_a_refresh_with_nothing_changed_sends_nothing(handheld):
    device = handheld(lazy=False)
    device.press("B wait:3000")
    device.power_cycle()  # with a save, so past the welcome
    frame = len(device.panel.frame)
    assert frame <= device.panel.bytes_sent < 3.5 * frame  # a blank screen, a title and a table
    device.wait(10)
    sent = device.panel.bytes_sent
    device.wait(500)
    assert device.panel.bytes_sent == sent


# CPython and desktop MicroPython have these. Some board does not.
MISSING = {
    "__class__", "__dict__", "bit_length", "center", "decode", "encode", "errno", "getenv", "ljust",
    "partition", "rjust", "rpartition", "splitlines", "title", "zfill",
}  # fmt: skip


def faults(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(func=ast.Attribute(attr=name)) if name in MISSING:
                yield name
            case ast.Attribute(attr="__class__" | "__dict__" | "__name__" | "errno" as name):
                yield name
            case ast.Constant(value=int(value)) if value >= 2**30:
                yield "a long integer"
            case ast.AnnAssign(value=ast.Call(func=ast.Name("const"))):
                yield "an annotated const"
            case ast.Raise(cause=ast.expr()):
                yield "raise from"
            case ast.JoinedStr() if ast.get_source_segment(source, node).count('f"') > 1:
                yield "adjacent f-strings"  # CircuitPython 9 cannot join them


def test_the_game_keeps_to_what_every_board_has():
    for path in [*paths.GAME.rglob("*.py"), paths.TOP / "code.py", paths.TOP / "boot.py"]:
        assert list(faults(path.read_text())) == [], path


@pytest.mark.parametrize(
    "line",
    [
        "a.encode()",
        "e.errno",
        "1073741824",
        "_A: int = const(3)",
        "raise a from b",
        'f"{a}" f"{b}"',
    ],
)
def test_that_check_finds_each_kind_of_fault(line):
    assert len(list(faults(line))) == 1
