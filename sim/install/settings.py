"""What in an owner's settings.toml gets in the game's way."""

import re
from collections.abc import Iterator

from . import hardware
from .drive import Drive
from .plan import Obstacle

_FILE = "settings.toml"
_STACK = re.compile(rb"^\s*CIRCUITPY_PYSTACK_SIZE\s*=\s*\+?(\d[\d_]{0,9}|0x\w{1,8})\s*(#|$)", re.M)
_SMALLEST_STACK = 1536  # CircuitPython 9's default
_WIFI = re.compile(rb'^\s*CIRCUITPY_WIFI_SSID\s*=\s*"[^"]', re.M)


def obstacles(drive: Drive) -> Iterator[Obstacle]:
    text = drive.read(_FILE) or b""
    stack = _STACK.search(text)
    if stack and 0 < _number(stack[1]) < _SMALLEST_STACK:
        yield Obstacle(
            f"{drive.at(_FILE)} makes CIRCUITPY_PYSTACK_SIZE too small for the game:"
            f" delete that line or make it {_SMALLEST_STACK} or more"
        )
    if _WIFI.search(text) and hardware.wifi_takes_needed_heap(drive):
        yield Obstacle(
            f"{drive.at(_FILE)} starts Wi-Fi before the game. That can delay each start by 8"
            " seconds or more, and on this board it may leave too little memory to play:"
            " put a # in front of the line CIRCUITPY_WIFI_SSID",
            is_certain=False,
        )


def _number(text: bytes) -> int:
    try:
        return int(text, 0)
    except ValueError:
        return 0  # the board passes over it too
