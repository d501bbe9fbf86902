"""Power cuts in a routine save. THOROUGH=1 cuts at every step of every set-up."""

import random
from collections import Counter

import pytest

from sim.flash.host import call
from tables import sample

THOROUGH = sample(False, True)
HARMLESS = {"previous", "new"}

# Erase unit, size in KB and slots: PewPew, Picopad, PyBadge and PyGamer.
DRIVES = [(8192, 238, 7), (4096, 490, 20), (4096, 2044, 24), (4096, 8188, 32)]


def setups(unit, kilobytes, slots, long_game):
    """Every alignment, for the slots next to other files and for one between two slots."""
    drive = {"unit": unit, "kilobytes": kilobytes, "slots": slots, "long_game": long_game}
    return [
        {**drive, "shift": shift, "slot": slot}
        for shift in range(unit // 512)
        for slot in (0, 1, slots - 1)
    ]


def cut(micropython, chosen, **options):
    outcomes = Counter()
    for setup in chosen:
        for outcome, steps in call(micropython, "flash.cuts", "run", **setup, **options).items():
            outcomes[outcome] += len(steps)
            assert "store" in options or outcome in HARMLESS, (outcome, setup, steps)
    return outcomes


@pytest.mark.parametrize("version", [10, 11])
def test_a_cut_leaves_the_previous_or_the_new_save_and_harms_no_other_file(micropython, version):
    seeded = random.Random(version)
    chosen = []
    for drive in DRIVES:
        for long_game in (False, True):
            every = setups(*drive, long_game)
            chosen += every if THOROUGH else seeded.sample(every, 1 if long_game else 2)
    outcomes = cut(micropython, chosen, sample=0 if THOROUGH else 16, version=version)
    print(outcomes.total(), "cuts:", dict(outcomes))
    assert set(outcomes) == HARMLESS
    assert outcomes.total() > (10_000 if THOROUGH else 180)


def test_the_harness_catches_a_plain_open_write_close(micropython):
    pybadge = setups(*DRIVES[2], False)[0]
    outcomes = cut(micropython, [pybadge], store="plain")
    print(outcomes.total(), "cuts:", dict(outcomes))
    assert set(outcomes) == HARMLESS | {"save lost", "other files damaged", "drive lost"}


def test_the_harness_catches_a_ring_with_one_sector_less_of_padding(micropython):
    first_slot = [setup for setup in setups(*DRIVES[1], False) if setup["slot"] == 0]
    assert "other files damaged" in cut(micropython, first_slot, store="cramped")
