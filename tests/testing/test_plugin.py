"""The fixture, in somebody else's project."""

import os
import re
import subprocess
import sys
import tomllib

from checkout import ROOT

CRASH = """
def test_a_crash(handheld):
    game = handheld(assist="none")
    game.session.play = None
    game.press("B wait:500 A wait:500")
"""
NO_BLINKA = """
import sys

LOADED = set(sys.modules)  # before the other files are collected

def test_loading_the_plugin_imports_no_board():
    assert not {"displayio", "pygame", "storehouse"} & LOADED
"""


def test_the_worked_example_passes_and_a_crash_fails(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/testing.md").read_text(), re.DOTALL)
    example = "\n".join(blocks)
    for name, source in (("1_light", NO_BLINKA), ("2_example", example), ("3_crash", CRASH)):
        (tmp_path / f"test_{name}.py").write_text(source)
    (tmp_path / "storehouse_board.py").write_text((ROOT / "docs/storehouse_board.py").read_text())
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    (plugin,) = project["entry-points"]["pytest11"].values()
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", plugin],
        cwd=tmp_path,
        env={**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert f"1 failed, {example.count('def test_') + 1} passed in" in result.stdout, result.stdout
    assert "FAILED test_3_crash.py" in result.stdout
    assert re.search(r"(?s)Traceback.*/lib/storehouse/.*TypeError", result.stdout)
    assert (tmp_path / "mine.png").is_file()
