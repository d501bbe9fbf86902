"""Joining makes fewer files, and changes nothing that a program does."""

import pytest

from sim.install import payload
from sim.install.join import join
from sim.install.names import GAME
from sim.install.payload import Size

PART = b"import math\nSIDES = 4\ndef corners(): return math.floor(SIDES)\n"
USER = b"import math\nfrom game.part import corners\nresult = corners()\n"


def test_a_module_moves_into_its_only_importer():
    top = b"from game.user import result\nanswer = result + 1\n"
    program = {"game.part": PART, "game.user": USER, "game.top": top}
    [(name, text)] = join(program, program).items()
    scope = {}
    exec(text, scope)
    assert (name, scope["answer"]) == ("game.top", 5)
    assert join(program, ()) == program


@pytest.mark.parametrize(
    "changes",
    [
        {"game.other": b"import game.part"},
        {"game.user": USER + b"def later():\n from game.part import SIDES"},
        {"game.user": b"def later():\n from game.part import corners"},
        {"game.user": b"from game.part import corners as points"},
        {"game.user": USER + b"SIDES = 3"},
        {"game.user": USER + b"def change():\n global SIDES\n SIDES = 3"},
        {"game.user": b"import cmath as math\nfrom game.part import corners"},
        {"game.part": PART + b"def len(): pass"},
        {"game.part": PART + b"print(__file__)"},
    ],
)
def test_it_stays_if_anything_could_differ(changes):
    program = {"game.part": PART, "game.user": USER} | changes
    assert join(program, program) == program


def test_only_the_smallest_size_is_joined():
    name = GAME + "display/card_chart.mpy"
    assert name in payload.files("pewpew_m4", size=Size.SMALL)
    assert name not in payload.files("pewpew_m4", size=Size.SMALLEST)
