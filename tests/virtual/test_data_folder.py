"""The folder that keeps a virtual board's flash is shared with nobody, and never left broken."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest

from checkout import ROOT
from sim.common.errors import UserError
from sim.virtual.drive import Drive
from sim.virtual.models import MODELS

MODEL = MODELS["pybadge"]
HOLD = """
import sys, pathlib
from sim.virtual.data_folder import DataFolder
folder = DataFolder(pathlib.Path(sys.argv[1]))
folder.open()
print(flush=True)
input()
"""


@pytest.fixture
def fill_the_disk(monkeypatch):
    """After it is called, a write gets half way."""
    write_bytes = Path.write_bytes

    def write_half(path, data):
        write_bytes(path, data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda: monkeypatch.setattr(Path, "write_bytes", write_half)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_layout_is_a_drive_and_an_nvm_file(tmp_path):
    with Drive(MODEL, tmp_path) as drive:
        drive.put("/a.txt", b"a")
        drive.put_nvm(bytes(MODEL.nvm_size))
    assert contents(tmp_path) == {"CIRCUITPY/a.txt": b"a", "nvm.bin": bytes(MODEL.nvm_size)}
    with Drive(MODEL, tmp_path) as drive:
        assert drive.files == {"/a.txt": b"a"} and not any(drive.nvm)


def test_a_second_simulator_is_refused_in_one_line_until_the_first_is_killed(tmp_path):
    command = [sys.executable, "-c", HOLD, tmp_path]
    with subprocess.Popen(command, cwd=ROOT, stdin=-1, stdout=-1) as first:
        first.stdout.readline()
        with pytest.raises(UserError, match="^another simulator is using [^\n]*$"):
            Drive(MODEL, tmp_path)
        first.kill()
    Drive(MODEL, tmp_path).close()


def test_what_a_killed_simulator_was_writing_is_cleared_away(tmp_path):
    for name in (".partial", ".1234.partial"):
        (tmp_path / name).write_bytes(b"half")
    Drive(MODEL, tmp_path).close()
    assert contents(tmp_path) == {}


def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="cannot keep saves in"):
        Drive(MODEL, tmp_path / "file")


@pytest.mark.parametrize("full_from_the_start", [False, True])
def test_a_full_disk_loses_no_save_and_leaves_nothing(
    handheld, tmp_path, fill_the_disk, full_from_the_start
):
    device = handheld(data=tmp_path, deal=1, assist="none")
    device.press("B wait:3000")
    before = contents(tmp_path)
    fill_the_disk()
    if full_from_the_start:
        device.close()
        device = handheld(data=tmp_path)
    device.press("B wait:3000")
    assert "Cannot save" in device.words()
    device.press("B")
    assert device.moves == ["D"] * 3 and contents(tmp_path) == before


@pytest.mark.parametrize("error", [OSError(errno.EIO), MemoryError()])
def test_nvm_can_fail(bare, error):
    device = bare("import microcontroller; microcontroller.nvm[0:1] = b'a'")
    assert device.drive.nvm_writes == 1
    device.drive.nvm_error = error
    device.reload()
    assert device.errors == [error] and device.drive.nvm_writes == 1


def test_a_seek_past_the_end_grows_a_file_as_far_as_there_is_room(bare, tmp_path):
    code = """
import os, storage
storage.remount("/", readonly=False)
for name, size in (("/small", 1000), ("/large.tmp", 1 << 29)):
    with open(name, "wb") as file:
        file.seek(size)
print(os.statvfs("/")[3])
"""
    device = bare(code, folder=tmp_path / "data")
    assert device.console == ["0"]
    assert contents(tmp_path / "data") == {"CIRCUITPY/small": b"\xff" * 1000}
