"""Which code stays in a board's heap, and that the loader alone decides."""

import re

import pytest

from sim.install import payload


def code(device):
    modules = device.interpreter.modules
    return {name for name in modules if not hasattr(modules[name], "__path__")}


@pytest.fixture
def device(handheld):
    device = handheld(first_run=True)
    device.press("A wait:2000")
    return device


@pytest.mark.parametrize(
    "row", ["Statistics", "Challenges", "Teach me", "Can I still win?", "Game"]
)
def test_a_screens_code_goes_when_it_is_closed(device, row):
    at_the_table = code(device)
    device.menu(row)
    assert type(device.open_screen).__module__ in code(device) - at_the_table
    device.press("START")
    assert device.at_table and code(device) == at_the_table


def test_what_stays_is_what_the_linker_takes_for_the_core(device):
    build = payload.build()
    device.module("loader").unload()
    installed = {name for file in build.files for name in build.modules_in(file)}
    installed.remove("storehouse.play.settings")  # the core takes only numbers, which are folded
    core = ("main", "app", "text")
    assert code(device) & installed == {
        name for file in core for name in build.modules_in("storehouse." + file)
    }


def test_a_save_loads_no_code(device):
    device.largest_block = 0  # so that any import fails
    device.press("B B wait:2000")
    assert not device.session.unsaved


def test_the_code_that_changes_the_game_goes_afterwards(device):
    at_the_table = code(device)
    device.menu("Game", "Double")
    assert device.table.rules.key == "double"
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
