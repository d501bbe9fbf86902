"""A standard stream that is closed or full gets one line, never a traceback."""

import json
import os
import sys

import pytest

from sim.commands.cli import _COMMANDS, main

posix = pytest.mark.skipif(os.name != "posix", reason="closes a stream before the program starts")


@pytest.mark.parametrize("command", _COMMANDS)
def test_no_command_starts_with_its_output_closed(command, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdout", None)
    assert main([command, "--help"]) == 2
    assert capsys.readouterr().err.startswith("storehouse: standard output is closed")


@pytest.mark.parametrize("command", _COMMANDS)
def test_no_command_needs_its_input_to_start(command, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert capsys.readouterr().out.startswith(f"usage: storehouse {command}")


@posix
@pytest.mark.parametrize(
    ("command", "stream", "cause"),
    [("replay -", 0, "input is closed"), ("solve --deals 1-5", 1, "output is closed")],
)
def test_a_closed_stream_is_named(command, stream, cause, storehouse):
    result = storehouse(*command.split(), preexec_fn=lambda: os.close(stream))
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


@posix
def test_what_was_meant_for_closed_standard_error_stays_out_of_the_json(storehouse):
    result = storehouse("solve", "--deals", "1", "--json", preexec_fn=lambda: os.close(2))
    assert (result.returncode, json.loads(result.stdout)["deal"]) == (0, 1)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_named_once(storehouse):
    def fill():
        os.dup2(os.open("/dev/full", os.O_WRONLY), 1)

    result = storehouse("solve", "--deals", "1", preexec_fn=fill)
    assert (result.returncode, result.stderr) == (2, "storehouse: No space left on device\n")
