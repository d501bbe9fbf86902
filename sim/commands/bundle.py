"""`storehouse bundle`: a zip to drag onto CIRCUITPY, for people with no Python."""

import argparse
import io
import zipfile
from pathlib import Path

from storehouse import __version__
from storehouse.hardware.boards import BOARDS

from .. import wirings
from ..common.calling import option
from ..common.errors import UserError
from ..common.files import user_path, write_whole
from ..install import manifest, obstacles, payload
from ..install.names import DISPLAY_TEXT, README, WIRING
from ..virtual.models import MODELS

_UNIX = 3
_PLAIN_FILE = 0o100644
_SMALL_DRIVE = 400_000  # bytes. On less, the game and its save leave no room for the library.

_INSTRUCTIONS = f"""\
Storehouse {__version__}: solitaire for handhelds with CircuitPython 9 or later.

1. Plug the board in. Its drive is called CIRCUITPY.
2. Copy the drive's .py files somewhere safe, because this zip's will replace
   them. Rename any code.txt. Delete any old lib/storehouse folder, but
   keep storehouse.sav, which holds your games.
3. Drag lib onto the drive, then each .py file, with code.py last. On a Mac,
   hold Option and choose Merge, or your own lib folder is lost. If the drive
   has lib/adafruit_display_text already, keep that one.
4. Eject the drive, so that the computer finishes writing.
5. Reset the board, and leave it on until the game appears. Do the same the
   first time that you start it away from a computer. Those two starts make
   files on the drive, and losing power then can erase it.

To remove the game, delete lib/storehouse, code.py and boot.py.
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output",
        type=user_path,
        metavar="F.zip",
        help=f"where to write it (default: dist/storehouse-{__version__}.zip)",
    )
    parser.add_argument(
        "--board",
        choices=BOARDS,
        metavar="ID",
        help="only what this board needs",
    )
    parser.add_argument(
        "--wiring",
        choices=wirings.NAMES,
        metavar="NAME",
        help=f"for a Pico with this plug-on screen: {', '.join(wirings.NAMES)}",
    )
    parser.add_argument("--source", action="store_true", help="source, not bytecode")


def run(arguments: argparse.Namespace) -> int:
    files = {README: _INSTRUCTIONS.encode()} | _files(
        arguments.board, arguments.wiring, arguments.source
    )
    # With the manifest, a later `deploy` knows these files for its own.
    files = {manifest.PATH: manifest.Manifest.of(files).encode()} | files
    suffix = "".join(f"-{each}" for each in (arguments.board, arguments.wiring) if each)
    suffix += "-source" * arguments.source
    output = arguments.output or Path("dist", f"storehouse-{__version__}{suffix}.zip")
    _replace(output, _zip(files))
    print(f"Wrote {output}. Unzip it, and follow {README}.")
    return 0


def _files(board: str | None, wiring: str | None, source: bool) -> dict[str, bytes]:
    if board and wiring:
        raise UserError(
            f"{option('--board')} means a handheld with its own screen,"
            f" and {option('--wiring')} a Pico with a plug-on one: give only one"
        )
    if wiring:
        # It may be dragged onto a Pico W, which has no room for line numbers.
        return {WIRING: wirings.read(wiring)} | payload.files("raspberry_pi_pico_w", source)
    if board and source:
        obstacles.check_source(board, MODELS[board].chip)
    files = payload.files(board, source)
    if board and MODELS[board].drive_size < _SMALL_DRIVE:
        return {name: data for name, data in files.items() if not name.startswith(DISPLAY_TEXT)}
    return files


def _zip(files: dict[str, bytes]) -> bytes:
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name, content in files.items():
            # The same bytes on any machine: a fixed date, system and mode, and no compression,
            # whose output differs between builds of zlib.
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system = _UNIX
            entry.external_attr = _PLAIN_FILE << 16
            archive.writestr(entry, content)
    return result.getvalue()


def _replace(output: Path, content: bytes) -> None:
    """A zip that is there stays whole until the new one is."""
    if output.exists() and not output.is_file():
        output.write_bytes(content)  # a pipe must not be renamed over, and a folder is an error
        return
    output.resolve().parent.mkdir(parents=True, exist_ok=True)
    write_whole(output, content)
