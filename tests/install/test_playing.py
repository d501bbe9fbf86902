"""The installed program, linked or as source, plays as the checkout's does."""

import pytest

from drives import put
from handhelds import BOARDS
from sim.bench.recording import Recorder
from sim.bench.tour import take_tour
from sim.common import paths
from sim.install import bytecode, payload
from sim.install.names import LAUNCHER
from sim.virtual import blinka, interpreter
from sim.virtual.models import MODELS
from tables import sample


@pytest.fixture
def install(monkeypatch):
    """Gives the next virtual handheld what a deploy would, but never compiled."""

    def run(board, source=False):
        with monkeypatch.context() as patch:
            patch.setattr(payload, "cached", lambda _, make: make())
            patch.setattr(bytecode, "compile", lambda text, *_: text)
            files = payload.files(board, source)
        files = {"/" + name.replace(".mpy", ".py"): data for name, data in files.items()}
        monkeypatch.setattr(interpreter, "library", lambda: files)

    return run


class Photographer(Recorder):
    """Notes every layer of the screen after each press."""

    def __init__(self, model):
        self.pictures = []
        super().__init__(model)

    def tap(self, button):
        super().tap(button)
        layers = blinka.visible_grids(self.display.root_group)
        self.pictures.append((self.screen_name, [layer[1:] for layer in layers]))


def tour_pictures():
    with Photographer(MODELS["pybadge"]) as player:
        take_tour(player)
        return player.pictures, {*player.interpreter.modules}


@pytest.mark.parametrize("source", sample([False], [False, True]))
def test_the_tour_shows_the_same_screens_as_the_source(install, source):
    written, _ = tour_pictures()
    install("pybadge", source)
    installed, modules = tour_pictures()
    assert ("storehouse.engine.moves" in modules) == source
    assert len(written) > 1000 and installed == written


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
