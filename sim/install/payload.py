"""The files that go on a board."""

from importlib import metadata
from pathlib import Path

from ..common import paths
from ..common.errors import UserError
from . import boards
from .fold import fold, fold_locals
from .strip import strip

GAME = "lib/storehouse/"
DISPLAY_TEXT = "lib/adafruit_display_text/"
DISPLAY_TEXT_MODULES = ("__init__", "label")
# What CircuitPython runs by itself, in the order of copying.
STARTERS = ("boot.py", "code.py")

_DESKTOP_ONLY = ("engine/notation.py",)
# By ending, so that an editor's or a file manager's litter stays behind.
_DATA = (".rle", ".txt")


def files(board: str | None = None) -> dict[str, bytes]:
    """Each file's content, by its path on the drive. `code.py` comes last.

    A known board's id leaves out what that board cannot use.
    """
    found = _display_text() | _game()
    if board in boards.ART:
        found = {name: data for name, data in found.items() if _suits(name, boards.ART[board])}
    return found | {name: (paths.TOP / name).read_bytes() for name in STARTERS}


def _suits(name: str, art: str) -> bool:
    return not name.endswith(".rle") or name.rpartition("/")[2].startswith(art + "-")


def sources() -> dict[str, bytes]:
    """The game's modules as they were written, by their dotted names."""
    return {
        "storehouse." + name.removesuffix(".py").replace("/", "."): path.read_bytes()
        for name, path in _game_files(".py").items()
    }


def _game_files(*endings: str) -> dict[str, Path]:
    found = {path.relative_to(paths.GAME).as_posix(): path for path in paths.GAME.rglob("*")}
    return {
        name: path
        for name, path in sorted(found.items())
        if path.suffix in endings and name not in _DESKTOP_ONLY and not path.name.startswith(".")
    }


def _game() -> dict[str, bytes]:
    code = {f"lib/{name.replace('.', '/')}.py": text for name, text in fold(sources()).items()}
    data = {GAME + name: path.read_bytes() for name, path in _game_files(*_DATA).items()}
    return {name: strip(text) for name, text in code.items()} | data


def _display_text() -> dict[str, bytes]:
    try:
        package = metadata.distribution("adafruit-circuitpython-display-text")
    except metadata.PackageNotFoundError:
        raise UserError("adafruit_display_text is missing: install storehouse again") from None
    licence = package.read_text("licenses/LICENSE")
    if licence is None:
        raise UserError("adafruit_display_text has lost its licence: install storehouse again")
    found = {DISPLAY_TEXT + "LICENSE": licence.encode()}
    for module in DISPLAY_TEXT_MODULES:
        source = (paths.display_text() / f"{module}.py").read_bytes()
        found[f"{DISPLAY_TEXT}{module}.py"] = strip(fold_locals(source))
    return found
