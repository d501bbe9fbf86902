"""Follows the recipes in the manual, in a copy of the project."""

import ast
import os
import re
import shutil
import subprocess
import sys
import textwrap

from checkout import ROOT
from storehouse.engine.rules import GAMES
from storehouse.play.settings import SETTINGS

_PAGE = ROOT / "docs" / "maintainers" / "recipes.md"
_NOT_COPIED = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "build", "dist")


def pieces(recipe=""):
    """The file, the place in it and the code, for each piece of one recipe or of them all."""
    text = _PAGE.read_text(encoding="utf-8")
    if recipe:
        text = text.split(f"\n## {recipe}\n")[1].split("\n## ")[0]
    found = []
    for block in re.findall(r"^ *```python\n(.*?)^ *```", text, re.DOTALL | re.MULTILINE):
        comment, code = textwrap.dedent(block).split("\n", 1)
        found.append((*comment.removeprefix("# ").split(", "), code))
    return found


class Copy:
    def __init__(self, folder):
        self.root = shutil.copytree(ROOT, folder / "storehouse", ignore=_NOT_COPIED)

    def add(self, name, place, code):
        path = self.root / name
        source = path.read_text(encoding="utf-8") if path.exists() else ""
        if "".join(code.split()) in "".join(source.split()):
            return  # somebody has followed this recipe in the project itself
        # The examples' numbers were the next free ones when the page was written.
        code = re.sub(r"^Rules\(\d+", f"Rules({len(GAMES)}", code)
        if path.name == "settings.py":
            code = re.sub(r"const\(\d+\)", f"const({len(SETTINGS)})", code)
        lines = source.splitlines(keepends=True)
        if place == "at the end":
            code = "\n\n" + code
        line, indent = _find(place, ast.parse(source), len(lines))
        lines.insert(line, textwrap.indent(code, " " * indent))
        path.write_text("".join(lines), encoding="utf-8")

    def python(self, *arguments):
        """The copy's code comes before that of the checkout, which is installed."""
        folders = (self.root / "lib", self.root / "sim" / "install" / "editable")
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=self.root,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, folders)), "THOROUGH": "0"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def pytest(self, *arguments):
        options = ("-q", "--tb=short", "--ignore=tests/test_recipes.py")
        return self.python("-m", "pytest", *options, *arguments)


def _find(place, module, length):
    """How many lines come before a place, and how far the code there is indented."""
    if place in ("a new file", "at the end"):
        return length, 0
    if place == "among the imports":
        return next(node for node in module.body if isinstance(node, ast.ImportFrom)).end_lineno, 0
    way, name = place.rsplit(" ", 1)
    assignment = next(
        node
        for node in ast.walk(module)
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name
    )
    if way == "after":
        return assignment.end_lineno, assignment.col_offset
    assert way == "at the end of", place
    table = next(
        node
        for node in ast.walk(assignment.value)
        if isinstance(node, ast.Dict | ast.List | ast.Tuple)
    )
    rows = table.keys if isinstance(table, ast.Dict) else table.elts
    return table.end_lineno - 1, rows[0].col_offset
