"""The files that go on a board."""

import functools
import re
from enum import Enum, auto
from importlib import metadata
from itertools import takewhile
from pathlib import Path

from storehouse.display.geometry import geometry_for
from storehouse.hardware.boards import BOARDS, KEYBOARD, Board

from ..common import paths
from ..common.errors import UserError
from . import bytecode, modules
from .fold import fold
from .join import join
from .names import ART, ASSETS, DISPLAY_TEXT_NEEDED, LAUNCHER, LICENCE, RESTART, STARTERS
from .shorten import shorten_arguments, shorten_private
from .squeeze import keep_one_entry, squeeze, without_spaces, words

_ENTRY = "storehouse.main.run"
# At the smallest size, each of these moves into its only importer. That costs no heap, because
# the two are loaded together and leave together.
_JOINED = (
    "display.bars", "display.caption", "display.card_chart", "display.celebration",
    "display.challenge_map", "display.figure", "display.front_page", "display.panel",
    "display.slides", "play.review", "screens.context",
)  # fmt: skip
# Their bytecode is always squeezed, because short names and no line numbers save heap too.
SHORT_OF_HEAP = ("pajenicko_picopad",)

LAUNCHER_SOURCE = b'''\
"""Importing this file plays Storehouse until the player chooses Quit."""

import sys

try:
    from storehouse.main import run

    run(quit=True)
finally:
    sys.modules.pop(__name__, None)  # so that the next import plays again
'''


class Size(Enum):
    """How much to install. Each size leaves out more than the one before."""

    WHOLE = auto()
    SMALL = auto()  # only the modules of adafruit_display_text that the game uses
    SMALLEST = auto()  # and fewer files, with no line numbers, long names or other handhelds


def files(
    board: str | None = None, source: bool = False, size: Size = Size.WHOLE, wired: bool = False
) -> dict[str, bytes]:
    """Each file's content, by its path on the drive. `code.py` comes last.

    A known board's id leaves out the art and the drivers that it cannot use, unless it is `wired`:
    a storehouse_board.py may name any screen and buttons.
    """
    squeezed = size == Size.SMALLEST or (board in SHORT_OF_HEAP and not source)
    board = None if wired else board
    found = {LICENCE: _licence()}
    spare = _spare_drivers(BOARDS[board], size) if board in BOARDS else set()
    game = _program(joined=size == Size.SMALLEST)
    if squeezed:
        game = _squeezed(tuple(game.items()), board)
    for name, text in (_display_text(size) | game).items():
        if name in spare:
            continue
        path = "lib/" + name.replace(".", "/")
        if source:
            found[path + ".py"] = text
        else:
            # The board holds a module's name already, so as a file name it costs no heap.
            module = name.removesuffix(".__init__")
            module = module.rpartition(".")[2] if squeezed else module
            found[path + ".mpy"] = bytecode.compile(text, module, line_numbers=not squeezed)
    return found | _assets(board) | _starters()


def every_form() -> dict[str, bytes]:
    """The files for every board, as source and as bytecode, by which to know them on a drive."""
    return files(source=True) | files() | {LAUNCHER: LAUNCHER_SOURCE}


def sources() -> dict[str, bytes]:
    """The game's modules as they were written, by their dotted names."""
    return {
        "storehouse." + name.removesuffix(".py").replace("/", "."): path.read_bytes()
        for name, path in _files_under(paths.GAME).items()
        if path.suffix == ".py"
    }


def imports() -> set[str]:
    """The dotted name of everything that the installed game imports."""
    return modules.reached(_display_text(Size.SMALL) | _program(), _starters().values())


def _spare_drivers(board: Board, size: Size) -> set[str]:
    """They are small, but PewPew's drive has little room."""
    used = {
        "hardware.battery": board.battery,
        "hardware.keyboard": board.driver == KEYBOARD,
        "hardware.pio_buzzer": board.sound.startswith("rp2pio"),
        "hardware.self_built": size != Size.SMALLEST,
        "hardware.stick": board.stick,
        "saves.flash_cache": board.flash_cache,
    }
    return {"storehouse." + name for name, is_used in used.items() if not is_used}


def _program(joined: bool = False) -> dict[str, bytes]:
    return _needed(tuple(sources().items()), tuple(_starters().values()), joined)


@functools.cache
def _needed(
    game: tuple[tuple[str, bytes], ...], starters: tuple[bytes, ...], joined: bool
) -> dict[str, bytes]:
    """The folded modules that something imports. A package needs no empty `__init__`."""
    folded = fold(dict(game))
    reached = modules.reached(folded, starters)
    needed = {
        name: text
        for name, text in folded.items()
        if name.removesuffix(".__init__") in reached and (text or not name.endswith(".__init__"))
    }
    if joined:
        needed = join(needed, {"storehouse." + name for name in _JOINED})
    return shorten_arguments(shorten_private(needed), _is_offered)


@functools.cache
def _squeezed(program: tuple[tuple[str, bytes], ...], board: str | None) -> dict[str, bytes]:
    """The names that other code may use stay: the engine's, the library's and our scripts'."""
    game = dict(program)
    if board in BOARDS:
        game[Board.__module__] = keep_one_entry(game[Board.__module__], "BOARDS", board)
    engine = (text for name, text in program if name.startswith("storehouse.engine."))
    public = {word for word in words(engine) if not word.startswith("_")}
    others = [*_display_text(Size.SMALL).values(), *_starters().values(), LAUNCHER_SOURCE]
    squeezed = squeeze(game, public | words(others))
    return {name: without_spaces(text) for name, text in squeezed.items()}


def _is_offered(module: str, function: str) -> bool:
    """Whether other programs may call it, and so name its arguments."""
    return module.startswith("storehouse.engine.") or f"{module}.{function}" == _ENTRY


@functools.cache
def _display_text(size: Size) -> dict[str, bytes]:
    """Without its annotations and docstrings. Every name stays, for other programs may use it."""
    found = {}
    for path in sorted(paths.display_text().glob("*.py")):
        if size == Size.WHOLE or path.stem in DISPLAY_TEXT_NEEDED:
            name = f"adafruit_display_text.{path.stem}"
            source = path.read_text(encoding="utf-8").encode()
            notice = list(takewhile(_is_comment, source.splitlines(keepends=True)))
            found[name] = b"".join(notice) + fold({name: source})[name][len(notice) :]
    return found


def _is_comment(line: bytes) -> bool:
    return line.startswith(b"#")


def _licence() -> bytes:
    try:
        package = metadata.distribution("adafruit-circuitpython-display-text")
    except metadata.PackageNotFoundError:
        raise UserError("adafruit_display_text is missing: install storehouse again") from None
    licence = package.read_text("licenses/LICENSE")
    if licence is None:
        raise UserError("adafruit_display_text has lost its licence: install storehouse again")
    return licence.encode()


def _assets(board: str | None) -> dict[str, bytes]:
    found = {ASSETS + name: path for name, path in _files_under(paths.GAME / "assets").items()}
    if board in BOARDS:
        art = geometry_for(BOARDS[board].width, BOARDS[board].height).files()
        others = {name: path for name, path in found.items() if not name.startswith(ART)}
        found = others | {ART + name: found[ART + name] for name in art}
    return {name: path.read_bytes() for name, path in found.items()}


def _starters() -> dict[str, bytes]:
    """The scripts that the firmware runs. They are installed as they were written."""
    found = {RESTART + name: path for name, path in _files_under(paths.GAME / "restart").items()}
    found |= {name: paths.TOP / name for name in STARTERS}
    return {name: path.read_bytes() for name, path in found.items()}


def _files_under(folder: Path) -> dict[str, Path]:
    """Without an editor's or a file manager's litter."""
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path
        for name, path in sorted(found.items())
        if re.fullmatch(r"[\w/-]+\.(?!pyc|bak|orig|db)\w+", name) and path.is_file()
    }
