"""A start from the tour's save, and the first presses after it."""

from recorded import Recorded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


def measure(app: "App") -> None:
    rig = Recorded(app)
    assert app.at_table() and app.session.moves_made() > 100
    rig.settle()
    rig.tap("SELECT START B")
    rig.idle(2000)
    rig.end()
