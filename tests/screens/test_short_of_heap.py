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


def a_screen_is_open(device):
    """Between two screens, the navigator holds a plain Screen."""
    return type(device.open_screen).__name__ != "Screen"


@pytest.fixture
def device(handheld):
    device = handheld(allow_crash=True, deal=1, assist="none")
    device.wait(2000)
    return device


@pytest.mark.parametrize("steps", ["RIGHT", "START DOWN DOWN", "START choose:Settings DOWN"])
def test_a_save_with_no_room_beside_a_screen_is_made_while_that_is_put_away(device, steps):
    failures = run_out_loading(device, "saves/storage.py", lambda: a_screen_is_open(device))
    for saves in (1, 2):
        device.press("B " + steps)
        screen, before = device.open_screen, device.screen[1:]
        device.wait(1500)
        assert len(failures) == saves and not device.session.unsaved
        assert device.open_screen is not screen and device.screen[1:] == before
        assert getattr(device.open_screen, "row", None) == getattr(screen, "row", None)
        if not device.at_table:
            device.press("START")
    device.power_cycle()
    assert device.moves == ["D", "D"] and not device.errors


def test_a_save_that_never_has_room_is_tried_again_every_second(device):
    is_full = True
    failures = run_out_loading(device, "saves/storage.py", lambda: is_full)
    device.press("B wait:1500")
    assert len(failures) == 2  # beside the table, and with the table put away
    device.wait(3000)
    assert len(failures) == 8
    assert device.session.unsaved and not device.drive.writable_by_board
    is_full = False
    device.wait(1100)
    device.power_cycle()
    assert device.moves == ["D"] and not device.errors


def test_a_save_that_runs_out_of_heap_half_way_lets_go_of_the_drive(device):
    path = "/lib/storehouse/saves/record.py"
    source = (paths.GAME / "saves" / "record.py").read_bytes()
    device.drive.files[path] = source + b"def encode(*_):\n    raise MemoryError\n"
    device.press("B wait:3000")
    assert device.session.unsaved and not device.drive.writable_by_board
    del device.drive.files[path]
    device.wait(1100)
    device.power_cycle()
    assert device.moves == ["D"] and not device.errors


def test_the_lesson_is_not_put_away_to_make_room_for_a_save(device):
    failures = run_out_loading(device, "saves/storage.py", lambda: a_screen_is_open(device))
    device.press("B START choose:Teach_me A wait:3000")
    assert failures and device.session.unsaved and device.screen[0].startswith("2/")
    device.press("START wait:100")
    assert not device.session.unsaved


def test_a_screen_with_no_room_at_first_is_tried_again(device):
    allowed = 0
    failures = run_out_loading(device, "screens/menus/main.py", lambda: len(failures) < allowed)
    for allowed in (3, 6):  # the second time shows that the count starts again
        device.press("START")
        assert len(failures) == allowed and "Hint" in device.words()
        device.press("B")
    assert device.at_table and not device.errors


def test_what_is_done_between_two_screens_is_not_repeated_with_each_try(device):
    device.press("START")
    failures = run_out_loading(device, "screens/table/table.py", lambda: len(failures) < 2)
    done = []
    device.app.navigator.meanwhile(lambda: done.append(True))
    device.press("B")
    assert device.at_table and (len(failures), len(done)) == (2, 1)


def test_a_screen_that_never_has_room_ends_at_the_crash_screen_with_the_save_whole(device):
    device.press("B wait:2000")
    failures = run_out_loading(device, "screens/menus/main.py", lambda: True)
    device.press("START wait:100")
    assert len(failures) == 4
    assert "the game stopped" in device.words() and "MemoryError" in device.words()
    device.press("A")
    assert device.at_table and device.moves == ["D"]
