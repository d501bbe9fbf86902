"""Drives that a deploy turns down, in one line and with nothing written."""

import errno
import os
from pathlib import Path

import pytest

from drives import NEW, plug_in, put, visible
from sim.install.names import WIRING
from storehouse.hardware.boards import BOARDS


def test_not_a_circuitpython_drive(refused, tmp_path):
    assert "not a folder" in refused("--drive", tmp_path / "missing")
    assert "no boot_out.txt" in refused("--drive", tmp_path)
    put(tmp_path, {"boot_out.txt": b"\xff\xfe\0"})
    assert "names no version" in refused("--drive", tmp_path)


def test_a_home_folder_that_does_not_exist(refused):
    assert "~nobody-at-all is not a folder" in refused("--drive", "~nobody-at-all")


@pytest.mark.parametrize("name", ["boot_out.txt", "code.py"])
def test_a_file_too_large_for_any_board(drive, deploy, name):
    with (drive / name).open("ab") as file:
        file.truncate(1 << 32)
    assert name in deploy(status=2)


def test_circuitpython_before_9(drive, refused):
    plug_in(drive, version="8.2.10")
    assert "CircuitPython 8.2.10" in refused()


@pytest.mark.parametrize("board", BOARDS)
def test_circuitpython_before_the_boards_oldest(drive, deploy, refused, board):
    major, minor, *_ = (*BOARDS[board].oldest, 0)
    plug_in(drive, board, f"{major}.{minor - 1}.9" if minor else f"{major - 1}.9.9")
    assert f"needs {major}" in refused()
    plug_in(drive, board, f"{major}.{minor}.0")
    assert "Would copy" in deploy("--dry-run")


@pytest.mark.parametrize("name", ["lib", "code.py/file", "storehouse.sav/file"])
def test_something_in_the_way(drive, refused, name):
    put(drive, {name: b""})
    assert "move it away" in refused()


@pytest.mark.parametrize(
    "name",
    [
        "storehouse.py",
        "Storehouse.MPY",
        "storehouse/notes.txt",
        "array.py",
        "lib/array.mpy",
        "lib/storehouse/app/notes.txt",
        "storehouse_board/notes.txt",
    ],
)
def test_a_file_that_an_import_would_find_first(drive, deploy, refused, name):
    deploy()
    put(drive, {name: b"mine", WIRING: b""})
    path = drive / name.removesuffix("/notes.txt")
    assert f"{path} would be imported in place of" in refused()


@pytest.mark.parametrize("name", ["time.py", "json.py", "lib/storehouse.py", "storehouse"])
def test_a_file_that_only_looks_like_a_rival_is_let_be(drive, deploy, name):
    put(drive, {name: b"mine"})
    deploy()
    assert visible(drive) == NEW | {name: b"mine"}


def test_an_empty_folder_that_hides_a_module_of_ours_is_removed(drive, deploy):
    deploy()
    (drive / "lib/storehouse/app").mkdir()
    deploy()
    assert not (drive / "lib/storehouse/app").exists()


# The second is good Python on a computer.
@pytest.mark.parametrize("line", [b"buttons = {1: 2 3}", b"pins = [*more]", b"  x = 1"])
def test_a_syntax_error_in_the_wiring(drive, refused, line):
    put(drive, {WIRING: b"import board\n" + line + b"\n"})
    assert f"{WIRING}, line 2: " in refused()


def test_too_small_a_call_stack(drive, deploy, refused):
    put(drive, {"settings.toml": b"A=1\r\nCIRCUITPY_PYSTACK_SIZE = 512 # small\r\n"})
    assert "settings.toml makes CIRCUITPY_PYSTACK_SIZE too small" in refused()
    put(drive, {"settings.toml": b"#CIRCUITPY_PYSTACK_SIZE=512\nCIRCUITPY_PYSTACK_SIZE=4000\n"})
    assert "Installed" in deploy()


def test_a_link_out_of_the_drive(drive, refused, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (drive / "lib").symlink_to(tmp_path / "elsewhere")
    assert "link" in refused()


def test_a_read_only_mount(drive, refused, monkeypatch):
    status = list(os.statvfs(drive))
    status[8] |= os.ST_RDONLY
    monkeypatch.setattr(os, "statvfs", lambda path: os.statvfs_result(status))
    assert "read-only" in refused()


def test_a_write_protected_folder_even_for_root(drive, refused):
    drive.chmod(0o555)
    assert "read-only" in refused()


def test_a_drive_that_proves_read_only_at_the_first_write(drive, refused, monkeypatch):
    def reading_only(path, mode="r", *arguments, real=Path.open, **options):
        if "w" in mode:
            raise OSError(errno.EROFS, "Read-only file system")
        return real(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", reading_only)
    assert "is read-only" in refused()
