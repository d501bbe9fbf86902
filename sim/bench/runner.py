"""Runs the files that `deploy` installs on desktop MicroPython."""

import functools
import subprocess
import tempfile
from pathlib import Path

from storehouse.hardware.boards import BOARDS

from ..flash.host import find_micropython
from ..install import bytecode, modules, payload
from ..install.fold import fold
from ..install.lines import unparse_in_place
from ..install.names import SAVES
from ..saves import blank_ring
from ..virtual.models import Model
from .recording import Recording

_HERE = Path(__file__).resolve().parent


class ScriptError(Exception):
    """A script failed, or the game did under it. The text is the end of what was printed."""


@functools.cache
def program(linked: bool) -> tempfile.TemporaryDirectory[str]:
    """A folder with the game and the scripts. Only byte 0 of the game's bytecode is changed.

    A script that imports the engine needs a program that is not `linked`.
    """
    paths = (_HERE / "on_micropython").glob("*.py")
    scripts = {path.stem: path.read_bytes() for path in paths}
    # The installed game has no names for its constants, so the scripts are folded with it.
    trees = modules.parse(payload.sources() | scripts)
    fold(trees)
    files = {
        f"{name}.mpy": bytecode.as_written(unparse_in_place(trees[name]).encode(), name)
        for name in scripts
    }
    if linked:  # as for the board whose heap sets the limit, with any screen
        files |= payload.files("pajenicko_picopad", wired=True)
    else:
        source = payload.build(linked=False).files
        files |= {
            f"lib/{name.replace('.', '/')}.mpy": bytecode.compile(text, name)
            for name, text in source.items()
        }
    folder = tempfile.TemporaryDirectory()
    for name, data in files.items():
        path = Path(folder.name, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(bytecode.for_micropython(data) if name.endswith(".mpy") else data)
    return folder


def run(
    script: str, model: Model, heap_kb: int, text: str = "", save: bytes = b""
) -> tuple[str, bytes]:
    """What a script in `on_micropython` prints, given `text` to read, and the save file after it.

    With no `save`, the file is as deploy leaves it.
    """
    with tempfile.TemporaryDirectory() as drive:
        for path in Path(program(linked=script != "engine").name).iterdir():
            Path(drive, path.name).symlink_to(path)
        ring = Path(drive, SAVES)
        ring.write_bytes(save or blank_ring(BOARDS[model.id]))
        arguments = [model.id, str(model.width), str(model.height)]
        result = subprocess.run(
            [find_micropython(), "-X", f"heapsize={heap_kb}K", "-m", script, *arguments],
            cwd=drive,
            env={"MICROPYPATH": ".:lib"},
            input=text,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )
        if result.returncode:
            raise ScriptError("\n".join(result.stdout.splitlines()[-24:]))
        return result.stdout, ring.read_bytes()


def replay(recording: Recording, heap_kb: int, script: str = "replay") -> tuple[str, bytes]:
    """Repeat a recording with `replay`, or with a script that measures it on the way."""
    return run(script, recording.model, heap_kb, recording.script(), recording.save_before)
