"""The Cardputer's keyboard, which CircuitPython 9 and 10 offer in different ways."""

import pytest

from handhelds import STOREHOUSE
from storehouse.hardware.roles import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

NINE, TEN = (9, 2, 9), (10, 2, 1)


@pytest.fixture(params=[NINE, TEN], ids=["9", "10"])
def device(handheld, request):
    return handheld("m5stack_cardputer", version=request.param, deal=1, assist="none")


def test_a_whole_game_is_played(device):
    device.deal(STOREHOUSE, 2)
    device.play()
    assert device.table.is_won()


def test_the_other_keys_do_nothing(device):
    before = device.scene()
    for key in set(range(56)) - set(device.model.keyboard.values()):
        device.keyboard.set_key(key, True)
        device.keyboard.set_key(key, False)
        device.wait(10)
    assert device.scene() == before and not device.app.handheld.buttons.down


def test_a_held_key_repeats_only_where_its_release_is_reported(device):
    device.press("B B B hold:SELECT:2000")
    assert len(device.moves) == (0 if device.model.version == NINE else 2)
    assert not device.app.handheld.buttons.down


def test_keys_that_were_typed_before_the_start_do_nothing(device):
    device.keyboard.type(b"  `")
    device.reload()
    device.wait(500)
    assert device.moves == [] and device.at_table


def test_ctrl_c_saves_and_stops(handheld):
    device = handheld("m5stack_cardputer", version=TEN, deal=1, assist="none")
    device.press("B")
    device.keyboard.type(b"\x03")
    device.wait(100)
    assert not device.running and device.keyboard.attached
    device.power_cycle()
    assert device.moves == ["D"]


@pytest.mark.parametrize(
    ("typed", "presses"),
    [
        (b",/;.\r \b`", [LEFT, RIGHT, UP, DOWN, A, B, SELECT, START]),
        (b"\x1b[D\x1b[C\x1b[A\x1b[B\x1b[3~\x1b", [LEFT, RIGHT, UP, DOWN, SELECT, START]),  # Fn
        (b"\x1bq\x1b \x10 ", [B, B]),  # Alt and Opt
        (b"\x1b[1;5H\x1b[", []),  # from a terminal, whose ";" is no Up
        ("\xe9\0x ".encode(), [B]),
    ],
)
def test_what_is_typed_becomes_presses(handheld, typed, presses):
    device = handheld("m5stack_cardputer", version=TEN)
    buttons, taken = device.app.handheld.buttons, []
    device.keyboard.type(typed)
    while buttons.has_more():
        buttons.poll(10)
        taken.append(buttons.take())
    assert [press for press in taken if press] == presses
