"""Squeezing makes a program's files smaller, and changes nothing that it does."""

import ast
import subprocess

import pytest

from drives import plug_in, put, visible
from sim.install import bytecode, payload
from sim.install.names import DISPLAY_TEXT, GAME, WIRING
from sim.install.payload import Size
from sim.install.squeeze import keep_one_entry, squeeze, without_spaces

PROGRAM = {
    "game.main": b"""
from game.parts.clock import Stopwatch, sleep_ms, by_string, offered
from game.parts import clock
import game.parts.clock as again
def start():
    from game.sizes import measure as gauge
    print(Stopwatch().read(), clock.long_name(), again.long_name(), gauge(), sleep_ms())
    print(getattr(clock, "by_string")(), offered(), sorted([1, 2], reverse=clock.reverse))
""",
    "game.sizes": b"def measure(): return 3",
    "game.parts.__init__": b"from game.parts.other import twice",
    "game.parts.other": b"def twice(number): return number * 2",
    "game.parts.clock": b"""
import time
from game.parts import twice
from game.sizes import measure
counter = 0
reverse = True
class Stopwatch:
    def read(self): return self._elapsed()
    def _elapsed(self): return twice(measure())
def long_name():
    global counter
    counter += 1
    return counter
def sleep_ms(): return time.sleep_ms(0)
def by_string(): return 4
def offered(): return 5
""",
}


def test_the_program_does_the_same(micropython, tmp_path):
    squeezed = squeeze(PROGRAM, kept={"start", "offered"})
    put(tmp_path, {name.replace(".", "/") + ".py": text for name, text in squeezed.items()})
    command = [micropython, "-c", "from game.main import start; start()"]
    assert subprocess.check_output(command, cwd=tmp_path) == b"6 1 2 3 None\n4 5 [2, 1]\n"
    text = b"".join(squeezed.values())
    for gone in (b"Stopwatch", b"_elapsed", b"long_name", b"counter", b"measure", b"from game"):
        assert gone not in text
    assert b"def offered" in text


def test_a_table_keeps_one_entry():
    source = b"OTHER = {'a': 0}\nTABLE = {'a': 1, 'b': 2}\n"
    assert keep_one_entry(source, "TABLE", "b") == b"OTHER = {'a': 0}\nTABLE = {'b': 2}\n"


def test_source_loses_only_the_spaces_that_mean_nothing():
    source = b"from . import a\nif a:\n b = (1 .real - -2, ' = ', f'{a = }')\n"
    tight = b"from . import a\nif a:\n b=(1 .real--2,' = ',f'{a = }')\n"
    assert without_spaces(source) == tight
    files = payload.files(source=True)
    program = b"".join(text for name, text in files.items() if name.endswith(".py"))
    assert ast.dump(ast.parse(without_spaces(program))) == ast.dump(ast.parse(program))
    assert bytecode.as_written(without_spaces(program), "") == bytecode.as_written(program, "")


def test_the_engine_keeps_its_public_names():
    def public(text):
        nodes = ast.walk(ast.parse(text))
        names = {getattr(node, "name", None) or getattr(node, "arg", None) for node in nodes}
        return {name for name in names if name and not name.startswith("_")}

    whole, smallest = (
        payload.files(source=True, size=size) for size in (Size.WHOLE, Size.SMALLEST)
    )
    engine = [name for name in whole if "/engine/" in name]
    assert engine
    for name in engine:
        assert public(whole[name]) <= public(smallest[name])


@pytest.mark.parametrize("owners", [{}, {WIRING: b"buttons = {}"}])
def test_picopad_is_squeezed_and_keeps_the_whole_library(drive, deploy, owners):
    plug_in(drive, "pajenicko_picopad")
    put(drive, owners)
    deploy(files=None)
    installed, ordinary = visible(drive), payload.files()
    smallest = payload.files("pajenicko_picopad", size=Size.SMALLEST)
    for name in (GAME + "main.mpy", GAME + "engine/table.mpy"):
        assert len(installed[name]) == len(smallest[name]) < len(ordinary[name])
    assert {name for name in ordinary if name.startswith(DISPLAY_TEXT)} <= installed.keys()
    assert GAME + "hardware/self_built.mpy" in installed


def test_picopads_source_is_not_squeezed(drive, deploy):
    plug_in(drive, "pajenicko_picopad")
    deploy("--source", files=None)
    assert visible(drive).items() - payload.files(source=True).items() == set()
