import pytest

from handhelds import BOARDS
from sim.bench.mash import Masher


@pytest.mark.parametrize("board", BOARDS)
def test_a_short_mash_finds_no_fault(handheld, board):
    masher = Masher(handheld(board), seed=BOARDS.index(board), paint_every=200)
    masher.run(600)
    assert masher.events["pixel_checks"] >= 2 and masher.events["chord"]


def stop_dead(app):
    return lambda *_: app.table_screen.dealer.slides.stop()


@pytest.mark.parametrize(
    ("sabotage", "complaint"),
    [
        (lambda app: app.session.table.size.__setitem__(11, 2), "a card is lost"),
        (lambda app: setattr(app.table_screen.dealer.slides, "step", stop_dead(app)), "stale"),
        (lambda app: setattr(app.scene, "refresh", lambda: None), "full redraw"),
        (lambda app: setattr(app.table_screen, "press", None), "TypeError"),
    ],
)
def test_the_masher_notices_faults(handheld, sabotage, complaint):
    device = handheld()
    sabotage(device.app)
    with pytest.raises(AssertionError, match=complaint):
        Masher(device, seed=1, paint_every=20).run(200)
