"""A wrong way to a screen is found by mypy, before anyone takes it."""

import os
import re
import subprocess
import sys

from checkout import ROOT

RIGHT = ["routes.settings", "routes.won, 0"]
WRONG = ["routes.verdikt", '"settings"', "routes.won", 'routes.won, "0"', "routes.won, 0, 1"]


def test_a_wrong_name_or_argument_is_a_type_error(tmp_path):
    head = ["from storehouse.screens import context, routes", "c: context.Context"]
    lines = head + [f"c.open({route})" for route in RIGHT + WRONG]
    (tmp_path / "ways.py").write_text("\n".join(lines))
    result = subprocess.run(
        [sys.executable, "-m", "mypy", "--config-file", ROOT / "pyproject.toml", "ways.py"],
        cwd=tmp_path,
        env={**os.environ, "MYPYPATH": f"{ROOT / 'lib'}{os.pathsep}{ROOT / '.ci' / 'stubs'}"},
        capture_output=True,
        text=True,
    )
    refused = re.findall(r"^ways\.py:(\d+): error", result.stdout, re.M)
    assert [lines[int(number) - 1] for number in refused] == lines[-len(WRONG) :], result
