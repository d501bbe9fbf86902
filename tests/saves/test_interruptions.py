"""A computer's write or Ctrl-C can stop the program at any line of the saving code."""

import itertools
import threading

import pytest

from sim.flash.games import state_of
from sim.virtual.interpreter import ReloadException

SAVING = ("/lib/storehouse/saves/", "/lib/storehouse/hardware/flash.py")


class Interrupter:
    """Once it is armed, raises an error at the first line of a save that it has not tried yet."""

    def __init__(self, error):
        self.error = error
        self.armed = False
        self.tried = set()

    def trace(self, frame, event, _):
        path = frame.f_code.co_filename
        if not (self.armed and path.startswith(SAVING)):
            return None
        if event == "line" and (path, frame.f_lineno) not in self.tried:
            self.tried.add((path, frame.f_lineno))
            self.armed = False
            raise self.error
        return self.trace


@pytest.mark.parametrize(
    ("board", "usb", "error"),
    [
        ("pybadge", "absent", KeyboardInterrupt),
        ("pybadge", "computer", ReloadException),
        ("pajenicko_picopad", "computer", ReloadException),
    ],
)
def test_an_interruption_at_any_line_of_a_save_loses_and_spoils_nothing(
    handheld, board, usb, error
):
    interrupter = Interrupter(error)
    device = handheld(board, usb=usb, deal=1, assist="none")
    device.menu("Save now")
    for turn in itertools.count():
        threading.settrace(interrupter.trace)
        try:
            device.power_cycle()
        finally:
            threading.settrace(None)
        device.press("SELECT" if turn % 2 else "B")
        expected = device.moves, state_of(device.session)[0]
        device.app.autosave.save_soon()
        interrupter.armed = True
        device.wait(100)
        if interrupter.armed:
            break
        assert not device.drive.writable_by_board and not device.drive.open_for_writing
        device.power_cycle()
        assert (device.moves, state_of(device.session)[0]) == expected
    assert turn > 80
