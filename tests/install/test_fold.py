"""Folding constants and shortening names leaves the same program on the same lines."""

import ast

import pytest

from handhelds import DOUBLE
from sim.install import payload
from sim.install.fold import fold, fold_locals

CONSTANTS = b"from micropython import const\nLOW = const(-2)\nHIGH = const(LOW + 9)\nNAME = 'n'\n"


def folded(source):
    return fold({"m.a": CONSTANTS, "m.b": source.encode()})["m.b"].decode()


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("from m.a import HIGH, NAME\nx = HIGH, NAME", "from m.a import NAME\nx = 7, NAME"),
        ("from m.a import (\n  LOW,\n)\nx = LOW**2", "\n\n\nx = (-2)**2"),
        ("from m.a import HIGH as H\nx = f'H {y[H]} {y.H}'", "\nx = f'H {y[7]} {y.H}'"),
        ("from m.a import NAME\nx: NAME = 1", "\nx: NAME = 1"),
        ("if x:\n    from m.a import LOW", "if x:\n    pass"),
        ("def f(one: int, two):\n    return one + two", "def f(a, b):\n    return a + b"),
        ("def f(one, two):\n    f(two=one)", "def f(a, two):\n    f(two=a)"),
        ("def f(one):\n    return a + one", "def f(b):\n    return a + b"),
        ("def f(one):\n    return f'{one}'", None),
        ("def f(*, one):\n    return one", None),
        ("top = 1\ndef f():\n    return [top for top in top]", None),
        ("def f():\n    global top\n    top = 1", None),
        ("def f():\n    class C:\n        size = 1", None),
        ("_one = x._two, '_three', x._three", "_a = x._b, '_three', x._three"),
    ],
)
def test_each_rule(source, expected):
    assert folded(source) == (expected or source)


def test_a_base_class_and_its_subclass_do_not_come_to_share_a_name():
    base, sub = b"class Base:\n    _one = 1\n", b"class Sub(Base):\n    _two = _one\n"
    assert fold({"a": base, "b": sub}) == {"a": base, "b": sub.replace(b"_two", b"_a")}


def test_someone_elses_module_keeps_its_parameters_and_private_names():
    source = b"def f(self, text):\n    _x.size = count = text\n    return self._y, count\n"
    assert fold_locals(source) == source.replace(b"count", b"a").replace(b"self", b"b")


def test_every_function_stays_on_its_line():
    def lines(source):
        return [node.lineno for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Return)]

    sources = payload.sources()
    for name, source in fold(sources).items():
        assert lines(source) == lines(sources[name]), name


def test_the_deployed_files_draw_the_same_screens_as_the_source(handheld):
    deployed = {f"/{name}": data for name, data in payload.files().items() if "/" in name}
    screens = []
    for files in (None, deployed):
        device = handheld(files=files)
        assert hasattr(device.interpreter.modules["storehouse.engine.moves"], "DRAW") == (not files)
        device.deal(DOUBLE, 1)
        device.play(until=lambda device=device: len(device.moves()) == 30)
        screens.append([device.frame()])
        for row in range(14):
            device.press("START " + "DOWN " * row + "A DOWN RIGHT")
            screens[-1].append(device.words())
            while device.app.screen is not device.app.table_screen:
                device.press("START")
        assert not device.errors
    assert screens[0] == screens[1]
