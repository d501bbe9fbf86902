"""On a heap with room, shared code is loaded once the first screen is up, and stays."""

import pytest

from handhelds import DOUBLE, ROOMY, STOREHOUSE
from painting import assert_nothing_is_stale

SOLVER = "storehouse.engine.solver"


def code(device):
    modules = device.interpreter.modules
    return {name for name in modules if not hasattr(modules[name], "__path__")}


@pytest.fixture
def device(handheld):
    """With three games saved, and warmed up."""
    device = handheld(free_heap=ROOMY)
    for game in range(3):
        device.deal(game, 1, assist=0)
        device.press("B")
    device.wait(2000)
    device.power_cycle()
    device.wait(1000)
    return device


@pytest.mark.parametrize(
    ("rows", "own"),
    [
        (["Statistics"], {"statistics"}),
        (["Challenges"], {"challenges"}),
        (["How to play"], {"how_to_play"}),
        (["Game", "Storehouse"], {"games"}),
        (["New deal", "Yes"], {"give_up"}),
        (["Can I still win?"], {"can_i_win", "verdict"}),
    ],
)
def test_a_screen_loads_only_its_own_code_and_that_is_dropped(device, monkeypatch, rows, own):
    device.press("START B")
    device.session.table.rules.limit = 50
    resident, loaded = code(device), set()
    step = device.app.scene.refresh
    drop = device.interpreter.modules["storehouse.late"].drop
    monkeypatch.setattr(device.app.scene, "refresh", lambda: loaded.update(code(device)) or step())
    monkeypatch.setattr(
        device.interpreter.modules["storehouse.late"],
        "drop",
        lambda kept: loaded.update(code(device)) or drop(kept),
    )
    device.menu(*rows)
    assert {name.rpartition(".")[2] for name in loaded - resident} == own | {"main"}
    device.press("START" if not device.app.at_table() else "RIGHT")
    assert code(device) == resident


def test_what_stays_keeps_no_module_that_was_dropped(device):
    device.press("START B")
    modules = device.interpreter.modules
    for name in device.app.resident & code(device):
        for value in vars(modules[name]).values():
            home = getattr(value, "__module__", "") if callable(value) else ""
            assert not home.startswith("storehouse.") or home in modules, (name, home)


def test_it_gives_way_to_presses_and_carries_on_in_a_lull(handheld):
    device = handheld(free_heap=ROOMY)
    device.power_off()
    device.power_on()
    for _ in range(5):
        device.press("RIGHT wait:300")
    assert SOLVER not in code(device)
    device.wait(1000)
    assert SOLVER in device.app.resident and not device.app.chores


def test_it_stops_when_the_heap_runs_low(handheld):
    device = handheld(free_heap=ROOMY)
    device.power_off()
    device.power_on()
    device.free_heap = 10_000
    device.wait(1000)
    assert not device.app.chores and SOLVER not in code(device)


def test_a_tight_heap_has_none(handheld):
    device = handheld()
    device.wait(1000)
    assert "storehouse.warm_up" not in code(device) and SOLVER not in code(device)


@pytest.mark.parametrize("game", [STOREHOUSE, DOUBLE])
def test_the_lesson_lays_its_table_when_it_is_first_tried_and_then_puts_it_away(handheld, game):
    device = handheld(free_heap=ROOMY, lazy=False)
    device.deal(game, 7)
    before = device.frame()
    device.menu("Teach me")
    assert "Deal 7" in device.screen[0] and "1/8" in device.words()
    device.press("A")
    assert "Deal 10612" in device.screen[0] and "Store 13" in device.words()
    assert_nothing_is_stale(device)
    device.press("START")
    assert device.frame() == before
