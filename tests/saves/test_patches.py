"""Prompt saves to an RP2040's nvm, on the model of the flash."""

from flash_model import ON_MICROPYTHON, on_micropython

if ON_MICROPYTHON:
    from flash.rig import Rig  # first, for the stand-ins

    # isort: split
    import random

    from flash.games import play_every_game, play_long_game, state_of

    from storehouse.engine.rules import GAMES, SHUFFLE
    from storehouse.hardware.boards import BOARDS
    from storehouse.saves import storage
    from storehouse.saves.nvm_reading import read_nvm
    from storehouse.saves.record import MAGIC, RECORD_SIZE


def on_a_computer(rig=None):
    rig = rig or Rig.of(BOARDS["pajenicko_picopad"])
    rig.power_cycle()
    rig.usb.plug_into_computer()
    rig.start()
    return rig


def move_and_pause(rig, pause=2000):
    rig.press()
    rig.wait(pause, step=pause // 2)


@on_micropython
def test_every_move_is_saved_in_its_pause_with_fewer_erases_than_one_in_half_a_minute():
    for rules in GAMES:
        rig = on_a_computer()
        play_every_game(rig.session)
        rig.session.deal(rules, SHUFFLE, 1)
        for _ in range(500):
            move_and_pause(rig, 1300)
            assert not rig.session.unsaved
            record = read_nvm(rig.nvm_bytes)[0]
            assert len(record) and record == rig.store.buffer[: len(record)]
        assert rig.nvm.erases[0] <= 500 * 1300 // 30_000
        state = state_of(rig.session)
        assert state_of(on_a_computer(rig).session) == state


@on_micropython
def test_a_record_that_leaves_little_room_is_still_erased_only_every_half_minute():
    rig = on_a_computer()
    play_every_game(rig.session)
    play_long_game(rig.session, GAMES[1], SHUFFLE, 1100, varied=True)
    waited = 0
    for _ in range(150):
        rig.session.redo() or rig.session.undo()
        rig.press(moves=False)
        rig.wait(2000, step=1000)
        waited = waited + 2 if rig.session.unsaved else 0
        assert waited <= 30 and rig.autosave.at_risk() == rig.session.unsaved
    assert 8 <= rig.nvm.erases[0] <= 12


@on_micropython
def test_a_cut_in_a_patch_loses_only_that_save():
    random.seed(3)
    rig, outcomes = on_a_computer(), []
    for trial in range(90):
        for _ in range(1 + trial % 11):
            move_and_pause(rig)
        previous, erases = state_of(rig.session), rig.nvm.erases[0]
        rig.press()
        new = state_of(rig.session)
        rig.power.cut_after(trial % 5)
        rig.autosave.save(False)
        assert rig.nvm.erases[0] == erases
        outcomes.append([previous, new].index(state_of(on_a_computer(rig).session)))
    assert 10 < sum(outcomes) < 80


@on_micropython
def test_patches_leave_the_rest_of_nvm_to_other_programs():
    rig = Rig.of(BOARDS["pajenicko_picopad"])
    rig.nvm.units[0] = theirs = b"mine" * (rig.nvm.unit // 4)
    on_a_computer(rig)
    for _ in range(150):
        move_and_pause(rig)
    assert 1 < rig.nvm.erases[0] < 6
    assert rig.nvm.units[0][:-RECORD_SIZE] == theirs[:-RECORD_SIZE]


@on_micropython
def test_no_bytes_after_a_record_can_lose_it():
    random.seed(5)
    rig = on_a_computer()
    move_and_pause(rig)
    first, used = read_nvm(rig.nvm_bytes)
    for _ in range(300):
        noise = b"".join(
            random.choice([MAGIC, b"\x0f" + MAGIC, b"\0", b"\xff", bytes([random.getrandbits(8)])])
            for _ in range(RECORD_SIZE)
        )
        area = (bytes(first) + b"\x0f" + MAGIC + noise)[:RECORD_SIZE]
        assert used == len(first) and read_nvm(area) == (first, RECORD_SIZE)


@on_micropython
def test_with_no_memory_for_a_patch_the_closing_save_is_a_whole_record():
    def run_out(*_):
        raise MemoryError

    rig = on_a_computer()
    move_and_pause(rig)
    storage.patch_between = run_out
    rig.press()
    state = state_of(rig.session)
    assert rig.reload() and state_of(rig.session) == state


@on_micropython
def test_a_write_that_there_is_no_memory_to_check_is_not_repeated():
    rig = on_a_computer(Rig.of(BOARDS["deshipu_ugame_s3"]))
    rig.nvm_bytes.read_error = MemoryError()
    rig.press()
    rig.end_game()
    rig.wait(10_000)
    assert rig.nvm.erases == [1]
    state = state_of(rig.session)[3:]
    assert state_of(on_a_computer(rig).session)[3:] == state
