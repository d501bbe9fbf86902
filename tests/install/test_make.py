"""What the Makefile's variables pass on to the commands."""

import subprocess

import pytest

from checkout import ROOT
from sim.common import calling

SWITCHES = [
    ("deploy", "DRY_RUN", ["--dry-run"], []),
    ("deploy", "BESIDE", ["--beside"], ["--no-beside"]),
    ("deploy", "SOURCE", ["--source"], []),
    ("undeploy", "DRY_RUN", ["--dry-run"], []),
    ("undeploy", "SAVES", ["--saves"], []),
    ("bundle", "SOURCE", ["--source"], []),
]


def make(target, *variables):
    """Prints the target's command, and runs nothing."""
    command = ["make", "--just-print", "--old-file=.venv/ready", "--silent", target, *variables]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def options(target, *variables):
    words = make(target, *variables).stdout.replace("\\\n", "").split()
    return words[words.index(target) + 1 :]


@pytest.mark.parametrize(("target", "name", "for_yes", "for_no"), SWITCHES)
def test_yes_and_no(target, name, for_yes, for_no):
    for value in ("1", "y", "yes", "Yes", "TRUE", "on"):
        assert options(target, f"{name}={value}") == for_yes
    for value in ("0", "n", "no", "NO", "False", "off"):
        assert options(target, f"{name}={value}") == for_no
    assert options(target, f"{name}=") == options(target) == []


@pytest.mark.parametrize(("target", "name"), [each[:2] for each in SWITCHES])
@pytest.mark.parametrize("value", ["keep", "2", "1 0", "%"])
def test_any_other_value_is_refused(target, name, value):
    result = make(target, f"{name}={value}")
    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert f"{name}={value} is neither yes nor no" in line


@pytest.mark.parametrize("target", ["deploy", "play", "bundle"])
def test_wiring(target):
    assert options(target, "WIRING=name") == ["--wiring", "name"]


@pytest.mark.parametrize("target", ["backup", "restore"])
def test_backups(target):
    assert options(target, "FILE=a.sav", "DRIVE=D") == ['"a.sav"', "--drive", '"D"']
    assert options(target, "FILE=a.sav", "WIRING=name") == ['"a.sav"', "--wiring", "name"]
    result = make(target)
    [line] = result.stderr.splitlines()
    assert result.returncode == 2 and f"make {target} FILE=" in line


def advice():
    return [
        calling.option("--drive", "PATH"),
        calling.option("--saves"),
        calling.command("restore"),
        calling.command("locate"),
    ]


def test_advice_is_in_the_form_that_was_called(monkeypatch):
    assert advice() == ["--drive PATH", "--saves", "storehouse restore", "storehouse locate"]
    monkeypatch.setenv(calling.MADE_WITH, "bin/storehouse")
    assert advice() == ["DRIVE=PATH", "SAVES=1", "make restore", "bin/storehouse locate"]


@pytest.mark.parametrize("target", [*calling.TARGETS, "test"])
def test_only_the_commands_learn_that_make_ran_them(target):
    printer = f"sh -c 'echo $$0 $${calling.MADE_WITH}' ran"
    command = ["make", "--old-file=.venv/ready", "--silent", target, "FILE=a", f"PY={printer}"]
    said = subprocess.run([*command, f"BIN={printer} #"], cwd=ROOT, capture_output=True, text=True)
    assert said.stdout.strip().endswith("/storehouse") == (target != "test")
    assert said.stdout.startswith("ran")
