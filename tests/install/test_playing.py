"""The installed files, folded and with short names, play as the source does."""

import inspect
from importlib.util import resolve_name

import pytest

from drives import put
from handhelds import BOARDS, DOUBLE
from sim.common import paths
from sim.install import payload
from sim.install.names import LAUNCHER
from sim.install.payload import Size
from sim.virtual import interpreter
from sim.virtual.interpreter import Interpreter
from storehouse.screens import routes


@pytest.fixture
def install(monkeypatch):
    """Gives the next virtual handheld what a deploy would, and nothing else."""

    def relative_too(
        self, name, scope=None, _=None, names=(), level=0, absolute=Interpreter._import
    ):
        if level:
            package = (
                scope["__name__"] if "__path__" in scope else scope["__name__"].rpartition(".")[0]
            )
            name = resolve_name("." * level + name, package)
        return absolute(self, name, fromlist=names)

    def run(board, size=Size.WHOLE):
        files = {"/" + name: data for name, data in payload.files(board, True, size).items()}
        monkeypatch.setattr(interpreter, "library", lambda: files)
        monkeypatch.setattr(Interpreter, "_import", relative_too)

    return run


def every_screen(device):
    """What is drawn in a game, and on each screen that a route leads to with no more said."""
    device.press("A")  # the simulator knows the welcome by its class's name, which may differ
    device.deal(DOUBLE, 1)
    device.play(until=lambda: len(device.moves) >= 30)
    seen = {"table": device.frame()}
    installed = filter(callable, vars(device.interpreter.modules[routes.__name__]).values())
    written = filter(inspect.isfunction, vars(routes).values())
    for route, original in zip(list(installed), written, strict=True):  # their names may differ
        if original.__code__.co_argcount - len(original.__defaults__ or ()) != 1:
            continue
        device.deal(DOUBLE, 1)
        device.table.rules.limit = 100  # so that searches end soon
        device.app.context.open(route)
        for button in ("DOWN", "RIGHT", "B"):
            device.press(button)
            if original is not routes.diagnostics:  # which shows the heap
                seen[original.__name__, button] = device.screen
        device.app.context.back_to_table()
    return seen


@pytest.mark.parametrize(
    "board, size",
    [("pewpew_m4", Size.WHOLE), ("pewpew_m4", Size.SMALLEST), ("pajenicko_picopad", Size.SMALLEST)],
)
def test_they_draw_the_same_screens_as_the_source(install, handheld, board, size):
    written = every_screen(handheld(board, first_run=True))
    install(board, size)
    device = handheld(board, first_run=True)
    assert not hasattr(device.interpreter.modules["storehouse.engine.moves"], "DRAW")
    assert every_screen(device) == written
    assert len(written) > 30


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
