"""Switching off and on through code.py: the games, the statistics, cables and faults."""

import pytest

from checkout import ROOT
from handhelds import DOUBLE, STOREHOUSE
from sim.saves import read_session
from storehouse.engine.rules import GAMES
from storehouse.saves import record

WON, ALSO_WON, LOST = 2, 3, 1


def counts(device, game=STOREHOUSE, redeal=0):
    return device.figures(game, redeal).numbers()[:6]


@pytest.fixture
def device(handheld):
    device = handheld()
    device.deal(STOREHOUSE, WON, animation=0)
    return device


def test_power_on_resumes_everything(device):
    device.deal(DOUBLE, 7, redeal=1, two_colours=1, brightness=1, animation=1)
    device.play(until=lambda: len(device.moves) == 70)
    ahead = device.position
    device.wait(9000)
    device.press("SELECT SELECT")
    device.wait(1800)
    before = device.position, device.moves, bytes(device.session.settings), counts(device, 1, 1)
    seconds = device.session.attempt.seconds
    device.power_cycle()
    assert before == (
        device.position,
        device.moves,
        bytes(device.session.settings),
        counts(device, 1, 1),
    )
    assert 9 < seconds - 1 <= device.session.attempt.seconds <= seconds
    device.assert_cards_on_screen()
    device.menu("Redo")
    device.menu("Redo")
    assert device.position == ahead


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
        assert not device.open_screen.dealer.slides.moving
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
    assert device.moves == ["D", "D"]


def test_a_cut_in_mid_save_falls_back_to_the_save_before(device):
    device.deal(STOREHOUSE, LOST, assist=0)
    device.press("B")
    device.wait(2000)
    device.drive.in_mid_save = device.cut_power
    device.press("B")
    device.wait(2000)
    assert not device.running
    device.power_cycle()
    assert device.moves == ["D"]


def on_a_computer(handheld, **options):
    """Answering the welcome is saved at once. Writes to nvm are counted from after that."""
    device = handheld(usb="computer", **options)
    assert device.drive.nvm_writes == 1
    device.drive.nvm_writes = 0
    return device


def test_with_a_computer_it_saves_to_nvm_seldom(handheld):
    device = on_a_computer(handheld)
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
    assert device.drive.nvm_writes > 2 and not device.drive.files
    device.drive.usb = "absent"
    device.power_cycle()
    assert "No moves left" in device.words()


def test_a_pulled_cable_saves_at_once_and_one_press_restarts(handheld):
    device = on_a_computer(handheld, deal=LOST, assist="none")
    device.press("B B unplug wait:1000")
    assert device.drive.nvm_writes == 1 and "estart" in device.words()
    device.press("A B B B B B wait:2000")
    assert device.drive.usb == "absent" and "[unsaved]" not in device.words()
    device.power_cycle()
    assert device.moves == ["D"] * 7


def test_whoever_declines_the_restart_is_treated_as_on_a_computer(handheld):
    device = handheld("deshipu_ugame_s3", usb="computer", deal=LOST, assist="none")
    device.press("wait:90000 A B unplug wait:1000 B B wait:5000")
    assert "[unsaved]" in device.words() and device.drive.usb == "locked"
    device.wait(26_000)
    assert "[unsaved]" not in device.words()
    device.power_cycle()
    assert device.moves == ["D"] * 2


def test_after_an_eject_it_saves_on_the_drive_and_asks_nothing(handheld):
    device = on_a_computer(handheld, deal=LOST, assist="none")
    device.press("B eject unplug wait:1000")
    assert device.at_table and device.drive.nvm_writes == 0
    device.power_cycle()
    assert device.moves == ["D"]


def test_a_computer_gets_the_drive_as_soon_as_it_arrives(handheld):
    device = handheld(deal=LOST, assist="none", allow_crash=True)
    for draws in (1, 2):
        device.press("B wait:2000")
        if draws == 2:
            device.app.step = None  # the crash screen must let go of it too
        device.press("plug wait:100")
        assert not device.drive.writable_by_board and not device.drive.open_for_writing
        device.press("eject unplug wait:1000")
    device.power_cycle()
    assert device.moves == ["D"] * 2 and not device.drive.nvm_writes


def test_a_reload_loses_no_move(handheld):
    device = handheld(usb="computer", game="double", deal=7)
    device.deal(DOUBLE, 7, animation=0)
    device.play(until=lambda: len(device.moves) == 89)
    before = device.moves, device.position
    device.press("reload")
    assert (device.moves, device.position) == before


def test_every_waiting_game_outlasts_the_power(device):
    before = {}
    for rules in GAMES:
        device.deal(rules.index, 7, assist=0)
        device.press("B " * (2 + rules.index) + "wait:2000")
        before[rules.name] = device.moves, device.position
    device.power_cycle()
    for name, expected in before.items():
        device.menu("Game", name)
        assert (device.moves, device.position) == expected


def test_an_error_from_nvm_is_no_crash(handheld):
    device = handheld("ugame22", usb="computer", deal=LOST, assist="none")
    device.drive.nvm_error = OSError(5, "Input/output error")
    device.press("B wait:32000")
    assert "Cannot save" in device.words()
    device.press("B")
    assert device.moves == ["D", "D"]


def test_a_win_that_nvm_had_no_memory_for_is_saved_a_second_later(handheld):
    device = handheld("deshipu_ugame_s3", usb="computer", deal=WON)
    device.drive.nvm_error = MemoryError()
    device.play()
    device.wait(3000)
    assert "Cannot save" not in device.words() and "[unsaved]" in device.words()
    device.drive.nvm_error = None
    device.wait(1100)
    device.power_cycle()
    assert device.figures().wins == 1


@pytest.mark.parametrize("board", ["pybadge", "deshipu_ugame_s3", "pajenicko_picopad"])
def test_a_pause_and_a_win_are_saved_however_lately_nvm_was_erased(handheld, board):
    device = handheld(board, deal=WON)
    device.press("plug")
    for _ in range(5):
        device.press("B A wait:61000")
        assert not device.session.unsaved
        device.press("UP")
    device.play()
    device.power_cycle()
    assert device.table.is_won() and device.figures().wins == 1


@pytest.mark.parametrize("version", [(9, 2, 9), (10, 2, 1), (11, 0, 0)])
def test_a_pico_on_a_computer_loses_nothing_two_seconds_after_a_move(handheld, version):
    wired = {"wiring": "waveshare-pico-lcd-1.3", "version": version}
    device = handheld("raspberry_pi_pico", usb="computer", deal=LOST, assist="none", **wired)
    for draws in range(1, 6):
        device.press("B wait:2000")
        assert "[unsaved]" not in device.words()
        device.power_cycle()
        assert device.moves == ["D"] * draws
    assert device.drive.nvm_writes > 5 and device.drive.nvm_erases == 0
    device.drive.in_mid_save = device.cut_power
    device.press("B wait:2000")
    device.power_cycle()
    assert device.moves == ["D"] * 5


@pytest.mark.parametrize("name", ["save-v1.bin", "save-v2.bin"])
def test_play_carries_on_from_what_an_older_release_left_in_nvm(handheld, name):
    old = (ROOT / "tests" / "fixtures" / name).read_bytes()
    for rest in (b"\xff", b"\0"):
        device = handheld("pajenicko_picopad", usb="computer")
        device.drive.nvm[-record.RECORD_SIZE :] = old.ljust(record.RECORD_SIZE, rest)
        device.power_cycle()
        assert len(device.moves) == read_session(old).game.done
        device.press("SELECT wait:2000")
        before = device.moves
        device.power_cycle()
        assert device.moves == before and len(before) < read_session(old).game.done


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
def test_a_reload_keeps_the_clock_but_wears_nothing_if_nobody_played(handheld, board):
    device = handheld(board, deal=LOST, assist="none")
    device.press("B wait:2000 plug wait:50000 reload")
    assert device.session.attempt.seconds >= 52 and device.drive.nvm_writes == 1
    device.press("wait:5000 reload wait:5000 reload")
    assert device.drive.nvm_writes == 1


def test_no_memory_for_setting_up_saves_only_puts_the_save_off(handheld):
    device = handheld("ugame22", usb="computer", deal=LOST, assist="none")
    device.drive.nvm_error = MemoryError()
    device.press("B")
    device.drive.usb = "absent"
    device.drive.files["/lib/storehouse/saves/ring_file.py"] = b"raise MemoryError"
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
    assert said == [True, False, False] and len(device.moves) == 3


def test_a_newer_format_is_replaced_only_when_the_player_agrees(handheld):
    device = on_a_computer(handheld)
    newer = memoryview(bytearray(record.RECORD_SIZE))
    length = record.encode(device.session, newer, 5, b"")
    newer[record.VERSION_AT] += 1
    newer[4:8] = record.checksum(newer[:length])
    device.drive.nvm[-len(newer) :] = newer
    for answer, writes in (("Keep it", 0), ("Replace it", 2)):
        device.power_cycle()
        assert "A newer Storehouse made your last save" in device.words()
        device.choose(answer)
        device.menu("Save now")
        assert device.drive.nvm_writes == writes
    device.power_cycle()
    assert "newer" not in device.words()


def test_a_game_counts_once_through_undos_retries_and_power_cuts(device):
    assert counts(device)[0] == 0
    device.play(until=lambda: len(device.moves) == 5)
    device.menu("Restart", "Yes")
    device.play()
    moves, seconds = len(device.moves), device.session.attempt.seconds
    assert counts(device) == [1, 1, 1, 1, seconds, moves]
    device.power_cycle()
    device.press("B SELECT")
    device.play()
    device.choose("Play this deal again")
    device.play()
    assert counts(device)[:4] == [1, 1, 1, 1]


def test_presses_during_the_finish_neither_crash_nor_count_two_wins(device):
    device.deal(STOREHOUSE, WON, animation=1)
    device.play_into_the_finish()
    for button in ("A", "SELECT", "B", "A", "START", "A"):
        device.set_button(button, True)
        device.set_button(button, False)
    device.settle()
    assert "You won!" in device.words() and counts(device)[:2] == [1, 1]


@pytest.mark.parametrize("moment", [0, 300, 900, 2000, 9000])
def test_switching_off_around_the_finish_records_no_loss(device, moment):
    device.deal(STOREHOUSE, ALSO_WON)
    device.play()
    device.deal(STOREHOUSE, WON, animation=1)
    device.wait(2000)
    device.play_into_the_finish()
    device.wait(moment)
    device.power_cycle()
    device.play()
    assert counts(device)[:4] == [2, 2, 2, 2]
