"""After `deploy --beside`, Quit leaves the board as the owner's program had it."""

import pytest

from checkout import ROOT
from handhelds import BOARDS
from sim.common import paths
from sim.common.errors import UserError

PROGRAM = """
import board, displayio, storage, time
{}
def state():
    mine = display.root_group is group
    return mine, display.auto_refresh, display.brightness, storage.getmount("/").readonly
group = display.root_group = displayio.Group()
for turn in range(2):
    print(state())
    from storehouse.main import run
    run(quit=True)
    print(state())
while True:
    time.sleep(0.01)
"""
BUILT_IN = "display = board.DISPLAY"


@pytest.fixture
def beside(handheld, tmp_path, monkeypatch):
    """Switches on a board whose own program plays the game twice."""
    monkeypatch.setattr(paths, "TOP", tmp_path)

    def switch_on(board="pybadge", set_up=BUILT_IN, boot="", **options):
        (tmp_path / "boot.py").write_text(boot)
        (tmp_path / "code.py").write_text(PROGRAM.format(set_up))
        return handheld(board, deal=1, assist="none", **options)

    return switch_on


def quit_the_game(device):
    device.press("START")
    device.choose("Quit")
    device.wait(100)


def assert_handed_back(device):
    """Twice, since a second game must find everything free again."""
    device.press("B wait:2000")
    quit_the_game(device)
    assert device.moves == ["D"]
    quit_the_game(device)
    assert len(device.console) == 4 and len(set(device.console)) == 1
    assert not [pin for pin in device.wires.pins.values() if pin.in_use and not pin.never_reset]


@pytest.mark.parametrize("board", BOARDS)
def test_every_board_is_handed_back(beside, board):
    assert_handed_back(beside(board))


@pytest.mark.parametrize("version", [(9, 2, 9), (10, 2, 1)])
@pytest.mark.parametrize("call", ["attach_serial", "detach_serial"])
def test_a_keyboard_is_left_attached_or_not(beside, version, call):
    set_up = f"{BUILT_IN}; import cardputer_keyboard; cardputer_keyboard.{call}()"
    device = beside("m5stack_cardputer", set_up, version=version)
    assert_handed_back(device)
    assert device.keyboard.attached == (call == "attach_serial")


def test_a_program_that_still_has_the_buttons_is_told_so(beside):
    set_up = BUILT_IN + "; import digitalio; digitalio.DigitalInOut(board.BUTTON_OUT)"
    with pytest.raises(UserError, match="your program must deinit them"):
        beside(set_up=set_up)


@pytest.mark.parametrize("backlight_on_high", [True, False])
def test_a_dim_screen_stays_dim(beside, backlight_on_high):
    device = beside(
        set_up=BUILT_IN + "; display.brightness = 0.25", backlight_on_high=backlight_on_high
    )
    assert_handed_back(device)
    assert device.light == 0.25


def test_a_program_that_refreshes_for_itself_gets_its_picture_back(beside):
    device = beside(set_up=BUILT_IN + "; display.auto_refresh = False")
    assert_handed_back(device)
    assert not any(device.frame())


def test_a_drive_that_the_owner_made_writable_stays_so(beside):
    device = beside(boot="import storage; storage.remount('/', readonly=False)")
    device.plug()  # it would take the drive, if the game let go of it for a moment
    device.wait(100)
    device.unplug()
    assert_handed_back(device)
    assert device.drive.writable_by_board and device.drive.syncs


@pytest.mark.parametrize("version", [(9, 0, 5), (10, 2, 1)])
def test_a_self_built_screen_is_handed_back(beside, version):
    files = {"/storehouse_board.py": (ROOT / "docs" / "storehouse_board.py").read_text()}
    set_up = "from storehouse_board import display"
    assert_handed_back(beside("raspberry_pi_pico", set_up, files=files, version=version))


def test_the_press_that_quits_does_not_reach_the_owners_program(beside):
    device = beside()
    device.press("START")
    while device.open_screen.rows[device.open_screen.row].name != "Quit":
        device.press("UP")
    device.set_button("A", True)
    device.wait(1000)
    assert len(device.console) == 1
    device.set_button("A", False)
    device.wait(100)
    assert len(device.console) == 3


def test_after_a_crash_the_game_runs_alone_and_quit_starts_the_owners_program(beside):
    device = beside(allow_crash=True, files={"/play_storehouse.py": ""})
    device.press("B wait:2000")
    device.app.step = None
    device.wait(100)
    device.console.clear()
    device.press("A")
    assert device.moves == ["D"] and not device.console
    quit_the_game(device)
    assert len(device.console) == 1
