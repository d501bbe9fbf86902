"""What the Makefile's variables pass on to the commands."""

import subprocess

import pytest

from checkout import ROOT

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


@pytest.mark.parametrize("target", ["deploy", "play"])
def test_wiring(target):
    assert options(target, "WIRING=name") == ["--wiring", "name"]
