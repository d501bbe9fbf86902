"""The files that go on a board."""

import functools
import re
import sys
from importlib import metadata
from itertools import takewhile
from pathlib import Path

from storehouse.display.geometry import geometry_for
from storehouse.hardware.boards import BOARDS, KEYBOARD, Board

from ..common import paths
from ..common.errors import UserError
from . import bytecode, modules
from .build import Build
from .cache import cached
from .fold import fold
from .hardware import PICO_W_HEAP
from .lines import unparse_in_place
from .names import ART, ASSETS, DISPLAY_TEXT_NEEDED, LAUNCHER, LICENCE, RESTART, STARTERS

# Line numbers take room in the heap, and on the drive, of which PewPew has little.
NO_LINE_NUMBERS = (*PICO_W_HEAP, "pewpew_m4")

LAUNCHER_SOURCE = b'''\
"""Importing this file plays Storehouse until the player chooses Quit."""

import sys

try:
    from storehouse.main import run

    run(quit=True)
except Exception as error:
    exec(open("/lib/storehouse/restart/cannot_load.py").read())
finally:
    sys.modules.pop(__name__, None)  # so that the next import plays again
'''


def files(
    board: str | None = None, source: bool = False, whole_library: bool = True, wired: bool = False
) -> dict[str, bytes]:
    """Each file's content, by its path on the drive. `code.py` comes last.

    A known board's id leaves out the art and the drivers that it cannot use, unless it is `wired`:
    a storehouse_board.py may name any screen and buttons.
    """
    line_numbers = board not in NO_LINE_NUMBERS
    board = None if wired else board
    options = board if board in BOARDS else None, source, whole_library, line_numbers
    found = cached((_inputs(), options), lambda: _code(*options))
    return {LICENCE: _licence()} | found | _assets(board) | _starters()


def every_form() -> dict[str, bytes]:
    """The files for every board, as source and as bytecode, by which to know them on a drive."""
    return (
        files(source=True) | files(source=not bytecode.has_compiler()) | {LAUNCHER: LAUNCHER_SOURCE}
    )


def sources() -> dict[str, bytes]:
    """The game's modules as they were written, by their dotted names."""
    return {
        "storehouse." + name.removesuffix(".py").replace("/", "."): path.read_bytes()
        for name, path in _files_under(paths.GAME).items()
        if path.suffix == ".py"
    }


def build(linked: bool = True) -> Build:
    return _build(tuple(sources().items()), tuple(_starters().values()), linked)


def imports() -> set[str]:
    """The dotted name of everything that the installed game imports."""

    def find() -> dict[str, bytes]:
        library = modules.parse(_display_text(whole=False))
        return dict.fromkeys(build().imports | modules.reached(library, library.values()), b"")

    return set(cached(_inputs(), find))


def _inputs() -> object:
    """All that a build depends on: the game, the library, the compiler and this package."""
    tools = sorted([*Path(__file__).parent.glob("*.py"), *paths.display_text().glob("*.py")])
    texts = [path.read_bytes() for path in tools]
    compiler = bytecode.has_compiler() and metadata.version("mpy-cross")
    return sources(), _starters(), texts, sys.version, compiler


def _code(
    board: str | None, source: bool, whole_library: bool, line_numbers: bool
) -> dict[str, bytes]:
    spare = _spare_drivers(BOARDS[board]) if board else set()
    game = build(linked=not source)
    needed = {name: text for name, text in game.files.items() if {*game.modules_in(name)} - spare}
    found = {}
    for name, text in (_display_text(whole_library) | needed).items():
        path = "lib/" + name.replace(".", "/")
        if source:
            found[path + ".py"] = text
        else:
            # The board holds a module's name already, so as a file name it costs no heap.
            module = name.removesuffix(".__init__")
            found[path + ".mpy"] = bytecode.compile(text, module, line_numbers)
    return found


@functools.cache
def _build(game: tuple[tuple[str, bytes], ...], starters: tuple[bytes, ...], linked: bool) -> Build:
    return Build(dict(game), list(starters), linked)


def _spare_drivers(board: Board) -> set[str]:
    """They are small, but PewPew's drive has little room."""
    used = {
        "hardware.battery": board.battery,
        "hardware.keyboard": board.driver == KEYBOARD,
        "hardware.pio_buzzer": board.sound.startswith("rp2pio"),
        "hardware.self_built": not board.internal_flash,  # a deploy adds it for a wiring
        "hardware.stick": board.stick,
        "saves.flash_cache": board.flash_cache,
    }
    return {"storehouse." + name for name, is_used in used.items() if not is_used}


@functools.cache
def _display_text(whole: bool) -> dict[str, bytes]:
    """Without its annotations and docstrings. Every name stays, for other programs may use it."""
    found = {}
    for path in sorted(paths.display_text().glob("*.py")):
        if whole or path.stem in DISPLAY_TEXT_NEEDED:
            name = f"adafruit_display_text.{path.stem}"
            source = path.read_text(encoding="utf-8").encode()
            notice = list(takewhile(_is_comment, source.splitlines(keepends=True)))
            program = modules.parse({name: source})
            fold(program)
            found[name] = b"".join(notice) + unparse_in_place(program[name]).encode()[len(notice) :]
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
