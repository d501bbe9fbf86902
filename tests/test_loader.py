"""Which code stays in a board's heap, and that the loader alone decides."""

import ast
import re

import pytest

from sim.install import payload
from sim.install.fold import fold


def code(device):
    modules = device.interpreter.modules
    return {name for name in modules if not hasattr(modules[name], "__path__")}


def staying_code(device):
    device.interpreter.modules["storehouse.loader"].unload_unused()
    return code(device)


def set_free_heap(device, free):
    """The simulator says that there is none, so other tests run as on the smallest board."""
    device.interpreter.firmware["gc"].mem_free = lambda: free
    device.interpreter.modules["storehouse.loader"].finish_start_up()


@pytest.fixture
def device(handheld):
    device = handheld(first_run=True)
    device.press("A wait:2000")
    return device


@pytest.mark.parametrize(
    "row", ["Statistics", "Challenges", "Teach me", "Can I still win?", "Game"]
)
def test_a_screens_code_goes_when_it_is_closed(device, row):
    device.press("START B")
    at_the_table = code(device)
    device.menu(row)
    assert type(device.open_screen).__module__ in code(device) - at_the_table
    device.press("START")
    assert device.at_table and code(device) == at_the_table


@pytest.mark.parametrize(("free", "stays"), [(0, False), (100_000, True)])
def test_the_tables_code_stays_behind_a_menu_only_if_there_is_room(device, free, stays):
    set_free_heap(device, free)
    device.press("START B START")
    assert ("storehouse.screens.table.table" in code(device)) == stays


@pytest.mark.parametrize("free", [0, 100_000])
def test_what_stays_imports_nothing_that_goes(device, free):
    """Or a second copy of that module would be loaded beside the first."""
    set_free_heap(device, free)
    device.press("B wait:2000 START B")
    staying, program = staying_code(device), fold(payload.sources())
    for name in staying & program.keys():
        for node in ast.parse(program[name]).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                start = getattr(node, "module", None)
                imported = {f"{start}.{each.name}" if start else each.name for each in node.names}
                missing = ({start, *imported} & program.keys()) - staying
                assert not missing, f"{name} needs {missing}: name it in lib/storehouse/loader.py"


def test_the_code_that_changes_the_game_goes_afterwards(device):
    device.press("START B")
    at_the_table = code(device)
    device.menu("Game", "Double")
    assert device.table.rules.key == "double"
    device.press("START B")
    assert code(device) == at_the_table


def test_the_text_library_is_loaded_only_when_a_page_needs_it(handheld):
    device = handheld(first_run=True, allow_crash=True)
    for steps in ("wait:100", "A"):
        device.press(steps)
        assert not any("adafruit" in name for name in device.interpreter.modules)
    device.app.step = None
    device.wait(100)
    assert "adafruit_display_text.label" in device.interpreter.modules


def test_no_other_module_looks_after_the_heap():
    users = [
        name
        for name, source in payload.sources().items()
        if re.search(rb"sys\.modules|\bgc\b", source)
    ]
    assert users == ["storehouse.loader"]
