"""Linking leaves the same program, in fewer files."""

import ast

import pytest

from programs import rewritten
from sim.install import payload
from sim.install.grouping import group
from sim.install.link import LinkError, link
from sim.install.modules import parse


def late(*modules):
    return "def later():\n" + "".join(f" import p.{name}\n" for name in modules)


def test_modules_share_a_file_if_the_same_entries_need_them():
    program = {
        "p.main": "import p.base\n" + late("core", "crash"),
        "p.core": "import p.base, p.text, p.rules\n" + late("a.one", "b.one"),
        "p.crash": "import p.base, p.text",
        "p.a.one": "import p.rules, p.menu, p.helper",
        "p.b.one": "import p.text, p.menu",
        **dict.fromkeys(("p.base", "p.text", "p.rules", "p.menu", "p.helper", "p.unused"), ""),
    }
    assert group(parse(program), [ast.parse("import p.main")], ["p.main", "p.core"]) == {
        "p.main": ["p.base", "p.main"],
        "p.core": ["p.rules", "p.core"],
        "p.text": ["p.text"],  # for the crash screen needs it without the core
        "p.crash": ["p.crash"],
        "p.menu": ["p.menu"],
        "p.a_one": ["p.helper", "p.a.one"],
        "p.b_one": ["p.b.one"],
    }


def linked(first, second, other=""):
    program = {"p.a": first, "p.b": second, "p.deep.c": other}
    files = rewritten(program, link, {"p.b": ["p.a", "p.b"], "p.c": ["p.deep.c"]})
    return [line for line in files["p.b"].decode().splitlines() if line]


@pytest.mark.parametrize(
    "second, expected",
    [
        ("from p.a import x\ny = x", "y = x"),
        ("from p.a import x as y", "y = x"),
        ("import p.a, os, sys", "import sys"),
        ("from p.deep.c import z", "from p.c import z"),
        ("from p.deep import c", "import p.c as c"),
        ("import p.a as a", "a = __import__(__name__, None, None, ('__name__',))"),
        ("def f():\n import os\n import p.deep.c", "def f():\n import os\n import p.c"),
    ],
)
def test_imports_lead_to_the_files(second, expected):
    assert linked("import os\nx = 1", second) == ["import os", "x = 1", *expected.split("\n")]


@pytest.mark.parametrize(
    "first, second, words",
    [
        ("x = 1", "def x(): pass", "p.a and p.b share a file, so rename one's x"),
        ("from os import x", "from sys import x", "rename one's x"),
        ("for x in y: pass", "try:\n import x\nexcept E: pass", "rename one's x"),
        ("def f():\n global x\n x = 1", "x = 2", "rename one's x"),
        ("def f(): return open()", "def open(): pass", "p.b would hide p.a's built-in open"),
        ("x = __name__", "", "p.a uses __name__"),
        ("", "import p.a\np.a.x", "p.b uses p"),
        ("", "__import__('p.a')", "the name p.a in a string"),
        ("def f():\n global x", "from p.a import x", "p.a.x changes"),
        ("", "from p.a import *", "not followed"),
    ],
)
def test_a_name_that_would_change_its_meaning_stops_the_build(first, second, words):
    with pytest.raises(LinkError, match=words):
        linked(first, second)


def test_every_line_of_the_linked_game_leads_back_to_its_source():
    def statements(source):
        kinds = ast.Return | ast.For | ast.While | ast.Raise | ast.FunctionDef | ast.Assert
        return {(n.lineno, type(n)) for n in ast.walk(ast.parse(source)) if isinstance(n, kinds)}

    build, sources = payload.build(), payload.sources()
    for file, text in build.files.items():
        found = {(*build.source_of(file, line), kind) for line, kind in statements(text)}
        modules = build.modules_in(file)
        assert found == {(name, *each) for name in modules for each in statements(sources[name])}


def test_locate_names_the_source_of_a_line_in_a_crash_report(command):
    lines = payload.build().files["storehouse.app"].decode().split("\n")
    line = next(i for i, text in enumerate(lines, 1) if "illegal move" in text)
    place, code = command("locate", "storehouse.app", line).split(": ", 1)
    assert place.startswith("lib/storehouse/play/session.py:")
    assert code == 'raise ValueError("illegal move")\n'
    assert "play/session.py" in command("locate", "app", 1)
    assert "has no line 99999" in command("locate", "app", 99999, status=2)
    assert "no file called 'nothing'" in command("locate", "nothing", 2, status=2)
