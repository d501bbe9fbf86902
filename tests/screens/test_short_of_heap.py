"""A save or a screen that finds no room in the heap at first."""

import pytest

from sim.common import paths


def run_out_loading(device, module, when):
    """Have a module raise MemoryError as it loads, if `when()`, until the next start.

    Returns a list that gains the time of each failure.
    """
    failures = []

    def allocate():
        if when():
            failures.append(device.now)
            raise MemoryError

    device.interpreter.firmware["gc"].allocate = allocate
    ending = b"import gc\nif hasattr(gc, 'allocate'):\n    gc.allocate()\n"
    source = (paths.GAME / module).read_bytes()
    device.drive.files["/lib/storehouse/" + module] = source + ending
    return failures


@pytest.fixture
def device(handheld):
    device = handheld(allow_crash=True, deal=1, assist="none")
    device.wait(2000)
    return device


def test_a_save_that_runs_out_of_heap_lets_go_of_the_drive_and_is_tried_every_second(device):
    storage, failures = device.module("saves.storage"), []

    def full(*_):
        failures.append(device.now)
        raise MemoryError

    encode, storage.encode = storage.encode, full
    device.press("B wait:4500")
    assert len(failures) == 4 and device.session.unsaved and not device.drive.writable_by_board
    storage.encode = encode
    device.wait(1100)
    device.power_cycle()
    assert device.moves == ["D"] and not device.errors


def test_a_screen_with_no_room_at_first_is_tried_again(device):
    allowed = 0
    failures = run_out_loading(device, "screens/menus/main.py", lambda: len(failures) < allowed)
    for allowed in (3, 6):  # the second time shows that the count starts again
        device.press("START")
        assert len(failures) == allowed and "Hint" in device.words()
        device.press("B")
    assert device.at_table and not device.errors


def test_a_screen_that_never_has_room_ends_at_the_crash_screen_with_the_save_whole(device):
    device.press("B wait:2000")
    failures = run_out_loading(device, "screens/menus/main.py", lambda: True)
    device.press("START wait:100")
    assert len(failures) == 4
    assert "the game stopped" in device.words() and "MemoryError" in device.words()
    device.press("A")
    assert device.at_table and device.moves == ["D"]
