"""Which code stays in a board's heap, and that the loader alone decides."""

import ast
import re

import pytest

from sim.install import payload
from sim.install.fold import fold


def code(device):
    modules = device.interpreter.modules
    return {name for name in modules if not hasattr(modules[name], "__path__")}


@pytest.fixture
def device(handheld):
    device = handheld(first_run=True)
    device.press("A wait:2000")
    return device


@pytest.mark.parametrize(
    "rows", [["Statistics"], ["Challenges"], ["Teach me"], ["Can I still win?"], ["Game", "Double"]]
)
def test_a_screens_code_goes_when_it_is_closed(device, rows):
    device.press("START B")
    staying = code(device)
    device.menu(*rows)
    assert code(device) > staying
    device.press("START" if not device.at_table else "START B")
    assert code(device) == staying


def test_what_stays_imports_nothing_that_goes(device):
    """Or a second copy of that module would be loaded beside the first."""
    device.press("START B")
    staying, program = code(device), fold(payload.sources())
    for name in staying & program.keys():
        for node in ast.parse(program[name]).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = getattr(node, "module", None)
                imported = {f"{start}.{each.name}" if start else each.name for each in node.names}
                missing = ({start, *imported} & program.keys()) - staying
                assert not missing, f"{name} needs {missing}: name it in lib/storehouse/loader.py"


def test_the_text_library_is_loaded_for_the_welcome_and_then_goes(handheld):
    device = handheld(first_run=True)
    assert "adafruit_display_text.label" in device.interpreter.modules
    device.press("A")
    assert not any("adafruit" in name for name in device.interpreter.modules)


def test_no_other_module_looks_after_the_heap():
    users = [
        name
        for name, source in payload.sources().items()
        if re.search(rb"sys\.modules|\bgc\b", source)
    ]
    assert users == ["storehouse.loader"]
