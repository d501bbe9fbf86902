"""Runs this package's MicroPython side from CPython."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from ..common.errors import UserError
from ..common.paths import GAME

# The model's drive takes "/", so the source is reached through mounts of its own.
_PROGRAM = """
import json, sys, vfs
folders, module, function, arguments = json.loads(sys.stdin.read())
sys.path.clear()
for number, folder in enumerate(folders):
    sys.path.append("/.source%d" % number)
    vfs.mount(vfs.VfsPosix(folder), sys.path[-1])
__import__(module)
print(json.dumps(getattr(sys.modules[module], function)(**arguments)))
"""


def find_micropython() -> str:
    name = os.environ.get("MICROPYTHON", "micropython")
    path = shutil.which(name)
    if path is None:
        raise UserError(
            f"cannot find {name}: `micromamba create -p DIR -c conda-forge micropython`,"
            " then put DIR/bin on the PATH or set MICROPYTHON"
        )
    return path


def call(
    micropython: str, module: str, function: str, folder: Path | None = None, **arguments: object
) -> Any:
    """Call a function in a fresh interpreter. `folder` is one more place to import from."""
    folders = [GAME.parent, Path(__file__).resolve().parent.parent, *([folder] if folder else [])]
    request = json.dumps([list(map(str, folders)), module, function, arguments])
    # On standard input, for MicroPython dies of an argument of over 255 bytes.
    command = [micropython, "-X", "heapsize=8M", "-c", _PROGRAM]
    result = subprocess.run(command, input=request, capture_output=True, text=True)
    if result.returncode:
        raise RuntimeError(f"{module}.{function} failed:\n{result.stdout}{result.stderr}")
    return json.loads(result.stdout)
