"""A start from the tour's save, its game won again, and the deal that has most to draw."""

from recorded import Recorded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


def measure(app: "App") -> None:
    rig = Recorded(app)
    assert app.at_table() and app.session.moves_made() > 100
    rig.settle()
    rig.warm_up()
    rig.tap("SELECT START B")
    rig.idle(2000)
    rig.play_out()
    rig.choose("Challenges", "3 Double")
    rig.idle(2000)
    rig.end()
