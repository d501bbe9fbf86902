"""Refuses a drive on which something of the owner's would keep the game from starting.

A board looks for a module at the top of the drive, then among its frozen ones, then in `lib/`.
In each place a folder comes first, even an empty one, then `.py`, then `.mpy`, in any case of
letters. Only a few built-in modules can be hidden (`py/builtinimport.c`).
"""

import re
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath

from storehouse.hardware.boards import BOARDS

from ..common.errors import UserError
from .drive import Drive
from .names import GAME, LAUNCHER, WIRING

_OLDEST = (9,)
# Those that the firmware registers as extensible. It registers its own os, time, random and
# struct in the ordinary way.
_HIDEABLE = ("array", "binascii", "collections", "errno", "heapq", "io", "json", "re", "select")
_STACK = re.compile(rb"^\s*CIRCUITPY_PYSTACK_SIZE\s*=\s*\+?(\d[\d_]{0,9}|0x\w{1,8})\s*(#|$)", re.M)
_SMALLEST_STACK = 1536  # CircuitPython 9's default


def check_firmware(drive: Drive) -> None:
    oldest = max(_OLDEST, BOARDS[drive.board_id].oldest) if drive.board_id in BOARDS else _OLDEST
    if drive.release < oldest:
        raise UserError(
            f"{drive.path} has CircuitPython {drive.version}, and Storehouse needs"
            f" {'.'.join(map(str, oldest))} or later: see circuitpython.org/downloads"
        )


def check_places(drive: Drive, names: Collection[str]) -> None:
    """Each name must be free to be a file."""
    for name in names:
        if not drive.holds(name):
            raise UserError(f"{drive.at(name)} is behind a link, which a board cannot follow")
        if drive.folder(name):
            raise UserError(f"{drive.at(name)} is a folder where a file must go: move it away")
    for parent in sorted({str(each) for name in names for each in PurePosixPath(name).parents}):
        if drive.file(parent):
            raise UserError(f"{drive.at(parent)} is a file where a folder must go: move it away")


def check_imports(
    drive: Drive, wanted: Collection[str], removed: Collection[str], imports: Collection[str]
) -> None:
    """Once `wanted` is installed and `removed` has gone, each import must find what it means."""
    gone = {name.lower() for name in removed}
    for rival, hidden in _rivals(drive, wanted, imports):
        if rival and rival.lower() not in gone:
            raise UserError(
                f"{drive.path / rival} would be imported in place of {hidden}:"
                " rename or delete it, then deploy again"
            )


def check_settings(drive: Drive) -> None:
    stack = _STACK.search(drive.read("settings.toml") or b"")
    if stack and 0 < _number(stack[1]) < _SMALLEST_STACK:
        raise UserError(
            f"{drive.at('settings.toml')} makes CIRCUITPY_PYSTACK_SIZE too small for the game:"
            f" delete that line or make it {_SMALLEST_STACK} or more, then deploy again"
        )


def _number(text: bytes) -> int:
    try:
        return int(text, 0)
    except ValueError:
        return 0  # the board passes over it too


def _rivals(
    drive: Drive, wanted: Collection[str], imports: Collection[str]
) -> Iterator[tuple[str | None, str]]:
    """Whatever an import would find sooner, and what it would hide."""
    for found in _modules(drive, "storehouse"):
        yield found, "the game"
    for name in sorted(set(_HIDEABLE).intersection(imports)):
        for found in (*_modules(drive, name), *_modules(drive, "lib/" + name)):
            yield found, f"CircuitPython's own {name}"
    for name in (LAUNCHER, WIRING):
        if name in wanted or drive.file(name):
            yield drive.folder(name.removesuffix(".py")), name
    for name in wanted:
        stem, _, ending = name.rpartition(".")
        if name.startswith(GAME) and ending in ("py", "mpy") and not stem.endswith("__init__"):
            yield drive.folder(stem), name


def _modules(drive: Drive, path: str) -> list[str | None]:
    return [drive.folder(path), drive.file(path + ".py"), drive.file(path + ".mpy")]
