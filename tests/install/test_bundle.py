import errno
import os
import zipfile

from drives import NEW, OLD, as_source
from sim.install import manifest, payload
from sim.install.names import README
from storehouse import __version__


def contents(path):
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert files.pop(manifest.PATH) and files.pop(README)
    return files


def test_the_zip_is_the_drive_with_the_licence_notice(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command("bundle", files=None)
    files = contents(tmp_path / "dist" / f"storehouse-{__version__}.zip")
    assert files == payload.files()
    assert b"Permission is hereby granted" in files["lib/adafruit_display_text/LICENSE"]


def test_the_zip_is_the_same_at_another_time_and_place(command, storehouse, tmp_path):
    command("bundle", "--output", tmp_path / "a.zip", files=None)
    storehouse("bundle", "--output", tmp_path / "b.zip", env={"TZ": "JST-9", "PYTHONHASHSEED": "2"})
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()


def test_a_zip_for_one_board_or_of_source(command, tmp_path):
    command("bundle", "--board", "pewpew_m4", "--output", tmp_path / "a.zip", files=None)
    assert contents(tmp_path / "a.zip") == {
        name: data for name, data in payload.files("pewpew_m4").items() if "adafruit" not in name
    }
    command("bundle", "--board", "pybadge", "--output", tmp_path / "a.zip", files=None)
    assert contents(tmp_path / "a.zip") == payload.files("pybadge")
    command("bundle", "--source", "--output", tmp_path / "a.zip")
    assert contents(tmp_path / "a.zip") == as_source(NEW)


def test_the_readme_is_short_has_a_name_of_its_own_and_says_to_eject(command, tmp_path):
    assert README in command("bundle", "--output", tmp_path / "a.zip")
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        text = archive.read(README).decode()
    assert "storehouse" in README and len(text) <= 1024
    assert text.index("Eject") < text.index("Reset")


def test_a_bad_output_is_one_line(command, tmp_path):
    assert str(tmp_path) in command("bundle", "--output", tmp_path, status=2)


def test_a_failure_leaves_the_old_zip_whole(command, tmp_path, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    command("bundle", "--output", tmp_path / "a.zip", files=OLD)
    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in command("bundle", "--output", tmp_path / "a.zip", status=2)
    assert contents(tmp_path / "a.zip") == OLD
    assert os.listdir(tmp_path) == ["a.zip"]
