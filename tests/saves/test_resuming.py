"""Switching off and on through code.py: the game, the statistics, and crashes."""

import pytest

from handhelds import DOUBLE, STOREHOUSE
from storehouse.play import record

WON, ALSO_WON, LOST = 2, 3, 1


@pytest.fixture
def device(handheld):
    device = handheld()
    device.deal(STOREHOUSE, WON, animation=0)
    return device


def test_power_on_resumes_everything(device):
    device.deal(DOUBLE, 7, redeal=1, two_colours=1, brightness=1, animation=1)
    device.play(until=lambda: len(device.moves()) == 70)
    ahead = device.position()
    device.wait(9000)
    device.press("SELECT SELECT")
    device.wait(1800)
    before = device.position(), device.moves(), bytes(device.session.settings), device.figures(1, 1)
    seconds = device.session.seconds
    device.restart()
    assert before == (
        device.position(),
        device.moves(),
        bytes(device.session.settings),
        device.figures(1, 1),
    )
    assert 9 < seconds - 1 <= device.session.seconds <= seconds
    device.assert_cards_on_screen()
    device.menu("Redo")
    device.menu("Redo")
    assert device.position() == ahead


def test_a_save_comes_within_two_seconds_and_only_after_a_change(device):
    device.deal(STOREHOUSE, LOST, animation=1)
    device.wait(2000)
    saves = device.drive.syncs
    device.press("RIGHT RIGHT RIGHT")
    device.wait(70_000)
    device.press("A")  # wakes it
    assert device.drive.syncs == saves
    device.tap("A")
    device.wait(1500)
    assert device.drive.syncs == saves + 1


def test_non_stop_play_is_saved_every_30_seconds_but_never_during_a_slide(device):
    device.deal(STOREHOUSE, LOST, assist=0, animation=1)
    times = [device.now]

    def note():
        assert device.app.scene.table.flying.hidden
        times.append(device.now)
        device.drive.in_mid_save = note

    device.drive.in_mid_save = note
    for i in range(1100):
        device.tap("SELECT" if i % 2 else "B")
    times.append(device.now)
    assert device.now - times[0] > 60_000
    assert max(b - a for a, b in zip(times, times[1:], strict=False)) <= 30_000


def test_presses_made_during_a_save_are_kept(device):
    device.deal(STOREHOUSE, LOST, assist=0)

    def press_twice():
        for pressed in (True, False, True, False):
            device.set_button("B", pressed)

    device.drive.in_mid_save = press_twice
    device.wait(2000)
    assert device.moves() == ["D", "D"]


def test_a_cut_in_mid_save_falls_back_to_the_save_before(device):
    device.deal(STOREHOUSE, LOST, assist=0)
    device.press("B")
    device.wait(2000)
    device.drive.in_mid_save = device.cut_power
    device.press("B")
    device.wait(2000)
    assert not device.running
    device.restart()
    assert device.moves() == ["D"]


def test_with_a_computer_it_saves_to_nvm_seldom(handheld):
    device = handheld(usb="computer")
    device.deal(STOREHOUSE, LOST, animation=0)
    device.make("3F D")
    device.wait(50_000)
    assert device.drive.nvm_writes == 0
    device.wait(11_000)
    assert device.drive.nvm_writes == 1
    device.press("A B")
    device.menu("Save now")
    assert device.words().endswith("Saved") and device.drive.nvm_writes == 2
    device.press("B")
    device.play()
    assert device.drive.nvm_writes == 3 and not device.drive.files
    device.drive.usb = "absent"
    device.restart()
    assert "No moves left" in device.words()


def test_no_memory_for_setting_up_saves_only_puts_the_save_off(handheld):
    device = handheld(usb="computer")
    device.drive.usb = "absent"
    device.drive.files["/lib/storehouse/hardware/ring_file.py"] = b"raise MemoryError"
    device.wait(3000)
    assert device.session.unsaved and not device.drive.writable_by_board
    device.drive.files.clear()
    device.wait(3000)
    assert not device.session.unsaved and not device.errors


def test_when_it_cannot_save_it_says_so_once_and_plays_on(handheld):
    device = handheld(usb="computer", nvm_size=0)
    device.deal(STOREHOUSE, LOST, assist=0)
    said = []
    for _ in range(3):
        device.press("B")
        device.wait(3000)
        said.append("Cannot save" in device.words())
    assert said == [True, False, False] and len(device.moves()) == 3


def test_a_newer_format_is_replaced_only_when_the_player_agrees(handheld):
    device = handheld(usb="computer")
    newer = bytearray(record.RECORD_SIZE)
    length = record.encode(device.session, newer, 5)
    newer[record.VERSION_AT] = 2
    record.checksum(newer, length, write=True)
    device.drive.nvm[-len(newer) :] = newer
    for answer, writes in (("Keep it", 0), ("Replace it", 1)):
        device.restart()
        assert "A newer Storehouse made your last save" in device.words()
        device.choose(answer)
        device.menu("Save now")
        assert device.drive.nvm_writes == writes
    device.restart()
    assert "newer" not in device.words()


def test_a_game_counts_once_through_undos_retries_and_power_cuts(device):
    assert device.figures()[0] == 0
    device.play(until=lambda: len(device.moves()) == 5)
    device.menu("Restart", "Yes")
    device.play()
    moves, seconds = len(device.moves()), device.session.seconds
    assert device.figures() == [1, 1, 1, 1, seconds, moves]
    device.restart()
    device.press("B SELECT")
    device.play()
    device.choose("Play this deal again")
    device.play()
    assert device.figures()[:4] == [1, 1, 1, 1]


def test_streaks_and_the_statistics_screen(device):
    for number in (WON, ALSO_WON, LOST):
        device.deal(STOREHOUSE, number)
        device.play()
    assert device.figures()[:4] == [3, 2, 2, 2]  # the lost deal may yet be retried
    device.choose("New deal")
    device.menu("Statistics")
    assert "Storehouse shuffle" in device.words()
    assert "Played 3 Won 2 (67%) Streak 0 Best streak 2" in device.words()
    device.press("RIGHT")
    assert "Storehouse turn" in device.words() and "Played 0" in device.words()


def test_resetting_asks_first_and_wins_never_exceed_games(device):
    device.play(until=lambda: len(device.moves()) == 5)
    device.menu("Statistics", "Reset")
    device.press("A")
    assert device.figures()[0] == 1
    device.choose("Reset")
    device.choose("Yes")
    assert device.figures()[0] == 0
    device.press("START")
    device.play()
    assert device.figures()[:2] == [1, 1]


def test_presses_during_the_finish_neither_crash_nor_count_two_wins(device):
    device.deal(STOREHOUSE, WON, animation=1)
    device.play_into_the_finish()
    for button in ("A", "SELECT", "B", "A", "START", "A"):
        device.set_button(button, True)
        device.set_button(button, False)
    device.settle()
    assert "You won!" in device.words() and device.figures()[:2] == [1, 1]


@pytest.mark.parametrize("moment", [0, 300, 900, 2000, 9000])
def test_switching_off_around_the_finish_records_no_loss(device, moment):
    device.deal(STOREHOUSE, ALSO_WON)
    device.play()
    device.deal(STOREHOUSE, WON, animation=1)
    device.wait(2000)
    device.play_into_the_finish()
    device.wait(moment)
    device.restart()
    device.play()
    assert device.figures()[:4] == [2, 2, 2, 2]


def test_a_crash_is_readable_and_leaves_the_last_save(device):
    device.play(until=lambda: len(device.moves()) == 4)
    device.wait(2000)
    device.press(device.next_button())
    device.app.scene.bars.show_time = None
    device.wait(3000)
    assert "the game stopped" in device.words() and "TypeError" in device.words()
    assert "table.py, line" in device.words() and "Traceback" in device.console[0]
    device.tap("A")
    assert len(device.moves()) == 4


@pytest.mark.parametrize(
    ("fault", "presses", "played"), [("_read_game", 1, 1), ("_read_player", 2, 0)]
)
def test_a_save_that_crashes_the_start_is_no_trap(device, fault, presses, played):
    from sim.common import paths

    device.play(until=lambda: len(device.moves()) == 4)
    device.wait(2000)
    source = (paths.GAME / "play" / "restore.py").read_bytes()
    device.drive.files["/lib/storehouse/play/restore.py"] = source + f"{fault} = None\n".encode()
    device.restart()
    device.tap("A")
    for _ in range(presses):
        assert "the game stopped" in device.words()
        device.tap("B")
    assert device.moves() == [] and device.figures()[0] == played
