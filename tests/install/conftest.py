import json
import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from drives import EXTRAS, NEW, as_source, everything, plug_in
from sim.commands import cli
from sim.install import payload, writer


@pytest.fixture(autouse=True)
def no_real_drives(monkeypatch, tmp_path):
    def mounts(all):
        folders = tmp_path.glob("media/*")
        return [SimpleNamespace(mountpoint=str(folder), fstype="vfat") for folder in folders]

    monkeypatch.setattr(psutil, "disk_partitions", mounts)
    monkeypatch.setattr(os, "fsync", lambda handle: None)  # slow, and invisible here


@pytest.fixture
def drive(tmp_path):
    return plug_in(tmp_path / "media/CIRCUITPY")


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs a command with `files` for the game, or the real one for None. Returns its output."""

    def run(*arguments, files=NEW, status=0):
        def chosen(board=None, source=False, whole_library=True, wired=False):
            kept = {n: data for n, data in files.items() if whole_library or n not in EXTRAS}
            return as_source(kept) if source else kept

        with monkeypatch.context() as patch:
            if files is not None:
                patch.setattr(payload, "files", chosen)
                patch.setattr(payload, "imports", lambda: {"array", "time"})
            got = cli.main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        assert (got, len(err.splitlines())) == (status, 1 if status else 0), err
        return err or out

    return run


@pytest.fixture
def deploy(command):
    return lambda *arguments, **options: command("deploy", *arguments, **options)


@pytest.fixture
def undeploy(command):
    return lambda *arguments, **options: command("undeploy", *arguments, **options)


@pytest.fixture
def refused(deploy, tmp_path):
    """Expects one line of error from a deploy, with nothing written."""

    def run(*arguments, **options):
        before = everything(tmp_path)
        line = deploy(*arguments, status=2, **options)
        assert everything(tmp_path) == before
        return line

    return run


@pytest.fixture
def written(monkeypatch):
    """The name of each file copied, in order."""
    names, write = [], writer._write
    monkeypatch.setattr(
        writer, "_write", lambda path, content: (names.append(path.name), write(path, content))
    )
    return names


@pytest.fixture
def on_fat(micropython):
    """Does steps on a real FAT drive (see micropython/fat.py). Returns each line's numbers."""

    def run(kilobytes, steps):
        script = Path(__file__).parent / "micropython/fat.py"
        task = json.dumps([kilobytes * 1024, steps])
        command = [micropython, "-X", "heapsize=16M", script]
        out = subprocess.check_output(command, input=task, text=True)
        return [[int(word) for word in line.split()] for line in out.splitlines()]

    return run
