"""Folding leaves the same program on the same lines."""

import ast

import pytest

from programs import rewritten
from sim.install import payload
from sim.install.fold import fold

PROGRAM = {
    "m.a": b"from micropython import const\nLOW = const(-2)\nHIGH = const(LOW + 9)\nNAME = 'n'\n",
    "m.c": b"from m.a import HIGH\nTOP: int = const(HIGH * 2)\n",
}


def folded(source, **others):
    return (
        rewritten(PROGRAM | {"m.b": source.encode()} | others, fold)["m.b"]
        .decode()
        .removesuffix("\n")
    )


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("from m.a import HIGH, NAME\nx = [HIGH, NAME]", "from m.a import NAME\nx = [7, NAME]"),
        ("from m.a import (\n  LOW,\n)\nx = LOW**2", "\n\n\nx = (-2) ** 2"),
        ("from m.a import HIGH as H\nx = f'H {y[H]} {y.H}'", "\nx = f'H {y[7]} {y.H}'"),
        ("from m.c import HIGH, TOP\nx = HIGH + TOP", "\nx = 7 + 14"),
        ("from m import a\nx = a.HIGH", "\nx = 7"),
        ("from m import a\nx = a.HIGH + a.NAME", "from m import a\nx = 7 + a.NAME"),
        ("from m.a import NAME\nx: NAME = 1", "\nx = 1"),
        ("from m.a import NAME\ndef f(a: 'list[NAME]' = 1) -> int:\n  a", "\ndef f(a=1):\n a"),
        ("if x:\n    from m.a import LOW\nelse:\n    y", "if x:\n pass\nelse:\n y"),
        ("try:\n  x\nexcept E:\n  from m.a import LOW", "try:\n x\nexcept E:\n pass"),
        ("try:\n  x\nfinally:\n  from m.a import LOW", "try:\n x\nfinally:\n pass"),
        ("a, b = b, (a, 1)", None),
        ("import m.a\nfrom m import c", None),  # for their effect
        ("from micropython import const\nX = const(b'x')", None),
        ('"""Only a docstring."""', ""),
        ('class A:\n    """One.\n\n    Two."""\n    a: int\nb', "class A:\n pass\n\n\n\nb"),
        ('def f():\n    """One.\n    Two."""\n    return 1  # why', "def f():\n\n\n return 1"),
        ("x = [\n  1,\n]\n\n@d\ndef f():\n  y", "x = [1]\n\n\n\n@d\ndef f():\n y"),
        ('if a:\r\n\tb = """\r\n    # é\r\n"""\r\nc', "if a:\n b = '\\n    # é\\n'\n\n\nc"),
        ("TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import a\nb", "\n\n\nb"),
        ("TYPE_CHECKING = False\nif TYPE_CHECKING:\n    a\nelse:\n    b", "\n\n\n\nb"),
        ("try:\n    from typing import A\nexcept ImportError:\n    pass\nb", "\n\n\n\nb"),
        ("try:\n import a\nexcept ImportError:\n pass", None),
    ],
)
def test_each_rule(source, expected):
    assert folded(source) == (source if expected is None else expected)


def test_a_module_of_constants_is_left_empty():
    assert rewritten(PROGRAM, fold)["m.c"] == b""


def test_an_import_that_another_module_takes_from_this_one_stays():
    source = "from m.a import NAME\nx: NAME = 1"
    assert folded(source, d=b"from m.b import NAME") == "from m.a import NAME\nx = 1"


def test_a_variable_with_a_constants_name_is_an_error():
    for source in ("def f():\n  HIGH = 1", "def f(HIGH):\n  return HIGH"):
        with pytest.raises(ValueError, match="constant HIGH"):
            folded("from m.a import HIGH\n" + source)


def test_the_games_statements_keep_their_lines():
    def lines(source):
        kinds = ast.Return | ast.For | ast.While | ast.Raise | ast.AugAssign
        return sorted(n.lineno for n in ast.walk(ast.parse(source)) if isinstance(n, kinds))

    sources, files = payload.sources(), payload.files(source=True)
    shipped = {name: files.get(f"lib/{name.replace('.', '/')}.py") for name in sources}
    assert shipped["storehouse.main"]
    for name, source in shipped.items():
        assert source is None or lines(source) == lines(sources[name]), name
