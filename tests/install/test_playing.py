"""The installed files, folded and with short names, play as the source does."""

import inspect
from array import array

import pytest

from drives import put
from handhelds import BOARDS, DOUBLE
from sim.bench.screens import every_screen
from sim.common import paths
from sim.install import payload
from sim.install.names import LAUNCHER
from sim.virtual import interpreter
from storehouse.engine.moves import DRAW
from storehouse.screens import routes


@pytest.fixture
def install(monkeypatch):
    """Gives the next virtual handheld what a deploy would, and nothing else."""

    def run(board):
        files = {"/" + name: data for name, data in payload.files(board, source=True).items()}
        monkeypatch.setattr(interpreter, "library", lambda: files)

    return run


def test_they_draw_the_same_screens_as_the_source(handheld, install):
    def screens(folded):
        device = handheld("pybadge")
        assert hasattr(device.interpreter.modules["storehouse.engine.moves"], "DRAW") != folded
        device.deal(DOUBLE, 1)
        device.play(until=lambda: len(device.moves) >= 30)
        seen = [device.frame()]
        device.press("START")
        for name in [row.name for row in device.app.screen.rows if row.name != "Diagnostics"]:
            device.choose(name)
            device.press("DOWN RIGHT")
            seen.append(device.screen)
            device.app.back_to_table()
            device.press("START")
        return seen

    written = screens(folded=False)
    install("pybadge")
    assert screens(folded=True) == written


def test_every_route_leads_where_it_does_in_the_source(handheld, install):
    def screens():
        device = handheld("pybadge")
        seen = []
        for name, written in inspect.getmembers(routes, inspect.isfunction):
            device.deal(DOUBLE, 1)
            device.table.rules.limit = 100  # so that searches end soon
            given = {"rules": device.table.rules, "line": array("H", [DRAW]), "number": 1}
            route = getattr(device.interpreter.modules[routes.__name__], name)
            _, *wanted = inspect.signature(written).parameters
            device.app.open(route, *(given.get(each, 0) for each in wanted))
            device.app.step(1)  # some screens are soon over
            seen.append((type(device.app.screen).__name__, None))
            for button in ("DOWN", "RIGHT", "B"):
                device.press(button)
                words = None if name == "diagnostics" else device.screen  # it shows the heap
                seen.append((type(device.app.screen).__name__, words))
            device.app.back_to_table()
        return seen

    written = screens()
    assert {name for name, _ in written} == every_screen()
    install("pybadge")
    assert screens() == written


@pytest.mark.parametrize("board", BOARDS)
def test_each_board_has_all_that_it_needs(handheld, install, board):
    install(board)
    device = handheld(board, assist="none")
    device.press("B")
    assert device.moves == ["D"]
    assert not [line for line in device.console if "Error" in line]


def test_beside_each_import_plays_and_quit_returns(handheld, install, monkeypatch, tmp_path):
    install("pybadge")
    program = b"for turn in 1, 2:\n import play_storehouse\n print('back', turn)"
    put(tmp_path, {"boot.py": b"", "code.py": program})
    monkeypatch.setattr(paths, "TOP", tmp_path)
    device = handheld("pybadge", assist="none", files={LAUNCHER: payload.LAUNCHER_SOURCE})
    for turn in (1, 2):
        device.press("B START")
        assert device.moves == ["D"] * turn
        device.press("choose:Quit wait:1000")
        assert f"back {turn}" in device.console
