"""Shortening leaves the same program, with fewer names."""

import ast

import pytest

from programs import rewritten
from sim.install import payload
from sim.install.fold import fold
from sim.install.shorten import shorten_arguments, shorten_private


def private(*sources):
    program = rewritten({f"m{n}": text for n, text in enumerate(sources)}, shorten_private)
    return [text.decode().removesuffix("\n") for text in program.values()]


def holding(head, *names):
    return f"class {head}:\n def f(self):" + "".join(f"\n  self.{name} = 1" for name in names)


def nodes(program, kind):
    return [n for text in program for n in ast.walk(ast.parse(text)) if isinstance(n, kind)]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("def f(one, two=one):\n f'{one} {two.one}'", "def f(_a, _b=one):\n f'{_a} {_b.one}'"),
        ("def f(one):\n return _a + one", "def f(_b):\n return _a + _b"),
        ("def f(one, two):\n g(two=one)", "def f(_a, two):\n g(two=_a)"),
        ("def f(one):\n g(**{'one': one})", "same"),
        ("def f(one):\n return lambda two=one: one", "def f(_a):\n return lambda _b=_a: _a"),
        ("def f(one):\n def g():\n  nonlocal one", "def f(_a):\n def g():\n  nonlocal _a"),
        ("def f(one):\n def g():\n  global one", "same"),
        ("def f(one):\n import one", "same"),
        ("def f(one):\n class A:\n  one = 1", "same"),
        ("def offered(one):\n pass", "same"),
        ("class A:\n def offered(self, one):\n  pass", "same"),
    ],
)
def test_arguments(source, expected):
    short = rewritten({"m": source}, shorten_arguments, lambda _, name: name == "offered")["m"]
    assert short.decode().removesuffix("\n") == (source if expected == "same" else expected)


def test_unrelated_classes_and_modules_share_names():
    assert private(holding("A", "_one"), holding("B", "_two")) == [
        holding("A", "_a"),
        holding("B", "_a"),
    ]
    assert private("_one = _two", "def f():\n global _six") == ["_a = _b", "def f():\n global _a"]


def test_a_class_shares_no_name_with_its_ancestors_in_other_modules():
    program = "class A:\n _one = 1", "class B(A):\n pass", holding("C(B)", "_one", "_two")
    assert private(*program) == ["class A:\n _a = 1", program[1], holding("C(B)", "_a", "_b")]


def test_a_private_function_shares_no_name_with_its_neighbours():
    method = "class A:\n def {}(self):\n  self.{} = 1"
    assert private(method.format("_one", "_two")) == [method.format("_a", "_b")]
    assert private("_one = 1\ndef _two():\n pass") == ["_a = 1\ndef _b():\n pass"]


def test_an_attribute_of_an_unknown_object_shares_with_nothing():
    program = holding("A", "_one"), holding("B", "_two"), "x._two = 2"
    assert private(*program) == [holding("A", "_a"), holding("B", "_b"), "x._b = 2"]


@pytest.mark.parametrize(
    "program",
    [
        [holding("A", "public", "__mangled")],
        [holding("A(Group)", "_theirs")],
        ["x._theirs"],
        [holding("A", "_one"), "getattr(x, '_one')"],
        [holding("A", "_one"), "class _one:\n pass"],
        ["class A(Group):\n def _theirs(self):\n  pass"],
        ["_one = 1", "from m0 import _one"],
    ],
)
def test_what_may_be_reached_in_another_way_stays(program):
    assert private(*program) == program


def test_the_game_keeps_its_functions_and_the_arguments_that_it_offers():
    files = payload.files(source=True)
    written = rewritten(payload.sources(), fold)
    shipped = {name: files.get(f"lib/{name.replace('.', '/')}.py") for name in written}
    offered = []
    for name in filter(shipped.get, shipped):
        pair = (nodes([each[name]], ast.FunctionDef | ast.ClassDef) for each in (written, shipped))
        for before, after in zip(*pair, strict=True):
            is_public = before.name == "__init__" or not before.name.startswith("_")
            assert before.lineno == after.lineno and (before.name == after.name or not is_public)
            is_offered = (".engine." in name and is_public) or before.name == "run"
            if is_offered and isinstance(before, ast.FunctionDef):
                offered.append(before.name)
                assert [a.arg for a in before.args.args] == [a.arg for a in after.args.args]
    assert {"run", "list_moves"} <= {*offered}
    arguments = {node.arg for node in nodes(filter(None, shipped.values()), ast.arg)}
    assert len(arguments) < len({node.arg for node in nodes(written.values(), ast.arg)}) / 2
