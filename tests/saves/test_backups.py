"""`backup` and `restore`, on a board's drive and in the simulator."""

import pytest

from checkout import ROOT
from sim.commands.cli import main
from sim.common.errors import UserError
from sim.saves import blank_ring, is_save, read_session, ring_size
from storehouse.hardware.boards import BOARDS
from storehouse.saves.record import RING, slot_at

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
        assert "may not have reached the file" in command("backup", backup, "--drive", drive)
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


def test_what_is_restored_on_a_board_beats_the_nvm_that_a_computer_cannot_see(
    command, handheld, drive, tmp_path
):
    (tmp_path / "mine.sav").write_bytes(RECORD)
    command("restore", tmp_path / "mine.sav", "--drive", drive)
    device = handheld(usb="computer", deal=1, assist="none")
    for _ in range(3):
        device.press("B reload")
    device.press("B")
    device.drive.put(RING, (drive / "storehouse.sav").read_bytes())
    device.press("reload")
    assert (device.table.number, len(device.moves)) == (4320, 57)
    device.press("SELECT reload")
    assert len(device.moves) < 57 and device.table.number == 4320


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
