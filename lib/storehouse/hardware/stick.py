"""An analog stick as a d-pad."""

from micropython import const

from storehouse.hardware.roles import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from analogio import AnalogIn

_CENTRE = const(32768)
# A stick rests a few thousand off centre. It must go far to count, and come most of the
# way back before it counts again, so that a shaky flick is one step.
_PUSHED = const(17500)
_RETURNED = const(9000)


class Stick:
    def __init__(self, x: "AnalogIn", y: "AnalogIn") -> None:
        self._x = x
        self._y = y

    def leaning(self, before: int) -> int:
        """The direction that the stick is pushed in, or 0, given the last answer."""
        x = self._x.value - _CENTRE
        y = self._y.value - _CENTRE
        across = LEFT if x < 0 else RIGHT
        along = UP if y < 0 else DOWN
        if (before == across and abs(x) > _RETURNED) or (before == along and abs(y) > _RETURNED):
            return before
        if max(abs(x), abs(y)) < _PUSHED:
            return 0
        return across if abs(x) > abs(y) else along
