"""The virtual firmware does as CircuitPython's source does, faults and all."""

import pytest

TRY_THE_DRIVE = """
import storage, supervisor, time
while True:
    try:
        storage.remount("/", readonly=False)
        storage.remount("/", readonly=True)
        print(supervisor.runtime.usb_connected, "free")
    except RuntimeError:
        print(supervisor.runtime.usb_connected, "refused")
    time.sleep(0.01)
"""
UNTIL_STOPPED = """
import board, digitalio, microcontroller, supervisor, time
digitalio.DigitalInOut(board.SPEAKER_ENABLE)
print("code")
try:
    while not supervisor.runtime.usb_connected or supervisor.ticks_ms() % 65536 < 100:
        time.sleep(0.01)
    microcontroller.reset()
except Exception:
    print("caught")
finally:
    if not supervisor.runtime.usb_connected:
        print("finally")
"""
PLAY = """
import array, audiobusio, audiocore, board
output = audiobusio.I2SOut(board.AUDIO_BCLK, board.AUDIO_LRCLK, board.AUDIO_DATA)
output.play(audiocore.RawSample(array.array("h", [9, -9] * 64), sample_rate={}), loop={})
"""


@pytest.mark.parametrize(
    ("events", "state"),
    [
        ("", "False free"),
        ("plug", "True refused"),
        ("plug unplug", "False refused"),
        ("plug unplug reload", "False refused"),
        ("plug unplug power_off power_on", "False free"),
        ("plug unplug plug eject", "True free"),
        ("plug eject unplug", "False free"),
        ("plug eject power_off power_on", "True refused"),
        ("unplug eject", "False free"),
    ],
)
def test_the_drive_is_refused_until_an_eject_or_a_reset(bare, events, state):
    device = bare(TRY_THE_DRIVE)
    for event in events.split():
        getattr(device, event)()
        device.wait(20)
    assert device.console[-1] == state


def test_a_reload_runs_finally_blocks_frees_the_pins_and_skips_boot(bare):
    device = bare(UNTIL_STOPPED, boot="print('boot')")
    device.reload()
    assert device.console == ["boot", "code", "finally", "code"] and device.running


def test_a_reload_starts_a_program_that_has_ended(bare):
    device = bare("print('code')", rest=False)
    assert not device.running
    device.reload()
    assert device.console == ["code", "code"]


def test_a_reset_boots_again(bare):
    device = bare(UNTIL_STOPPED, boot="print('boot')")
    device.plug()
    device.wait(150)
    assert device.console == ["boot", "code"] * 2 and device.running


def test_the_game_can_restart_its_board(handheld):
    device = handheld(deal=1, assist="none")
    device.press("B wait:3000")
    app = device.app
    device.drive.in_mid_save = app.handheld.restart
    device.press("B wait:3000")
    assert device.app is not app and device.moves == ["D"]


@pytest.mark.parametrize(("level", "light"), [(0.75, 0), (0.99, 0), (1, 1)])
def test_a_backlight_without_pwm_is_on_or_off(bare, level, light):
    code = f"import board; board.DISPLAY.brightness = {level}"
    assert bare(code, "seeeduino_wio_terminal").light == light
    assert bare(code, "pybadge").light == level


@pytest.mark.parametrize(
    ("version", "loop", "heard"),
    [((10, 2, 1), False, 0), ((10, 2, 1), True, 1), ((10, 3, 0), False, 1)],
)
def test_an_esp32_plays_only_loops_before_10_3(bare, version, loop, heard):
    assert (
        len(bare(PLAY.format(8000, loop), "deshipu_ugame_s3", version=version).speaker.heard)
        == heard
    )


@pytest.mark.parametrize(("rate", "samples"), [(8000, [72]), (16000, [16]), (22400, [])])
def test_an_i2s_amplifier_takes_7_ms_to_wake_and_knows_few_rates(bare, rate, samples):
    heard = bare(PLAY.format(rate, True), "deshipu_ugame_s3").speaker.heard
    assert [len(clip.samples) for clip in heard] == samples


def test_a_cardputers_keyboard_object_is_a_hard_fault_on_10(bare):
    code = "try:\n from cardputer_keyboard import KEYBOARD\nexcept Exception: pass"
    assert bare(code, "m5stack_cardputer", version=(9, 2, 9)).running
    assert not bare(code, "m5stack_cardputer", version=(10, 0, 0)).running


def test_the_next_code_file_runs_once(bare):
    device = bare("print('code')")
    device.drive.put("/next.py", b"print('next')")
    device.set_next_code_file("/next.py")
    device.reload()
    device.reload()
    assert device.console == ["code", "next", "code"]


def test_the_console_is_drawn_unless_the_program_stops_that_first(bare):
    assert bare("import storehouse").console_was_seen
    stopped = "import board; board.DISPLAY.auto_refresh = False; import storehouse"
    assert not bare(stopped).console_was_seen


@pytest.mark.parametrize(
    "line", ["import storehouse.engine.table", "import displayio; displayio.Bitmap(64, 64, 16)"]
)
def test_a_board_can_be_short_of_heap(bare, line):
    device = bare(line)
    assert not device.errors
    device.largest_block = 1000
    device.reload()
    assert [type(error) for error in device.errors] == [MemoryError]


def test_a_folder_is_a_package_and_the_top_of_the_drive_comes_first(bare):
    device = bare("import mine.part")
    device.drive.put("/lib/mine/part.py", b"print('lib')")
    device.drive.put("/mine/part.py", b"print('top')")
    device.drive.put("/mine.py", b"print('hidden')")
    device.reload()
    assert device.console[1:] == ["top"]
