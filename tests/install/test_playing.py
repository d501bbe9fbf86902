"""The installed files, folded and thinned out, play as the source does."""

import pytest

from drives import put
from handhelds import BOARDS, DOUBLE
from sim.common import paths
from sim.install import payload
from sim.install.names import LAUNCHER
from sim.virtual import interpreter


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
