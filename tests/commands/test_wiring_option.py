"""`--wiring` for `play` and `run`, and `wiring=` for a Handheld."""

import json

import pytest
from PIL import Image

from checkout import ROOT
from sim.commands.cli import main

SIZES = {"waveshare-pico-lcd-1.3": (240, 240), "waveshare-pico-lcd-1.14": (240, 135)}


@pytest.mark.parametrize("wiring", SIZES)
def test_a_wiring_plays_and_resumes_and_leaves_the_owners_file_alone(wiring, tmp_path, capsys):
    owners = tmp_path / "raspberry_pi_pico" / "CIRCUITPY" / "storehouse_board.py"
    owners.parent.mkdir(parents=True)
    owners.write_bytes((ROOT / "docs/storehouse_board.py").read_bytes())
    run = ["run", "--data", str(tmp_path), "--wiring", wiring, "--json"]
    assert main([*run, "--deal", "1", "--press", "play:3F reload play:D wait:2000"]) == 0
    assert main([*run, "--screenshot", str(tmp_path / "screen.png")]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["moves"] == ["3F", "D"]
    assert Image.open(tmp_path / "screen.png").size == SIZES[wiring]
    assert owners.read_bytes() == (ROOT / "docs/storehouse_board.py").read_bytes()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--wiring", "pico"], "'pico' is not a wiring: choose waveshare"),
        (["--wiring", "waveshare-pico-lcd-1.3", "--board", "pybadge"], "not pybadge"),
    ],
)
def test_a_wrong_wiring_is_refused_before_anything_is_made(options, cause, tmp_path, capsys):
    assert main(["run", "--data", str(tmp_path), *options]) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
