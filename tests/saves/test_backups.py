"""`backup` and `restore`, on a board's drive and in the simulator."""

import shutil

import pytest

from checkout import ROOT
from sim.commands.cli import main
from sim.common import calling
from sim.common.errors import UserError
from sim.install import bytecode
from sim.saves import blank_ring, is_save, read_session, ring_size
from storehouse.hardware.boards import BOARDS
from storehouse.saves.ring import RING, slot_at

VERSION_1 = ROOT / "tests" / "fixtures" / "save-v1.bin"
RECORD = VERSION_1.read_bytes()


def ring(board_id, slot=0):
    board = BOARDS[board_id]
    return (b"\xff" * slot_at(slot, board.erase_unit) + RECORD).ljust(ring_size(board), b"\xff")


@pytest.fixture
def command(capsys):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        out, error = capsys.readouterr()
        assert error.count("\n") == bool(status)
        return out + error

    return run


@pytest.fixture
def drive(tmp_path):
    path = tmp_path / "CIRCUITPY"
    path.mkdir()
    (path / "boot_out.txt").write_text(
        "Adafruit CircuitPython 10.2.1 on 2026-05-13; PyBadge with samd51j19\nBoard ID:pybadge\n"
    )
    return path


@pytest.mark.parametrize("board", BOARDS)
def test_a_computer_reads_every_boards_ring_to_its_last_slot(board):
    assert read_session(ring(board, BOARDS[board].slots - 1)).table.number == 4320
    assert is_save(blank_ring(BOARDS[board]))


def test_what_is_no_use_is_refused_with_the_reason():
    for data, reason in (
        (b"", "not a Storehouse save"),
        (b"deal 1\n# STHS", "not a Storehouse save"),
        (blank_ring(BOARDS["pybadge"]), "nothing has been saved"),
        (RECORD[:-1], "damaged"),
    ):
        with pytest.raises(UserError, match=reason):
            read_session(data)


def test_a_backup_is_the_file_and_warns_of_what_it_may_lack(command, drive, tmp_path):
    backup = tmp_path / "mine.sav"
    assert "nothing has been saved" in command("backup", backup, "--drive", drive, status=2)
    (drive / "storehouse.sav").write_bytes(ring("pybadge"))
    for _ in range(2):
        assert "is not in its save file" in command("backup", backup, "--drive", drive)
    assert backup.read_bytes() == ring("pybadge")
    for other in (drive / "boot_out.txt", drive / "storehouse.sav", drive, tmp_path / "no" / "dir"):
        command("backup", other, "--drive", drive, status=2)
    assert (drive / "boot_out.txt").read_text().startswith("Adafruit")


@pytest.mark.parametrize("old", [b"", b"scribble", ring("pybadge", 3), ring("pewpew_m4")], ids=len)
def test_a_restore_keeps_what_it_replaces(command, drive, tmp_path, old):
    backup, save = tmp_path / "mine.sav", drive / "storehouse.sav"
    backup.write_bytes(ring("pygamer", 28))
    if old:
        save.write_bytes(old)
    assert "deal 4320, move 57" in command("restore", backup, "--drive", drive)
    first = save.read_bytes()
    assert len(first) == ring_size(BOARDS["pybadge"]) and read_session(first).game.total == 60
    command("restore", backup, "--drive", drive)
    kept = [path.read_bytes() for path in sorted(tmp_path.glob("storehouse-replaced-*"))]
    assert kept == [old, first][not old :]
    assert sorted(path.name for path in drive.iterdir()) == ["boot_out.txt", "storehouse.sav"]


def test_a_restore_of_what_is_no_save_changes_nothing(command, drive, tmp_path):
    (drive / "storehouse.sav").write_bytes(ring("pybadge"))
    (tmp_path / "cut.sav").write_bytes(RECORD[:100])
    for path in (drive / "boot_out.txt", tmp_path / "cut.sav", tmp_path / "absent", tmp_path):
        command("restore", path, "--drive", drive, status=2)
    command("restore", VERSION_1, "--drive", drive, "--board", "pybadge", status=2)
    assert (drive / "storehouse.sav").read_bytes() == ring("pybadge")
    assert not list(tmp_path.glob("storehouse-replaced-*"))


def test_what_is_restored_replaces_the_play_in_nvm_if_the_player_says_so(
    command, handheld, drive, tmp_path
):
    (tmp_path / "mine.sav").write_bytes(RECORD)
    command("restore", tmp_path / "mine.sav", "--drive", drive)
    device = handheld(usb="computer", deal=1, assist="none")
    for _ in range(3):
        device.press("B reload")
    device.press("B")
    device.drive.put(RING, (drive / "storehouse.sav").read_bytes())
    device.press("reload choose:Use_the_restored_save")
    assert (device.table.number, len(device.moves)) == (4320, 57)
    device.press("SELECT reload")
    assert len(device.moves) < 57 and device.table.number == 4320


@pytest.fixture
def restore_onto(command, drive):
    """Restores a file onto a virtual handheld as a computer would, seeing only its drive."""

    def restore(device, backup):
        (drive / "storehouse.sav").write_bytes(device.drive.files[RING])
        said = command("restore", backup, "--drive", drive)
        device.drive.put(RING, (drive / "storehouse.sav").read_bytes())
        device.press("reload")
        return said

    return restore


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
def test_a_win_that_is_only_in_nvm_outlasts_any_restore(handheld, restore_onto, tmp_path, board):
    (tmp_path / "friend.sav").write_bytes(RECORD)
    device = handheld(board, deal=2)
    device.press("wait:2000 plug")
    device.play()
    for backup in ("friend.sav", "storehouse-replaced-1.sav"):
        assert "it asks before it drops it" in restore_onto(device, tmp_path / backup)
        device.press("B START wait:200000 B")
        device.power_cycle()
        assert "Save restored" in device.words()
    device.choose("Keep my play")
    device.press("eject unplug wait:1000")
    device.power_cycle()
    assert "You won" in device.words() and device.figures().wins == 1
    assert read_session(bytes(device.drive.files[RING])).table.is_won()


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
def test_a_restore_asks_nothing_if_the_file_had_all_the_play(
    handheld, restore_onto, tmp_path, board
):
    (tmp_path / "friend.sav").write_bytes(RECORD)
    device = handheld(board, usb="computer", deal=1, assist="none")
    device.press("B wait:61000 eject unplug wait:1000 B B wait:2000 plug wait:9000")
    restore_onto(device, tmp_path / "friend.sav")
    assert device.at_table and device.table.number == 4320


def test_a_start_off_the_computer_puts_its_play_in_the_file(handheld):
    device = handheld(deal=1, assist="none")
    device.press("plug B B wait:61000")
    device.drive.usb = "charger"
    device.power_cycle()
    assert read_session(bytes(device.drive.files[RING])).moves_made() == 2


def test_a_ring_that_a_board_made_over_old_bytes_is_not_called_damaged(command, drive, tmp_path):
    unused = tmp_path / "unused.sav"
    for path in (unused, drive / "storehouse.sav"):
        path.write_bytes(b"old".ljust(ring_size(BOARDS["pybadge"]), b"\0"))
    for verb, path in (("backup", tmp_path / "mine.sav"), ("restore", unused)):
        said = command(verb, path, "--drive", drive, status=2)
        assert "nothing has been saved" in said and "battery or a charger" in said
    assert "Kept" not in command("restore", shutil.copy(VERSION_1, tmp_path), "--drive", drive)


@pytest.mark.parametrize("size", [slot_at(1, 4096), 12_000, slot_at(24, 4096) - 1])
def test_a_backup_that_is_cut_short_is_refused(command, drive, tmp_path, size):
    backup = tmp_path / "mine.sav"
    backup.write_bytes(ring("pybadge")[:size])
    assert "cut short" in command("restore", backup, "--drive", drive, status=2)
    assert not (drive / "storehouse.sav").exists()
    backup.rename(drive / "storehouse.sav")  # a board would play on from it, so it is backed up
    command("backup", backup, "--drive", drive)
    assert backup.read_bytes() == ring("pybadge")


@pytest.mark.parametrize("name", ["new/", "new/."])
def test_a_folder_is_no_name_for_a_backup(storehouse, drive, tmp_path, name):
    (drive / "storehouse.sav").write_bytes(ring("pybadge"))
    result = storehouse("backup", f"{tmp_path}/{name}", "--drive", drive)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "is a folder" in result.stderr and not (tmp_path / "new").exists()


def test_a_wiring_names_that_simulated_handheld(command, handheld, drive, tmp_path, monkeypatch):
    wiring, data, backup = "waveshare-pico-lcd-1.3", tmp_path / "data", tmp_path / "mine.sav"
    command("restore", shutil.copy(VERSION_1, tmp_path), "--wiring", wiring, "--data", data)
    command("backup", backup, "--wiring", wiring, "--data", data)
    assert read_session(backup.read_bytes()).table.number == 4320
    assert handheld("raspberry_pi_pico", wiring=wiring, data=data).table.number == 4320
    monkeypatch.setenv(calling.MADE_WITH, "storehouse")
    said = command("backup", backup, "--wiring", wiring, "--drive", drive, status=2)
    assert "DRIVE means a board, and WIRING the simulator" in said


def test_the_simulators_game_moves_to_another_board_nvm_and_all(command, handheld, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "mine.sav"
    device = handheld("pygamer", data=data, deal=1, assist="none")
    device.press("B wait:2000 plug B reload")
    assert "another simulator" in command(
        "backup", backup, "--data", data, "--board", "pygamer", status=2
    )
    device.__exit__()
    command("backup", backup, "--data", data, "--board", "pygamer")
    command("restore", backup, "--data", data, "--board", "pewpew_m4")
    assert handheld("pewpew_m4", data=data).moves == ["D", "D"]


def test_a_backup_over_another_keeps_the_old_one(command, drive, tmp_path):
    backup = tmp_path / "mine.sav"
    backup.write_bytes(ring("pygamer", 3))
    (drive / "storehouse.sav").write_bytes(ring("pybadge"))
    assert "storehouse-replaced-1.sav" in command("backup", backup, "--drive", drive)
    assert "replaced" not in command("backup", backup, "--drive", drive)  # it is the same
    assert {path.name: path.read_bytes() for path in tmp_path.glob("*.sav")} == {
        "mine.sav": ring("pybadge"),
        "storehouse-replaced-1.sav": ring("pygamer", 3),
    }


@pytest.mark.parametrize("place", ["--drive", "--data"])
@pytest.mark.parametrize(
    "save",
    [ring("pybadge").replace(RECORD[40:60], bytes(20), 1), RECORD[:99], bytes(9000)],
    ids=len,
)
def test_a_backup_of_a_damaged_save_says_so(command, drive, tmp_path, place, save):
    (drive / "storehouse.sav").write_bytes(save)
    shutil.copytree(drive, tmp_path / "pybadge" / "CIRCUITPY")
    where = drive if place == "--drive" else tmp_path
    said = command("backup", tmp_path / "mine.sav", place, where, status=2)
    assert "is damaged" in said and "nothing has been saved" not in said
    assert not (tmp_path / "mine.sav").exists()


@pytest.mark.parametrize(
    ("name", "version", "warned"),
    [
        ("py", "1.0.0", True),
        ("py", "1.1.0", False),
        ("mpy", "1.0.0", True),
        ("mpy", "1.10.0", False),
    ],
)
def test_a_restore_says_if_the_boards_release_cannot_read_it(command, drive, name, version, warned):
    source = f'__version__ = "{version}"\n'.encode()
    package = drive / "lib" / "storehouse"
    package.mkdir(parents=True)
    compiled = bytecode.compile(source, "__init__.py")
    (package / f"__init__.{name}").write_bytes(source if name == "py" else compiled)
    backup = shutil.copy(VERSION_1, drive.parent)
    said = command("restore", backup, "--drive", drive)
    assert ("Storehouse 1.0.0, which cannot read" in said) == warned
    assert ("without asking" in said) == (version == "1.1.0")
    assert "eject" in said.splitlines()[-1].lower()


@pytest.mark.parametrize("old", [ring("pybadge"), ring("pewpew_m4")], ids=len)
def test_the_drive_may_spell_the_save_in_any_case(command, drive, tmp_path, old):
    (drive / "STOREHOUSE.SAV").write_bytes(old)
    command("backup", tmp_path / "mine.sav", "--drive", drive)
    assert "Kept" in command("restore", tmp_path / "mine.sav", "--drive", drive)
    (save,) = (path for path in drive.iterdir() if path.name != "boot_out.txt")
    assert save.read_bytes() != old and read_session(save.read_bytes()).table.number == 4320


def test_a_huge_file_is_refused_without_being_read(command, drive, tmp_path):
    huge, backup = drive / "storehouse.sav", shutil.copy(VERSION_1, tmp_path)
    with huge.open("wb") as file:
        file.write(RECORD)
        file.truncate(1 << 32)
    for verb in ("backup", "restore"):
        assert "too large" in command(verb, backup, "--drive", drive, status=2)
    command("restore", huge, "--data", tmp_path / "data", status=2)
    command("replay", huge, status=2)
    (tmp_path / "pybadge").mkdir()
    huge = drive.rename(tmp_path / "pybadge" / "CIRCUITPY") / huge.name
    for arguments in (["backup", backup], ["restore", backup], ["run"]):
        assert "too large" in command(*arguments, "--data", tmp_path, status=2)
    assert huge.stat().st_size == 1 << 32


def test_an_odd_name_is_a_name_or_gets_one_line(command, drive, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (drive / "storehouse.sav").write_bytes(ring("pybadge"))
    command("restore", "~mine.sav", "--drive", drive, status=2)
    for name in ("~mine.sav", "n" * 250):
        command("backup", name, "--drive", drive)
        command("restore", name, "--drive", drive)
        assert (tmp_path / name).is_file()
    (tmp_path / "loop").symlink_to("loop")
    for name in ("~mine/game.sav", "n" * 300, "loop/game.sav", ""):
        command("backup", name, "--drive", drive, status=2)
