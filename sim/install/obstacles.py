"""The one check of a drive: all that deploy can know will keep the game from starting.

It goes in the order of a start: the chip, the firmware, its settings, the game's imports and the
wiring. A certain obstacle refuses the drive, and any other is a warning.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain
from pathlib import PurePosixPath

from storehouse.hardware.boards import BOARDS

from ..common.calling import option
from ..common.errors import UserError
from . import hardware, payload, settings, wiring_check
from .drive import Drive
from .names import GAME, LAUNCHER, WIRING
from .plan import Obstacle, Plan

_OLDEST = (9,)
# The first and last releases that crash as they open these boards' screens.
_BROKEN = dict.fromkeys(("heiafr_picomo_v2", "heiafr_picomo_v3"), ((10, 1, 0), (10, 2, 0)))
# The only built-in modules that a file can hide: those that the firmware registers as extensible.
_HIDEABLE = ("array", "binascii", "collections", "errno", "heapq", "io", "json", "re", "select")


def check_board(drive: Drive) -> None:
    """The part that needs no plan, and so can come before the game is built."""
    if hardware.is_too_small(drive):
        raise UserError(
            f"the chip of {drive.board_name}, {drive.chip}, has too little memory for Storehouse,"
            " which needs an RP2040, RP2350, SAMD51 or ESP32-S3, or one as large"
        )
    has = f"{drive.path} has CircuitPython {drive.version}"
    oldest = max(_OLDEST, BOARDS[drive.board_id].oldest) if drive.board_id in BOARDS else _OLDEST
    if drive.release < oldest:
        raise UserError(
            f"{has}, and Storehouse needs {_dotted(oldest)} or later:"
            " see circuitpython.org/downloads"
        )
    broken = _BROKEN.get(drive.board_id)
    if broken and broken[0] <= drive.release <= broken[1]:
        raise UserError(
            f"{has}, which cannot start this board's screen: update it to a version after"
            f" {_dotted(broken[1])}, from circuitpython.org/downloads"
        )


def check_source(board_id: str, chip: str) -> None:
    if not hardware.can_run_source(board_id, chip):
        raise UserError(
            f"{board_id} has too little room to run the game from source:"
            f" leave out {option('--source')}"
        )


def check_start(drive: Drive, plan: Plan, wanted: Mapping[str, bytes]) -> None:
    """Of the drive as it will be, with `wanted` installed and the plan's removals gone."""
    found = chain(
        settings.obstacles(drive),
        _hidden_imports(drive, wanted, plan.removals),
        wiring_check.obstacles(drive, wanted),
    )
    for text, is_certain in found:
        if is_certain:
            raise UserError(f"{text}, then deploy again")
        if (warning := f"Warning: {text}.") not in plan.warnings:
            plan.warnings.append(warning)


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


def _dotted(release: Iterable[int]) -> str:
    return ".".join(map(str, release))


def _hidden_imports(
    drive: Drive, wanted: Collection[str], removed: Collection[str]
) -> Iterator[Obstacle]:
    """A board looks at the top of the drive, then among its frozen modules, then in `lib/`.

    In each place a folder comes first, even an empty one, then `.py`, then `.mpy`, in any case
    of letters (`py/builtinimport.c`).
    """
    gone = {name.lower() for name in removed}
    for rival, hidden in _rivals(drive, wanted):
        if rival and rival.lower() not in gone:
            yield Obstacle(
                f"{drive.path / rival} would be imported in place of {hidden}: rename or delete it"
            )


def _rivals(drive: Drive, wanted: Collection[str]) -> Iterator[tuple[str | None, str]]:
    """Whatever an import would find sooner, and what it would hide."""
    for found in _modules(drive, "storehouse"):
        yield found, "the game"
    for name in sorted(set(_HIDEABLE).intersection(payload.imports())):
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
