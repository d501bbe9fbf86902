"""What play allocates, on the deployed files under MicroPython."""

import pytest

from sim.bench import runner
from tables import sample

pytestmark = pytest.mark.usefixtures("micropython")


def test_play_allocates_nothing_and_the_heap_does_not_grow():
    figures = runner.figures("garbage", heap_kb=400, text=sample("17", "200"))
    assert 2000 < figures["engine"] <= 3072
    assert (figures["allocated"], figures["growth"]) == (0, 0)
