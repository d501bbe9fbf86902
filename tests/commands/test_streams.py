"""A closed or full stream gets one line, and a terminal gets no control characters."""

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


@pytest.mark.parametrize(
    ("control", "shown"),
    [("\x1b[31m", r"\x1b[31m"), ("\r", r"\r"), ("\a", r"\x07"), ("\x9b", r"\x9b")]
    + [("\u202e", r"\u202e"), ("\n", " "), ("é\u00a0中", "é\u00a0中")],
)
def test_control_characters_in_a_name_are_shown_as_text(control, shown, capsys):
    assert main(["replay", f"no{control}X"]) == 2
    errors = capsys.readouterr().err
    assert errors.startswith(f"storehouse: no{shown}X: ") and errors.count("\n") == 1


def test_control_characters_from_a_drive_are_shown_as_text(tmp_path, capsys):
    (tmp_path / "boot_out.txt").write_text(
        "Adafruit CircuitPython 10.0.0 on 2025-10-01; Py\x1b[2Jbadge with samd51j19\n"
        "Board ID:pybadge\n"
    )
    assert main(["undeploy", "--drive", str(tmp_path)]) == 0
    assert r"Py\x1b[2Jbadge" in capsys.readouterr().out


def test_help_has_no_colour_codes_to_be_shown_as_text(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    for command in ([], ["run"]):
        with pytest.raises(SystemExit, match="0"):
            main([*command, "--help"])
        assert "x1b" not in ascii(capsys.readouterr().out)
