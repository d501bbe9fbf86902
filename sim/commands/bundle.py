"""`storehouse bundle`: a zip to drag onto CIRCUITPY, for people with no Python."""

import argparse
import io
import tempfile
import zipfile
from pathlib import Path

from storehouse import __version__
from storehouse.hardware.boards import BOARDS

from ..install import manifest, payload

_UNIX = 3
_PLAIN_FILE = 0o100644


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--output",
        type=Path,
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
        "--source", action="store_true", help="source, for a CircuitPython newer than 10"
    )


def run(arguments: argparse.Namespace) -> int:
    files = payload.files(arguments.board, arguments.source)
    # With the manifest, a later `deploy` knows these files for its own.
    files = {manifest.PATH: manifest.Manifest.of(files).encode()} | files
    suffix = f"-{arguments.board}" * bool(arguments.board) + "-source" * arguments.source
    output = arguments.output or Path("dist", f"storehouse-{__version__}{suffix}.zip")
    _replace(output, _zip(files))
    print(
        f"Wrote {output}. Unzip it, delete any lib/storehouse from CIRCUITPY,"
        " and drag the contents onto the drive."
    )
    return 0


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
    output = output.resolve()
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output.parent) as folder:
        draft = Path(folder, output.name)
        draft.write_bytes(content)
        draft.replace(output)
