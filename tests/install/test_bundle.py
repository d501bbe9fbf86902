import zipfile

from sim.commands import cli
from sim.install import manifest, payload
from storehouse import __version__


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_zip_is_the_drive_with_the_licence_notice(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli.main(["bundle"]) == 0
    files = contents(tmp_path / "dist" / f"storehouse-{__version__}.zip")
    assert files.pop(manifest.PATH)
    assert files == payload.files()
    assert b"Permission is hereby granted" in files["lib/adafruit_display_text/LICENSE"]
    assert files["lib/adafruit_display_text/label.py"].startswith(b"# SPDX-FileCopyrightText")


def test_the_zip_is_the_same_at_another_time_and_place(storehouse, tmp_path):
    for name, zone, seed in (("a.zip", "UTC0", "1"), ("b.zip", "JST-9", "2")):
        storehouse("bundle", "--output", tmp_path / name, env={"TZ": zone, "PYTHONHASHSEED": seed})
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()


def test_a_board_gets_only_its_own_pictures(tmp_path):
    assert cli.main(["bundle", "--board", "pewpew_m4", "--output", str(tmp_path / "a.zip")]) == 0
    pictures = [name for name in contents(tmp_path / "a.zip") if name.endswith(".rle")]
    assert pictures and all("/small-" in name for name in pictures)


def test_a_bad_output_is_one_line(tmp_path, capsys):
    assert cli.main(["bundle", "--output", str(tmp_path)]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1
