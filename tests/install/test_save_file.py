"""Deploy makes the save file, in one piece, and never harms one that is there."""

import errno
import os

import pytest

from drives import NEW, plug_in, put, visible, with_room
from sim.install import save_file, writer
from sim.install.names import FILLER, NEW_SAVES, SAVES, WIRING
from sim.saves import blank_ring, ring_size
from storehouse.hardware.boards import BOARDS, unknown_board


@pytest.mark.parametrize("board", BOARDS)
def test_each_board_gets_its_own_ring(drive, deploy, board):
    plug_in(drive, board, "10.2.1")
    assert f"Made {SAVES}" in deploy()
    assert (drive / SAVES).read_bytes() == blank_ring(BOARDS[board])
    assert visible(drive) == NEW


@pytest.mark.parametrize("clusters", [477, 4000])
def test_a_self_built_board_gets_the_ring_for_its_drive(drive, deploy, monkeypatch, clusters):
    put(plug_in(drive, "raspberry_pi_pico"), {WIRING: b""})
    with_room(monkeypatch, clusters, total=clusters)
    deploy()
    assert (drive / SAVES).stat().st_size == ring_size(unknown_board(clusters * 512))


@pytest.mark.parametrize("size", [1, 79_360, ring_size(BOARDS["pybadge"]), 200_192])
def test_a_save_of_any_size_is_not_touched(drive, deploy, size):
    put(drive, {SAVES: b"s" * size})
    os.utime(drive / SAVES, (1, 1))
    deploy()
    assert ((drive / SAVES).read_bytes(), (drive / SAVES).stat().st_mtime) == (b"s" * size, 1)


def test_an_empty_file_is_no_save(drive, deploy):
    put(drive, {SAVES: b""})
    deploy()
    assert (drive / SAVES).read_bytes() == blank_ring(BOARDS["pybadge"])


def test_a_failure_leaves_nothing_behind(drive, deploy, monkeypatch):
    def unplugged(handle):
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", unplugged)
        assert "deploy again" in deploy(status=2)
    with monkeypatch.context() as patch:
        patch.setattr(writer, "_read_from_device", lambda path: b"wrong")
        assert "read back wrong" in deploy(status=2)
    assert os.listdir(drive) == ["boot_out.txt"]


def sizes_while_making(drive, monkeypatch, size):
    """The filler's and the save file's, at the moment that the second is written out."""
    sizes = []
    monkeypatch.setattr(
        os, "fsync", lambda _: sizes.extend((drive / n).stat().st_size for n in (FILLER, NEW_SAVES))
    )
    save_file.create(drive, bytes(size))
    return sizes


@pytest.mark.parametrize("since", [[], [["plug in"]]], ids=["just deleted", "plugged in since"])
@pytest.mark.parametrize(
    ("board", "kilobytes"), [("pewpew_m4", 256), ("pajenicko_picopad", 512), ("pybadge", 2048)]
)
def test_it_is_in_one_piece_on_a_drive_with_gaps(
    drive, on_fat, monkeypatch, board, kilobytes, since
):
    # Every other file is deleted from the first third of the drive.
    files = [["write", f"f{n}", kilobytes * 1024 // 120] for n in range(40)]
    gaps = [*files, *(["remove", name] for _, name, _ in files[::2]), *since]
    [[cluster, total, free]] = on_fat(kilobytes, [*gaps, ["measure"]])
    with_room(monkeypatch, free, cluster, total)
    filler, size = sizes_while_making(drive, monkeypatch, ring_size(BOARDS[board]))
    saves = [["write marked", SAVES, size], ["count pieces"]]
    assert on_fat(kilobytes, [*gaps, ["write", FILLER, filler], *saves]) == [[1]]

    # With no filler it would take the gaps, and behind one that takes all the rest it would wrap.
    rest = (free - -(-size // cluster)) * cluster
    [[pieces]] = on_fat(kilobytes, [*gaps, ["write", FILLER, 0 if since else rest], *saves])
    assert pieces > 1
