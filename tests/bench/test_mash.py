import pytest

from handhelds import BOARDS, ROOMY
from sim.bench.masher import Masher
from sim.bench.screens import every_screen
from tables import sample


@pytest.mark.parametrize("board", BOARDS)
def test_a_short_mash_finds_no_fault(handheld, board):
    seed = BOARDS.index(board)
    masher = Masher(handheld(board, free_heap=seed % 2 * ROOMY), seed=seed, paint_every=100)
    masher.run(sample(220, 3000))
    assert masher.events["pixel_checks"] >= 2 and masher.events["chord"]


@pytest.mark.parametrize("board", sample(BOARDS[:1], BOARDS))
@pytest.mark.parametrize("free_heap", [0, ROOMY])
def test_the_masher_presses_buttons_on_every_screen(handheld, board, free_heap):
    masher = Masher(handheld(board, first_run=True, free_heap=free_heap), seed=1, paint_every=50)
    masher.run_errands()
    assert set(masher.screens) == every_screen()


def stop_dead(app):
    """At every step, since the table's screen may be dropped and made again."""
    step = app.step

    def sabotaged(elapsed):
        if app.at_table():
            slides = app.table_screen.dealer.slides
            slides.step = lambda *_: slides.stop()
        return step(elapsed)

    app.step = sabotaged


@pytest.mark.parametrize(
    ("sabotage", "complaint"),
    [
        (lambda app: app.session.table.size.__setitem__(11, 2), "a card is lost"),
        (stop_dead, "stale"),
        (lambda app: setattr(app.scene, "refresh", lambda: None), "full redraw"),
        (lambda app: setattr(app.table_screen, "press", None), "TypeError"),
    ],
)
def test_the_masher_notices_faults(handheld, sabotage, complaint):
    device = handheld(allow_crash=True)
    sabotage(device.app)
    with pytest.raises(AssertionError, match=complaint):
        Masher(device, seed=1, paint_every=20).run(200)
