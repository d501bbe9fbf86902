"""The store and Autosave on the model's flash and USB port."""

from flash_model import ON_MICROPYTHON, on_micropython

if ON_MICROPYTHON:
    from flash.rig import INTERNAL, UNPLUGGED, WARNING, Rig  # first, for the stand-ins

    # isort: split
    import gc
    import random

    from flash.cuts import clutter
    from flash.games import play_every_game, play_long_game, state_of

    from storehouse.engine.rules import GAMES, SHUFFLE
    from storehouse.hardware import flash
    from storehouse.hardware.boards import BOARDS, RP2, SAMD51
    from storehouse.saves import record, storage
    from storehouse.saves.autosave import DRIVE, NOWHERE, NVM
    from storehouse.saves.record import read_int
    from storehouse.saves.restore_level import NOTHING, PLAYER
    from storehouse.saves.ring import FILLER, RING, slot_at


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
        ring.seek(rig.slot_at(slot))
        return bytearray(ring.read(record.RECORD_SIZE))


def overwrite(rig, slot, data):
    with rig.drive.fat.open(RING, "r+b") as ring:
        ring.seek(rig.slot_at(slot))
        ring.write(data)


def resealed(data, at, value):
    data[at] = value
    data[4:8] = record.checksum(memoryview(data)[: read_int(data, record.LENGTH_AT, 2)])
    return data


def wear_out(rig, slot):
    sector = rig.drive.sectors_of(RING)[rig.slot_at(slot) // 512]
    rig.chip.worn.add(rig.disk.locate(sector)[0])


def is_in_one_piece(rig):
    sectors = rig.drive.sectors_of(RING)
    return sectors == list(range(sectors[0], sectors[0] + len(sectors)))


def put_ring(rig, data):
    with rig.drive.fat.open(RING, "wb") as ring:
        ring.write(data)


def ring_of(rig):
    with rig.drive.fat.open(RING, "rb") as ring:
        return ring.read()


def kinds_of_ring():
    return list({(board.slots, board.erase_unit): board for board in BOARDS.values()}.values())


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
    flash.take_drive()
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
def test_the_ring_is_in_one_piece_on_a_drive_with_gaps():
    for unit, kilobytes, slots in ((INTERNAL, 238, 7), (4096, 2044, 24), (4096, 15360, 32)):
        rig = Rig(slots, unit, kilobytes)
        clutter(rig)
        others = rig.drive.contents()
        rig.start()
        rig.wait(100)
        assert rig.told == [WARNING] and not rig.warning
        rig.power_cycle()
        assert is_in_one_piece(rig)
        files = rig.drive.contents()
        assert files.pop(RING)[0] == rig.slot_at(slots)
        assert files == others


@on_micropython
def test_making_the_ring_takes_at_most_twenty_risky_erases_and_does_not_wrap():
    # The worst of these put the filler and the ring across three sectors of the FAT.
    for kilobytes, clusters in ((490, 0), (1024, 0), (1024, 230), (1024, 575), (15360, 200)):
        for board in kinds_of_ring():
            rig = Rig.of(board, 238 if board.erase_unit == INTERNAL else kilobytes)
            clutter(rig)
            if board.erase_unit != INTERNAL and board.slots > 24 and kilobytes < 2000:
                continue  # no board has so many slots on so small a drive
            rig.drive.add("/game", 1 + clusters * 512 * (board.erase_unit != INTERNAL))
            rig.power_cycle()
            rig.drive.add("/boot_out.txt", 150)  # the firmware's own write comes first
            rig.disk.reads_flush = board.chip == RP2 or board.erase_unit != INTERNAL
            risky = rig.disk.locate(rig.drive.sectors_of("/code.py")[0])[0] + 1
            before = rig.chip.erases[:]
            rig.start()
            assert sum(rig.chip.erases[:risky]) - sum(before[:risky]) <= 20
            assert rig.erases() - sum(before) <= 24  # of 45 ms each
            assert is_in_one_piece(rig)
            assert rig.drive.sectors_of(RING)[0] > rig.drive.sectors_of("/game")[-1]


@on_micropython
def test_a_ring_that_a_computer_made_is_used_with_no_risky_erase():
    for board in kinds_of_ring():
        rig = Rig.of(board)
        put_ring(rig, b"\xff" * slot_at(board.slots, board.erase_unit))
        rig.power_cycle()
        ring = rig.drive.sectors_of(RING)
        assert not rig.start() and not rig.store.found
        state = play_and_save(rig)
        assert not rig.told and all(sector in ring for sector in rig.disk.written)
        assert resumes(rig, state) and rig.store.found


@on_micropython
def test_the_flash_cache_is_claimed_before_the_heap_can_take_its_memory():
    boards = [board for board in BOARDS.values() if board.flash_cache]
    assert sorted(board.name for board in boards) == ["PyBadge", "PyGamer", "Wio Terminal"]
    for ring in ("absent", "blank"):
        rig = Rig.of(boards[0])
        if ring == "blank":
            put_ring(rig, b"\xff" * slot_at(rig.slots, 4096))
        rig.restart()
        assert rig.told == ([WARNING] if ring == "absent" else [])
        for saves in (1, rig.slots + 2, 2):
            state = play_and_save(rig, saves)
            assert not rig.disk.scratch_erases
            newest = rig.store.newest_at // 512
            assert resumes(rig, state)
            (claimed,) = set(rig.disk.written)
            assert rig.drive.sectors_of(RING).index(claimed) != newest


@on_micropython
def test_the_model_wears_a_scratch_sector_if_the_cache_comes_too_late():
    rig = started()
    play_and_save(rig, rig.slots)
    rig.restart()
    rig.disk.spare_memory = False
    play_and_save(rig, 3)
    assert rig.disk.scratch_erases == 3


@on_micropython
def test_any_boards_ring_loads_its_newest_record_on_any_other():
    for source in kinds_of_ring():
        rig = Rig.of(source)
        rig.start()
        state = play_and_save(rig, source.slots - 2)  # its last slot
        data = ring_of(rig)
        for target in kinds_of_ring():
            rig = Rig.of(target)
            put_ring(rig, data)
            assert resumes(rig, state), (source.name, target.name)
            assert resumes(rig, state)
            assert resumes(rig, play_and_save(rig, 2))
            assert rig.autosave.place() == DRIVE and is_in_one_piece(rig)


@on_micropython
def test_a_game_is_in_nvm_before_the_ring_that_held_it_is_replaced():
    rig = started(slots=4)
    state = play_and_save(rig, 3)
    rig.power_cycle()
    rig.board.slots = 9
    seen = []
    rig.disk.on_write = lambda: seen.append(rig.nvm.erases[0])
    rig.start()
    assert seen[0] == 1
    rig.power_cycle()
    rig.drive.fat.remove(RING)
    assert resumes(rig, state)


@on_micropython
def test_the_warning_comes_before_the_first_write():
    rig = Rig()
    showing = []
    rig.disk.on_write = lambda: showing.append(rig.warning)
    rig.start()
    assert all(showing[:3])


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
    rig.drive.add("/music.wav", rig.drive.free() - 50_000)
    rig.drive.statvfs = lambda _: stale
    rig.start()
    assert FILLER not in rig.drive.contents()
    assert rig.autosave.place() == NVM and RING not in rig.drive.contents()
    rig.drive.fat.remove("/music.wav")
    rig.restart()
    assert rig.autosave.place() == DRIVE and is_in_one_piece(rig)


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
    rig.board.slots = 9
    assert resumes(rig, state)
    assert is_in_one_piece(rig)
    assert len(rig.drive.sectors_of(RING)) * 512 == rig.slot_at(9)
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
                play_every_game(rig.session)
                play_long_game(rig.session, GAMES[1], SHUFFLE, 1100, varied=True)
            for _ in range(rig.slots + 1):
                slot = (rig.newest_slot() + 1) % rig.slots
                first = rig.slot_at(slot) // 512
                rig.session.statistics.marks = bytes(
                    [rig.sequence() // rig.slots % 3]
                )  # at the very end
                play_and_save(rig)
                gc.collect()
                assert rig.disk.written == ring[first : first + sectors]
                rig.disk.written.clear()


@on_micropython
def test_a_sector_that_the_slot_already_holds_is_not_written_again():
    rig = started(unit=INTERNAL)
    play_every_game(rig.session)
    play_and_save(rig, rig.slots)
    assert read_int(read(rig, rig.newest_slot()), record.LENGTH_AT, 2) > 512
    before = rig.erases()
    state = play_and_save(rig, 4)
    assert rig.erases() == before + 4 and resumes(rig, state)


@on_micropython
def test_nothing_is_written_when_nothing_changed():
    rig = started()
    play_and_save(rig)
    before = rig.erases()
    rig.restart()
    rig.press(moves=False)
    rig.wait(200_000)
    rig.open_menu()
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
        assert rig.newest_slot() == (lap + 1) % rig.slots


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
        assert rig.newest_slot() == 5


# Worn flash, damage and strangers


@on_micropython
def test_a_worn_slot_is_skipped():
    rig = started()
    wear_out(rig, 1)
    wear_out(rig, 2)
    assert resumes(rig, play_and_save(rig))
    assert rig.newest_slot() == 3


@on_micropython
def test_the_newest_good_slot_is_never_written_over():
    rig = started()
    state = play_and_save(rig, 2)
    for slot in range(rig.slots):
        wear_out(rig, slot)
    play_and_save(rig)
    assert rig.autosave.place() == NVM and rig.nvm.erases == [1]
    before = rig.erases()
    rig.press()
    rig.wait(10_000)
    assert rig.erases() == before
    rig.nvm.units[0] = b"\xff" * INTERNAL
    assert resumes(rig, state)


@on_micropython
def test_a_write_that_seemed_to_fail_does_not_hide_a_later_one_in_nvm():
    rig = started(slots=2)
    rig.press()
    differs = storage._differs
    storage._differs = lambda *_: 512  # as if wrong only past the record's end
    rig.nvm_bytes.error = MemoryError()
    assert not rig.autosave.save(False)
    storage._differs, rig.nvm_bytes.error = differs, None
    assert resumes(rig, play_and_save(rig, important=True))


@on_micropython
def test_a_damaged_record_falls_back_to_the_one_before():
    rig = started()
    states = [play_and_save(rig) for _ in range(4)]
    flipped = read(rig, 4)
    flipped[40] ^= 1
    overwrite(rig, 4, flipped)
    assert resumes(rig, states[2])
    overwrite(rig, 3, resealed(read(rig, 3), record.BODY_AT + 2, 99))  # whole, but it overruns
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
        assert not rig.start() and not rig.store.newer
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
    assert resumes(rig, older) and rig.store.newer
    rig.press()
    rig.wait(200_000)
    assert not rig.autosave.save(True)
    assert (rig.erases(), rig.nvm.erases) == (before, [0])
    rig.autosave.resume()
    assert resumes(rig, play_and_save(rig)) and not rig.store.newer


@on_micropython
def test_the_highest_sequence_wins_between_the_ring_and_nvm():
    rig = started()
    for _ in range(2):
        play_and_save(rig, 2)
        slot = rig.newest_slot()
        rig.usb.plug_into_computer()
        assert resumes(rig, play_and_save(rig, important=True))
        assert rig.newest_slot() == (slot + 1) % rig.slots  # the start has copied it from nvm
        assert resumes(rig, play_and_save(rig))
    assert rig.nvm.erases == [2]


@on_micropython
def test_a_restored_record_beats_the_one_in_nvm_that_it_saw_and_later_saves_beat_it():
    rig = started()
    restored = play_and_save(rig, 2)
    backup = rig.session
    rig.restart()
    rig.usb.plug_into_computer()
    for stamp in (b"once", b"more"):
        play_and_save(rig, 5, important=True)
        data = memoryview(bytearray(b"\xff" * rig.slot_at(rig.slots)))
        record.encode(backup, data[rig.slot_at(0) :], rig.sequence(), stamp)
        put_ring(rig, data)
        assert rig.reload() and state_of(rig.session) == restored
        state = play_and_save(rig, important=True)
        assert rig.reload() and state_of(rig.session) == state
    assert resumes(rig, state) and resumes(rig, play_and_save(rig))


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
    assert rig.usb.board_may_write == (rig.usb.version == 11) and rig.nvm.erases == [0]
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
    assert not rig.disk.written and not rig.told and rig.autosave.place() == NVM
    rig.usb.eject()
    rig.usb.unplug()
    rig.wait(2000)
    assert rig.told == [WARNING] and not rig.warning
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
    rig.usb.eject()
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
    rig.wait(100)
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
def test_a_pulled_cable_saves_at_once_and_then_as_on_a_computer():
    rig = started()
    rig.wait(100)
    rig.told.clear()
    rig.usb.plug_into_computer()
    rig.press()
    rig.wait(100)
    rig.usb.unplug()
    before = rig.erases()
    rig.wait(1000)
    assert rig.told == [UNPLUGGED] and not rig.autosave.at_risk() and rig.nvm.erases == [1]
    times_of_saves(rig, 169)
    assert rig.autosave.place() == NVM and rig.autosave.at_risk() and rig.nvm.erases == [1]
    times_of_saves(rig, 1)
    assert rig.told == [UNPLUGGED] and (rig.erases(), rig.nvm.erases) == (before, [2])
    assert resumes(rig, state_of(rig.session)) and rig.autosave.place() == DRIVE


@on_micropython
def test_an_eject_or_a_moments_gap_in_the_line_asks_for_no_restart():
    rig = started(unit=INTERNAL)
    rig.usb.plug_into_computer()
    rig.press()
    rig.wait(100)
    rig.told.clear()
    rig.usb.unplug()
    rig.wait(300)
    rig.usb.plug_into_computer()
    rig.wait(1000)
    rig.usb.eject()
    rig.usb.unplug()
    rig.wait(1000)
    assert not rig.told and rig.nvm.erases == [0] and not rig.session.unsaved
    assert rig.restart() and rig.session.moves_made() == 1


@on_micropython
def test_a_reload_loses_no_move():
    rig = started()
    rig.usb.plug_into_computer()
    times_of_saves(rig, 89)
    state = state_of(rig.session)
    assert rig.reload() and state_of(rig.session) == state
    assert rig.reload() and rig.nvm.erases == [1]


# Drives that cannot be used


@on_micropython
def test_a_full_drive_is_left_alone_until_there_is_room():
    rig = Rig()
    rig.drive.add("/music.wav", rig.drive.free() - 30_000)
    rig.restart()
    assert rig.autosave.place() == NVM and not rig.usb.board_may_write
    state = play_and_save(rig, important=True)
    assert not rig.disk.written
    assert resumes(rig, state)
    rig.usb.plug_into_computer()
    rig.wait(100)
    rig.drive.fat.remove("/music.wav")
    rig.usb.eject()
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
        assert not rig.disk.written and not rig.usb.board_may_write and not rig.warning
        assert resumes(rig, state)


@on_micropython
def test_with_no_nvm_or_a_worn_one_there_is_nowhere_to_save_on_a_computer():
    for has_nvm in (False, True):
        rig = Rig(has_nvm=has_nvm)
        if has_nvm:
            rig.nvm.worn.add(0)
        rig.usb.plug_into_computer()
        rig.start()
        assert not rig.autosave.save(True)
        rig.press()
        rig.wait(200_000)
        assert rig.autosave.place() == NOWHERE and (not has_nvm or rig.nvm.erases == [1])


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
def test_an_error_from_nvm_is_told_and_tried_again():
    for error in (OSError(5), RuntimeError()):
        rig = Rig()
        rig.usb.plug_into_computer()
        rig.start()
        rig.nvm_bytes.error = error
        rig.press()
        rig.wait(62_000)
        assert rig.autosave.place() == NOWHERE and rig.autosave.at_risk()
        rig.nvm_bytes.error = None
        times_of_saves(rig, 170)
        assert rig.autosave.place() == NVM and rig.restart()


@on_micropython
def test_on_a_computer_at_most_three_minutes_are_at_risk_and_less_if_nvm_allows():
    for board in BOARDS.values():
        rig = Rig.of(board)
        rig.usb.plug_into_computer()
        rig.start()
        longest = at_risk = 0
        for _ in range(400):
            rig.press()
            rig.wait(1000, step=500)
            at_risk = at_risk + 1 if rig.autosave.at_risk() else 0
            longest = max(longest, at_risk)
        assert longest == {SAMD51: 169, RP2: 0}.get(board.chip, 29)


@on_micropython
def test_nvm_is_written_at_an_end_or_after_a_minute_idle_and_timed_saves_give_way():
    for unit in (4096, INTERNAL):
        rig = started(unit=unit)
        rig.usb.plug_into_computer()
        times_of_saves(rig, 100)
        rig.open_menu()
        rig.wait(58_000)
        assert rig.nvm.erases == [0]
        rig.wait(3000)
        assert rig.nvm.erases == [1]
        for _ in range(5):
            rig.press()
            rig.end_game()
        assert rig.nvm.erases == [6]
        times_of_saves(rig, 300)
        assert rig.nvm.erases == [6]
        times_of_saves(rig, 30)
        assert rig.nvm.erases == [7] and rig.autosave.place() == NVM


@on_micropython
def test_flash_inside_the_chip_is_spared():
    rig = started(unit=INTERNAL)
    assert times_of_saves(rig, 400) == [180, 360]
    rig.wait(58_000)
    assert rig.session.unsaved
    rig.wait(1000)
    assert not rig.session.unsaved
    rig.press()
    rig.open_menu()
    assert resumes(rig, state_of(rig.session))
