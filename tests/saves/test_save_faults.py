"""The store and Autosave on the model's flash and USB port.

pytest collects these tests on CPython. Each then runs on MicroPython, which imports this
same file.
"""

import sys

if sys.implementation.name == "micropython":
    from flash.rig import INTERNAL, Rig  # first, for the stand-ins that the game imports

    # isort: split
    import gc
    import random

    from flash.cuts import clutter
    from flash.games import play_long_game, state_of

    from storehouse.autosave import NOTHING, PLAYER
    from storehouse.engine.rules import GAMES, SHUFFLE
    from storehouse.hardware.ring_file import FILLER
    from storehouse.hardware.store import DRIVE, NOWHERE, NVM, RING
    from storehouse.play import record

    def on_micropython(test):
        return test

else:
    from pathlib import Path

    from sim.flash.host import call

    def on_micropython(test):
        def run(micropython):
            here = Path(__file__)
            call(micropython, here.stem, test.__name__, folder=here.parent)

        return run


KEEP_POWER_ON = b"Setting up saves: keep the power on"
CANNOT_SAVE = b"Cannot save: you can still play"


def started(**options):
    rig = Rig(**options)
    clutter(rig)
    rig.start()
    return rig


def play_and_save(rig, times=1, important=False):
    for _ in range(times):
        rig.press()
        assert rig.autosave.save(important)
    return state_of(rig.session)


def resumes(rig, state):
    return rig.restart() and state_of(rig.session) == state


def read(rig, slot):
    with rig.drive.fat.open(RING, "rb") as ring:
        ring.seek(rig.store.slot_at(slot))
        return bytearray(ring.read(record.RECORD_SIZE))


def overwrite(rig, slot, data):
    with rig.drive.fat.open(RING, "r+b") as ring:
        ring.seek(rig.store.slot_at(slot))
        ring.write(data)


def resealed(data, at, value):
    data[at] = value
    record.checksum(data, record.get(data, record.LENGTH_AT, 2), write=True)
    return data


def wear_out(rig, slot):
    sector = rig.drive.sectors_of(RING)[rig.store.slot_at(slot) // 512]
    rig.chip.worn.add(rig.disk.locate(sector)[0])


def is_in_one_piece_at_the_end(rig):
    sectors = rig.drive.sectors_of(RING)
    cluster = rig.drive.fat.statvfs("/")[0] // 512
    in_one_piece = sectors == list(range(sectors[0], sectors[0] + len(sectors)))
    return in_one_piece and rig.sectors - sectors[-1] <= 2 * cluster


def times_of_saves(rig, seconds):
    """Press once a second, and return the seconds in which the flash was written."""
    times = []
    for second in range(1, seconds + 1):
        before = rig.erases()
        rig.press()
        rig.wait(1000)
        if rig.erases() > before:
            times.append(second)
    return times


# The model itself: if it were kinder than a board, the rest would prove nothing.


@on_micropython
def test_the_model_loses_unsynced_writes_and_those_after_a_cut():
    rig = started()
    before = rig.drive.contents()
    rig.usb.remount("/", readonly=False)
    file = open("/lib/module_3.py", "r+b")  # noqa: SIM115
    file.write(bytes(512))
    assert rig.disk.written[-1] == rig.drive.sectors_of("/lib/module_3.py")[0]
    rig.power.on = False
    file.close()
    rig.power_cycle()
    gc.collect()
    assert rig.drive.contents() == before


@on_micropython
def test_the_model_erases_for_each_sector_only_inside_the_chip():
    for unit, erases in ((4096, 1), (INTERNAL, 3)):
        rig = Rig(unit=unit)
        before = rig.erases()
        rig.disk.writeblocks(160, bytearray(3 * 512))
        rig.disk.sync()
        assert rig.erases() - before == erases


@on_micropython
def test_the_model_leaves_a_cut_unit_in_every_kind_of_state():
    random.seed(1)
    old, new, blank = b"\x11" * 4096, b"\x22" * 4096, b"\xff" * 4096
    rig = Rig()
    left = []
    for step in range(20):
        rig.power_cycle()
        rig.chip.units[50] = old
        rig.power.cut_after(step)
        rig.chip.rewrite(50, bytearray(new), rig.power)
        assert not rig.power.on
        left.append(rig.chip.units[50])
    assert (left[0], left[2], left[19]) == (old, blank, new)
    assert left[1] not in (old, blank) and all(byte & 0x11 == 0x11 for byte in left[1])
    for page in range(16):
        unit, torn = left[3 + page], 256 * page
        assert unit[:torn] == new[:torn] and unit[torn + 256 :] == blank[torn + 256 :]
        assert unit[torn : torn + 256] not in (new[:256], blank[:256])


@on_micropython
def test_the_model_gives_a_boards_errors():
    rig = Rig()
    errors = []
    for readonly in (True, False):
        rig.usb.remount("/", readonly=readonly)
        try:
            with open("/big", "wb") as file:
                file.write(bytes(500_000))
        except OSError as error:
            errors.append(error.errno)
    assert errors == [30, 28]


# Making the ring


@on_micropython
def test_the_ring_is_in_one_piece_at_the_end_of_a_drive_with_gaps():
    for unit, kilobytes, slots in ((INTERNAL, 238, 7), (4096, 2044, 24), (4096, 15360, 32)):
        rig = Rig(slots, unit, kilobytes)
        clutter(rig)
        others = rig.drive.contents()
        rig.start()
        assert rig.scene.said == [KEEP_POWER_ON] and not rig.scene.showing
        rig.power_cycle()
        assert is_in_one_piece_at_the_end(rig)
        files = rig.drive.contents()
        assert files.pop(RING)[0] == rig.store.slot_at(slots)
        assert files == others


@on_micropython
def test_the_warning_comes_before_the_first_write():
    rig = Rig()
    showing = []
    rig.disk.on_write = lambda: showing.append(rig.scene.showing)
    rig.start()
    assert showing[0] == KEEP_POWER_ON


@on_micropython
def test_a_leftover_filler_is_removed():
    for ring_was_made in (False, True):
        rig = Rig()
        if ring_was_made:
            rig.start()
        rig.drive.add(FILLER, rig.drive.free())
        rig.restart()
        assert list(rig.drive.contents()) == [RING]
        assert resumes(rig, play_and_save(rig))


@on_micropython
def test_the_filler_is_removed_when_the_ring_does_not_fit_after_all():
    rig = Rig()
    # CircuitPython's count of free space does not follow what a computer writes.
    stale = rig.drive.fat.statvfs("/")
    rig.drive.add("/music.wav", 20_000)
    rig.drive.statvfs = lambda _: stale
    rig.start()
    assert FILLER not in rig.drive.contents()
    rig.restart()
    assert rig.store.place() == DRIVE and is_in_one_piece_at_the_end(rig)


@on_micropython
def test_a_deleted_rings_records_do_not_come_back():
    rig = started()
    play_and_save(rig, 10)
    place = rig.drive.sectors_of(RING)
    rig.power_cycle()
    rig.drive.fat.remove(RING)
    assert not rig.restart()
    assert rig.drive.sectors_of(RING) == place
    rig.restart()
    assert rig.session.moves_made() == 0


@on_micropython
def test_a_ring_that_is_too_short_is_made_again_and_keeps_the_game():
    rig = started(slots=4)
    state = play_and_save(rig, 6)
    rig.slots = 9
    assert resumes(rig, state)
    assert is_in_one_piece_at_the_end(rig)
    assert len(rig.drive.sectors_of(RING)) * 512 == rig.store.slot_at(9)
    assert resumes(rig, state)


# Routine saves


@on_micropython
def test_a_routine_save_writes_only_inside_its_slot():
    for unit in (4096, INTERNAL):
        rig = started(unit=unit)
        rig.restart()
        ring = rig.drive.sectors_of(RING)
        for sectors in (1, 5):
            if sectors == 5:
                play_long_game(rig.session, GAMES[1], SHUFFLE, 1100)
            for _ in range(rig.slots + 1):
                slot = (rig.store.newest_slot + 1) % rig.slots
                first = rig.store.slot_at(slot) // 512
                play_and_save(rig)
                gc.collect()
                assert rig.disk.written == ring[first : first + sectors]
                rig.disk.written.clear()


@on_micropython
def test_nothing_is_written_when_nothing_changed():
    rig = started()
    play_and_save(rig)
    before = rig.erases()
    rig.restart()
    rig.press(moves=False)
    rig.wait(200_000)
    rig.autosave.menu_opened()
    assert rig.autosave.save(True)
    rig.usb.plug_into_computer()
    rig.wait(200_000)
    assert rig.autosave.save(True)
    assert (rig.erases(), rig.nvm.erases) == (before, [0])


@on_micropython
def test_the_ring_carries_on_round_across_restarts():
    rig = started()
    for lap in range(2 * rig.slots):
        assert resumes(rig, play_and_save(rig))
        assert rig.store.newest_slot == (lap + 1) % rig.slots


@on_micropython
def test_a_start_that_restores_less_still_saves_over_nothing_newer():
    for restore in (PLAYER, NOTHING):
        rig = started()
        rig.session.settings[0] = 2
        play_and_save(rig, 4)
        rig.power_cycle()
        assert not rig.start(restore)
        assert (rig.session.settings[0] == 2) == (restore == PLAYER)
        assert rig.session.moves_made() == 0
        assert resumes(rig, play_and_save(rig))
        assert rig.store.newest_slot == 5


# Worn flash, damage and strangers


@on_micropython
def test_a_worn_slot_is_skipped():
    rig = started()
    wear_out(rig, 1)
    wear_out(rig, 2)
    assert resumes(rig, play_and_save(rig))
    assert rig.store.newest_slot == 3


@on_micropython
def test_the_newest_good_slot_is_never_written_over():
    rig = started()
    state = play_and_save(rig, 2)
    for slot in range(rig.slots):
        wear_out(rig, slot)
    rig.press()
    assert not rig.autosave.save(False)
    assert rig.store.place() == NVM
    before = rig.erases()
    rig.wait(10_000)
    assert rig.erases() == before
    assert resumes(rig, state)


@on_micropython
def test_a_write_that_seemed_to_fail_does_not_hide_a_later_one_in_nvm():
    rig = started(slots=2)
    rig.press()
    rig.store._reads_back = lambda *_: False  # as if wrong only past the record's end
    assert not rig.autosave.save(False)
    assert resumes(rig, play_and_save(rig, important=True))


@on_micropython
def test_a_damaged_record_falls_back_to_the_one_before():
    rig = started()
    states = [play_and_save(rig) for _ in range(4)]
    flipped = read(rig, 4)
    flipped[40] ^= 1
    overwrite(rig, 4, flipped)
    assert resumes(rig, states[2])
    overwrite(rig, 3, resealed(read(rig, 3), record.BODY_AT, 99))  # whole, but no such setting
    assert resumes(rig, states[1])
    assert resumes(rig, play_and_save(rig))


@on_micropython
def test_foreign_bytes_are_not_taken_for_a_save():
    random.seed(2)
    noise = bytes(random.getrandbits(8) for _ in range(8192))
    for foreign in (noise, bytes(8192), record.MAGIC * 2048):
        rig = Rig()
        rig.nvm.units[0] = foreign
        with rig.drive.fat.open(RING, "wb") as file:
            file.write(foreign * 6)
        assert not rig.start() and rig.autosave.allowed
        assert resumes(rig, play_and_save(rig))
        rig.usb.plug_into_computer()
        assert resumes(rig, play_and_save(rig, important=True))
        assert rig.nvm.units[0][: -record.RECORD_SIZE] == foreign[: -record.RECORD_SIZE]


@on_micropython
def test_a_newer_format_is_left_alone_until_the_player_allows():
    rig = started()
    older = play_and_save(rig)
    play_and_save(rig)
    overwrite(rig, 2, resealed(read(rig, 2), record.VERSION_AT, record.VERSION + 1))
    before = rig.erases()
    assert resumes(rig, older) and not rig.autosave.allowed
    rig.press()
    rig.wait(200_000)
    assert not rig.autosave.save(True)
    assert (rig.erases(), rig.nvm.erases) == (before, [0])
    rig.autosave.allowed = True
    assert resumes(rig, play_and_save(rig)) and rig.autosave.allowed


@on_micropython
def test_the_highest_sequence_wins_between_the_ring_and_nvm():
    rig = started()
    for _ in range(2):
        play_and_save(rig, 2)
        slot = rig.store.newest_slot
        rig.usb.plug_into_computer()
        assert resumes(rig, play_and_save(rig, important=True))
        assert rig.store.newest_slot == slot
        assert resumes(rig, play_and_save(rig))
    assert rig.nvm.erases == [2]


@on_micropython
def test_a_cut_in_an_nvm_write_falls_back_to_the_ring():
    outcomes = set()
    for step in range(36):
        rig = Rig()
        rig.start()
        in_ring = play_and_save(rig)
        rig.usb.plug_into_computer()
        previous = play_and_save(rig, important=True)
        rig.press()
        new = state_of(rig.session)
        rig.power.cut_after(step)
        rig.autosave.save(True)
        assert rig.restart()
        outcomes.add([in_ring, previous, new].index(state_of(rig.session)))
    assert outcomes == {0, 1, 2}


# USB


@on_micropython
def test_a_charger_is_no_different_from_the_battery():
    rig = started()
    rig.usb.plug_into_charger()
    state = play_and_save(rig)
    assert not rig.usb.board_may_write and rig.nvm.erases == [0]
    assert resumes(rig, state)


@on_micropython
def test_the_file_is_closed_at_plug_in_and_the_drive_then_left_alone():
    rig = started()
    play_and_save(rig)
    rig.usb.plug_into_computer()
    rig.disk.written.clear()
    rig.wait(100)
    assert len(rig.disk.written) == 1  # the directory
    assert rig.disk.written[0] not in rig.drive.sectors_of(RING)
    play_and_save(rig, important=True)
    rig.usb.eject()
    state = play_and_save(rig, important=True)
    assert len(rig.disk.written) == 1 and rig.usb.computer_may_write()
    assert resumes(rig, state)


@on_micropython
def test_a_start_on_a_computer_makes_the_ring_only_once_unplugged():
    rig = Rig()
    rig.usb.plug_into_computer()
    rig.start()
    rig.press()
    rig.wait(5000)
    assert not rig.disk.written and not rig.scene.said and rig.store.place() == NVM
    rig.usb.unplug()
    rig.wait(2000)
    assert rig.scene.said == [KEEP_POWER_ON] and not rig.scene.showing
    assert rig.restart() and rig.session.moves_made() == 1 and rig.nvm.erases == [0]


@on_micropython
def test_the_file_is_opened_afresh_after_a_computer_had_the_drive():
    rig = started()
    play_and_save(rig)
    rig.usb.plug_into_computer()
    rig.wait(100)
    rig.drive.fat.remove(RING)
    rig.drive.add("/notes.txt", 3000)
    others = rig.drive.contents()
    rig.usb.unplug()
    assert resumes(rig, play_and_save(rig))
    files = rig.drive.contents()
    del files[RING]
    assert files == others


@on_micropython
def test_a_computer_that_arrives_in_mid_save_gets_a_writable_drive():
    rig = started()
    rig.disk.on_write = rig.usb.plug_into_computer
    state = play_and_save(rig)
    assert rig.usb.computer_may_write()
    assert resumes(rig, state)


@on_micropython
def test_a_computer_that_locks_in_mid_save_gets_the_drive_as_soon_as_it_can():
    rig = started()
    rig.disk.on_write = lambda: rig.usb.plug_into_computer(always_locks=True)
    state = play_and_save(rig)
    rig.disk.on_write = None
    rig.wait(1000)
    rig.usb.eject()
    rig.wait(100)
    assert rig.usb.computer_may_write()
    assert resumes(rig, state)


@on_micropython
def test_a_drive_still_locked_after_unplugging_sends_saves_to_nvm():
    rig = started()
    rig.usb.plug_into_computer()
    rig.wait(100)
    rig.usb.unplug(still_locked=True)
    before = rig.erases()
    rig.press()
    rig.wait(61_000)
    assert rig.store.place() == NVM and (rig.erases(), rig.nvm.erases) == (before, [1])
    assert rig.restart() and rig.session.moves_made() == 1


# Drives that cannot be used


@on_micropython
def test_a_full_drive_is_left_alone_until_there_is_room():
    rig = Rig()
    rig.drive.add("/music.wav", rig.drive.free() - 30_000)
    rig.restart()
    assert rig.store.place() == NVM and not rig.usb.board_may_write
    state = play_and_save(rig, important=True)
    assert not rig.disk.written
    assert resumes(rig, state)
    rig.usb.plug_into_computer()
    rig.wait(100)
    rig.drive.fat.remove("/music.wav")
    rig.usb.unplug()
    assert resumes(rig, play_and_save(rig))


@on_micropython
def test_a_read_only_drive_sends_saves_to_nvm():
    for ring_was_made in (False, True):
        rig = started() if ring_was_made else Rig()
        rig.power_cycle()
        rig.drive.stuck_read_only = True
        rig.start()
        state = play_and_save(rig, important=True)
        assert not rig.disk.written and not rig.usb.board_may_write and not rig.scene.showing
        assert resumes(rig, state)


@on_micropython
def test_cannot_save_is_said_once_and_stays_up_to_be_read():
    for has_nvm in (False, True):
        rig = Rig(has_nvm=has_nvm)
        if has_nvm:
            rig.nvm.worn.add(0)
        rig.usb.plug_into_computer()
        rig.start()
        assert not rig.autosave.save(True)
        assert rig.store.place() == NOWHERE
        times_of_saves(rig, 40)  # each press wipes the message line
        rig.wait(500)
        assert rig.scene.showing == CANNOT_SAVE
        rig.press()
        rig.wait(200_000)
        assert rig.scene.said == [CANNOT_SAVE]
        assert not has_nvm or rig.nvm.erases == [1]


# When to save


@on_micropython
def test_a_save_comes_within_two_seconds_of_the_last_press():
    rig = started()
    before = rig.erases()
    rig.press()
    rig.wait(1000)
    assert rig.erases() == before
    rig.wait(500)
    assert rig.erases() == before + 1


@on_micropython
def test_non_stop_play_is_saved_every_half_minute_and_not_much_more():
    times = [0] + times_of_saves(started(), 200)
    assert times[-1] >= 170
    assert all(20 <= times[i] - times[i - 1] <= 30 for i in range(1, len(times)))


@on_micropython
def test_nvm_is_written_only_at_an_end_or_after_a_minute_idle():
    for unit in (4096, INTERNAL):
        rig = started(unit=unit)
        rig.usb.plug_into_computer()
        times_of_saves(rig, 400)
        rig.autosave.menu_opened()
        rig.wait(58_000)
        assert rig.nvm.erases == [0]
        rig.wait(3000)
        assert rig.nvm.erases == [1]
        rig.wait(200_000)
        play_and_save(rig, important=True)
        assert rig.nvm.erases == [2] and CANNOT_SAVE not in rig.scene.said


@on_micropython
def test_flash_inside_the_chip_is_spared():
    rig = started(unit=INTERNAL)
    assert times_of_saves(rig, 400) == [180, 360]
    rig.wait(58_000)
    assert rig.session.unsaved
    rig.wait(1000)
    assert not rig.session.unsaved
    rig.press()
    rig.autosave.menu_opened()
    assert resumes(rig, state_of(rig.session))
