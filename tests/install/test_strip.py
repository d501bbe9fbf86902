import ast
import subprocess

import pytest

from sim.common import paths
from sim.install import payload
from sim.install.fold import fold, fold_locals
from sim.install.strip import strip

FILES = payload.files()
FOLDED = fold(payload.sources())
STRIPPED = [name for name in FILES if name.startswith("lib/") and name.endswith(".py")]


def original(name):
    if name.startswith(payload.GAME):
        return FOLDED[name.removeprefix("lib/").removesuffix(".py").replace("/", ".")]
    path = paths.display_text() / name.removeprefix(payload.DISPLAY_TEXT)
    return fold_locals(path.read_bytes())


class Bare(ast.NodeTransformer):
    """What stripping should do, done to the tree instead of the text."""

    def visit(self, node):
        if isinstance(node, ast.stmt):
            start = ast.unparse(node) if isinstance(node, ast.If | ast.Try | ast.Assign) else ""
            typing = ("TYPE_CHECKING = False", "if TYPE_CHECKING:", "try:\n    from typing ")
            if start.startswith(typing):
                return None
        if isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", None), str):
            return None
        if isinstance(node, ast.AnnAssign):
            if node.value is None:
                return None
            node = ast.copy_location(ast.Assign([node.target], node.value), node)
        for field in ("annotation", "returns"):
            if hasattr(node, field):
                setattr(node, field, None)
        first = node.body[0] if isinstance(node, ast.stmt) and hasattr(node, "body") else None
        self.generic_visit(node)
        if first and not node.body:
            node.body = [ast.copy_location(ast.Pass(), first)]
        return node


def lines_of(tree):
    return [node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt | ast.Call)]


def test_every_shipped_file_is_the_same_program_on_the_same_lines():
    assert {"lib/storehouse/main.py", "lib/adafruit_display_text/label.py"} <= set(STRIPPED)
    for name in STRIPPED:
        expected, got = Bare().visit(ast.parse(original(name))), ast.parse(FILES[name])
        assert ast.dump(got) == ast.dump(expected), name
        assert lines_of(got) == lines_of(expected), name


def test_every_shipped_file_compiles_on_micropython(micropython, tmp_path):
    for name in STRIPPED:
        (tmp_path / name.replace("/", "-")).write_bytes(FILES[name])
    script = "import os\nfor name in os.listdir(): print(compile(open(name).read(), name, 'exec'))"
    result = subprocess.run([micropython, "-c", script], cwd=tmp_path, capture_output=True)
    assert result.returncode == 0, result
    assert len(result.stdout.splitlines()) == len(STRIPPED)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('"""Only a docstring."""\n', ""),
        ("a = 1  # why", "a=1\n"),
        ("a = 1\r\nb = 2\r\n", "a=1\nb=2\n"),
        ('a = \'#  é\' + "\\"#"; b: int = 2  # é\n', 'a=\'#  é\'+"\\"#";b=2\n'),
        ("a = f'{b !r:>{c}}  {d[\"#\"]} {{ (' + e\n", "a=f'{b !r:>{c}}  {d[\"#\"]} {{ ('+e\n"),
        ('a = "" "b"\n', 'a="" "b"\n'),
        ("from . import a\nb = 1 if a else 1 .real\n", "from . import a\nb=1 if a else 1 .real\n"),
        ('if a:\n    b = """\n    # text\n    """\n', 'if a:\n b="""\n    # text\n    """\n'),
        ("if a:\n    if b:\n        c\n    d\ne\n", "if a:\n if b:\n  c\n d\ne\n"),
        ("if a:\n\tb = [\n\t\t1,  # one\n\t]\n\tc\n", "if a:\n b=[\n1,\n]\n c\n"),
        ("if a:\n    b = 1 + \\\n  2\n    c\n", "if a:\n b=1+\\\n2\n c\n"),
        ('class A:\n    """One.\n\n    Two."""\n    a: int\nb\n', "class A:\n pass\n\n\n\nb\n"),
        ('def f():\n    """One.\n    Two."""\n    return 1\n', "def f():\n\n\n return 1\n"),
        ('def f(): "doc"; return 1\n', "def f():pass;return 1\n"),
        ("def f(a: int = 1, *b: 'X', **c: Y) -> Z: a\n", "def f(a=1,*b,**c):a\n"),
        ("def f() -> tuple[\n    int\n]:\n    a\n", "def f()\\\n\\\n:\n a\n"),
        ("a: (\n    int\n) = (1)\n", "a\\\n\\\n=(1)\n"),
        ("TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import a\nb\n", "\n\n\nb\n"),
        (
            "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    a\nelse:\n    b\n",
            "TYPE_CHECKING=False\nif TYPE_CHECKING:\n a\nelse:\n b\n",
        ),
        (
            "try:\n    import a\nexcept ImportError:\n    pass\n",
            "try:\n import a\nexcept ImportError:\n pass\n",
        ),
        ("# SPDX-A: b\n#\n# SPDX-C: d\n\n# other\na\n", "# SPDX-A: b\n#\n# SPDX-C: d\n\n\na\n"),
    ],
)
def test_awkward_source(source, expected):
    assert strip(source.encode()).decode() == expected
    ast.parse(expected)


def test_only_python_under_lib_is_changed():
    assert FILES["code.py"] == (paths.TOP / "code.py").read_bytes()
    assert FILES["boot.py"] == (paths.TOP / "boot.py").read_bytes()
    for name in ("how_to_play.txt", "small-menu.rle"):
        [path] = paths.GAME.rglob(name)
        assert FILES[payload.GAME + path.relative_to(paths.GAME).as_posix()] == path.read_bytes()


def test_no_folder_hides_a_module():
    """A board imports `name/` in preference to `name.py`, even with no __init__.py in it."""
    folders = {name.rpartition("/")[0] for name in FILES}
    assert not [name for name in STRIPPED if name.removesuffix(".py") in folders]


def test_desktop_files_stay_behind(tmp_path, monkeypatch):
    for name in ("a.py", "__pycache__/a.pyc", "._a.py", "a.py~", "engine/notation.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(paths, "GAME", tmp_path)
    assert [name for name in payload.files() if payload.GAME in name] == ["lib/storehouse/a.py"]


def test_the_game_needs_nothing_that_is_left_out():
    for name in STRIPPED:
        assert b"notation" not in FILES[name], name
        for node in ast.walk(ast.parse(FILES[name])):
            module = getattr(node, "module", None) or ""
            if module.startswith(("storehouse", "adafruit")):
                path = "lib/" + module.replace(".", "/")
                assert f"{path}.py" in FILES or f"{path}/__init__.py" in FILES, (name, module)
