"""The contracts that `make lint` holds the game's imports to can each be broken."""

import os
import shutil
import subprocess
import sys

import pytest

from checkout import ROOT
from sim.common.paths import GAME

LINT = (
    "import sys; from importlinter.cli import lint_imports; sys.exit(lint_imports(no_cache=True))"
)

FAULTS = {
    "The game's imports point down": ("engine", "storehouse.app"),
    "The hardware layer knows no game": ("hardware", "storehouse.play.session"),
    "Pins and buttons belong to the hardware layer": ("display", "keypad"),
    "Drawing and the drive are reached through their layers": ("screens", "displayio"),
    "Play and the engine need no board": ("play", "board"),
    "The game knows nothing of the desktop": ("saves", "sim.common"),
}


@pytest.mark.parametrize("faults", [{}, FAULTS], ids=["as it is", "with a fault for each"])
def test_a_contract_is_broken_by_its_fault_and_only_then(faults, tmp_path):
    game = shutil.copytree(GAME, tmp_path / "storehouse", ignore=shutil.ignore_patterns("*.pyc"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for layer, module in faults.values():
        (game / layer / "fault.py").write_text(f"def late():\n    import {module}\n")
    result = subprocess.run(
        [sys.executable, "-c", LINT],
        cwd=tmp_path,
        env={**os.environ, "COLUMNS": "200", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == bool(faults), result.stdout + result.stderr
    for name in FAULTS:
        assert f"{name} {'BROKEN' if faults else 'KEPT'}" in result.stdout
