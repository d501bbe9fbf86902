import pytest

from sim.bench.boards import EVERY_BOARD
from sim.bench.masher import Masher
from sim.bench.screens import every_screen
from sim.common import paths
from sim.virtual.device import Device
from tables import sample

BOARDS = list(EVERY_BOARD)


@pytest.mark.parametrize("board", BOARDS)
def test_a_short_mash_finds_no_fault(board):
    seed = BOARDS.index(board)
    with Device(EVERY_BOARD[board], seed=seed) as device:
        masher = Masher(device, seed=seed, paint_every=100)
        masher.run(sample(220, 3000))
    assert masher.events["pixel_checks"] and masher.events["tap"]


@pytest.mark.parametrize("board", sample(BOARDS[:1], BOARDS))
def test_the_masher_presses_buttons_on_every_screen(board):
    with Device(EVERY_BOARD[board], seed=1) as device:
        masher = Masher(device, seed=1, paint_every=50)
        masher.run_scenarios()
    assert set(masher.screens) == every_screen()
    assert masher.events["woken_from_dark"] == device.model.has_backlight


def leave_cards_in_the_air(device):
    """The fault goes in the file, because the table's code is loaded afresh after every menu."""
    source = (paths.GAME / "display" / "slides.py").read_bytes()
    fault = b"Slides.step = lambda self, *_: self.stop()\n"
    device.drive.files["/lib/storehouse/display/slides.py"] = source + fault
    device.power_cycle()


def count_every_move_as_a_game(device):
    session, play = device.session, device.session.play

    def play_and_count(*arguments):
        session.statistics.figures(session.table.rules, session.table.redeal).played += 1
        play(*arguments)

    session.play = play_and_count


@pytest.mark.parametrize(
    ("sabotage", "complaint"),
    [
        (lambda device: device.session.table.size.__setitem__(11, 2), "a card is lost"),
        (leave_cards_in_the_air, "stale"),
        (count_every_move_as_a_game, "played twice"),
        (lambda device: setattr(device.app.scene, "refresh", lambda: None), "full redraw"),
        (lambda device: setattr(device.open_screen, "press", None), "TypeError"),
    ],
)
def test_the_masher_notices_faults(handheld, sabotage, complaint):
    device = handheld(allow_crash=True)
    sabotage(device)
    with pytest.raises(AssertionError, match=complaint):
        Masher(device, seed=1, paint_every=20).run(200)
