"""Pins, shift registers, a stick and a keyboard all come to the same roles."""

import pytest

from handhelds import BOARDS, DOUBLE, STOREHOUSE
from sim.virtual.models import BUTTONS


@pytest.mark.parametrize("board", BOARDS)
def test_each_button_reaches_its_own_role(handheld, board):
    device = handheld(board)
    for role, button in enumerate(BUTTONS, 1):
        if device.model.has(button):
            device.set_button(button, True)
            device.wait(30)
            assert device.app.handheld.buttons.down == 1 << role
            device.set_button(button, False)
            device.wait(30)


def test_the_stick_is_still_at_rest_and_one_shaky_flick_is_one_step(handheld):
    device = handheld("pygamer")
    device.deal(DOUBLE, 1)
    start = device.cursor.pile
    for x, y in ((35008, 33152), (41000, 25000), (24000, 42000)):
        device.wires.analog.update(JOYSTICK_X=x, JOYSTICK_Y=y)
        device.wait(1000)
    assert device.cursor.pile == start
    for x in (45000, 51000, 49000, 52000, 48000, 60000, 44000, 51000, 30000, 20000, 35008):
        device.wires.analog.update(JOYSTICK_X=x, JOYSTICK_Y=44000)
        device.wait(20)
    assert device.cursor.pile == 0


def test_z_undoes_on_release_and_opens_the_menu_when_held(handheld):
    device = handheld("pewpew_m4")
    device.deal(STOREHOUSE, 1, assist=0)
    device.press("B B B")
    device.set_button("SELECT", True)
    device.wait(200)
    assert len(device.moves) == 3
    device.set_button("SELECT", False)
    device.settle()
    assert len(device.moves) == 2
    device.hold("SELECT", 3000)
    assert not device.at_table and len(device.moves) == 2


def test_a_tap_on_z_is_kept_when_the_next_button_comes_before_its_release(handheld):
    device = handheld("pewpew_m4")
    device.deal(STOREHOUSE, 1, assist=0)
    device.press("B B")
    for button, pressed in (("SELECT", True), ("RIGHT", True), ("SELECT", False), ("RIGHT", False)):
        device.set_button(button, pressed)
        device.wait(30)
    device.settle()
    assert device.moves == ["D"] and device.cursor.pile == 10


def test_a_full_queue_leaves_no_button_held(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1, assist=0)
    device.set_button("UP", True)
    for _ in range(31):
        device.set_button("A", True)
        device.set_button("A", False)
    device.set_button("RIGHT", True)  # the last event to fit; its release is dropped
    device.set_button("RIGHT", False)
    device.settle()
    device.wait(2000)
    assert device.cursor.pile == 0 and not device.app.handheld.buttons.down


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
@pytest.mark.parametrize(("version", "seconds"), [((9, 0, 5), 0.02), ((9, 1, 0), 0.009)])
def test_keys_are_scanned_quickly_where_the_firmware_debounces(handheld, board, version, seconds):
    device = handheld(board, version=version, deal=1, assist="none")
    assert device.scanners.debounce == pytest.approx(seconds)
    device.press("B")
    assert device.moves == ["D"]


@pytest.mark.parametrize("button", ["RIGHT", "A", "B", "SELECT"])
@pytest.mark.parametrize("board", ["pybadge", "pygamer", "pewpew_m4", "m5stack_cardputer"])
def test_a_button_that_is_down_at_start_up_does_nothing_until_released(handheld, board, button):
    device = handheld(board, game="double-tight", deal=3, assist="none")
    device.press("B")
    device.reload()
    before = device.screen[1:], device.moves, device.cursor.pile
    device.set_button(button, True)
    device.reload()
    device.wait(2000)
    device.set_button(button, False)
    device.wait(500)
    assert (device.screen[1:], device.moves, device.cursor.pile) == before
    device.press(button)
    assert (device.screen[1:], device.moves, device.cursor.pile) != before


def test_the_press_that_restarts_the_board_plays_no_card(handheld):
    device = handheld(game="double-tight", deal=3)
    before = device.moves
    device.press("plug wait:700 unplug wait:700 choose:Restart wait:1000")
    assert device.moves == before


def test_a_and_b_can_change_roles_and_change_back(handheld):
    device = handheld("pewpew_m4", deal=1, assist="none")
    for swapped, draws, labels in (True, "A", "XO"), (True, "A", "XO"), (False, "B", "OX"):
        device.app.handheld.swap_a_and_b(swapped)
        moves = device.moves
        device.tap(draws)
        device.settle()
        assert device.moves == [*moves, "D"] and device.app.handheld.buttons.swapped == swapped
        assert device.app.handheld.labels == (*labels, "Z", "Hold Z")


@pytest.mark.parametrize("button", ["A", "B"])
def test_a_button_that_is_down_at_the_swap_does_no_more(handheld, button):
    device = handheld(deal=1, assist="none")
    device.set_button(button, True)
    device.settle()
    moves = device.moves
    device.app.handheld.swap_a_and_b(True)
    device.wait(2000)
    device.set_button(button, False)
    device.wait(100)
    assert device.moves == moves and not device.app.handheld.buttons.down
