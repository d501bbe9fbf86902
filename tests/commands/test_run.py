"""`storehouse run`, and what the command line does with bad input."""

import json
import os
import struct
import subprocess
import sys
import zlib

import pytest
from conftest import ROOT

from sim.virtual import pictures as images


@pytest.fixture
def run(storehouse, tmp_path):
    def run_json(*arguments):
        result = storehouse("run", "--data", tmp_path / "data", "--json", *arguments)
        assert (result.returncode, result.stderr) == (0, "")
        return json.loads(result.stdout)

    return run_json


def test_it_prints_the_game_as_it_stands(run):
    game = run("--deal", 1, "--press", "b A B B B SELECT")
    assert list(game) == ["game", "redeal", "deal", "moves", "position"]
    assert (game["game"], game["redeal"], game["deal"]) == ("storehouse", "shuffle", 1)
    assert game["moves"] == ["3F", "D", "D"] and game["position"]["waste"] == "QD JS"


def test_it_ends_as_a_power_cut_does_and_the_next_run_resumes(run):
    saved = run(
        "--game", "double", "--redeal", "turn", "--assist", "none", "--press", "B wait:2000"
    )
    assert run("--press", "B")["moves"] == ["D", "D"]
    assert run() == saved and saved["game"] == "double"


def test_presses_go_by_role_on_any_board(run):
    game = run(
        "--board", "ugame22", "--deal", 1, "--assist", "quick", "--press", "hold:B:1500 START A"
    )
    assert game["moves"] == ["3F"]


def test_the_screenshot_has_the_boards_size(run, tmp_path):
    run("--board", "pimoroni_picosystem", "--screenshot", tmp_path / "s.png")
    data = (tmp_path / "s.png").read_bytes()
    assert struct.unpack(">II", data[16:24]) == (240, 240)
    rows = zlib.decompress(data[41:-16])
    assert len(rows) == 240 * (1 + 3 * 240) and len(set(rows)) > 20


def test_without_data_saves_go_to_the_usual_folder(storehouse, tmp_path):
    assert storehouse("run").returncode == 0
    assert (tmp_path / "home/storehouse/pybadge/CIRCUITPY/storehouse.sav").is_file()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run", "--deal", "0"], "999,999,999"),
        (["run", "--deal", "1000000000"], "999,999,999"),
        (["run", "--game", "klondike"], "double-tight"),
        (["run", "--board", "gameboy"], "pybadge"),
        (["run", "--board", "raspberry_pi_pico"], "needs a storehouse_board.py"),
        (["run", "--assist", "all"], "quick"),
        (["run", "--press", "A C"], "'C' is not"),
        (["run", "--press", "wait:-1"], "wait:MS"),
        (["run", "--data", "README.md"], "cannot keep saves"),
        (["run", "--screenshot", "no/such/folder.png"], "No such file"),
        (["dance"], "invalid choice"),
        (["play"], "`storehouse run`"),
        ([], "`storehouse run`"),
    ],
)
def test_bad_input_gets_one_line(storehouse, monkeypatch, arguments, cause):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    if cause == "`storehouse run`" and sys.platform != "linux":
        pytest.skip("this desktop always has a display")
    result = storehouse(*arguments)
    assert result.returncode and not result.stdout
    assert result.stderr.count("\n") == 1 and cause in result.stderr


def test_a_closed_pipe_gives_no_traceback(tmp_path):
    read, write = os.pipe()
    os.close(read)
    command = [sys.executable, "-m", "sim", "run", "--data", tmp_path]
    result = subprocess.run(command, cwd=ROOT, stdout=write, stderr=subprocess.PIPE)
    os.close(write)
    assert (result.returncode, result.stderr) == (141, b"")


def test_a_gif_decodes_to_its_first_frame(handheld, tmp_path):
    import pygame

    device = handheld("ugame22")
    (tmp_path / "a.gif").write_bytes(images.gif([(device.frame(), 40)], 320))
    picture = pygame.image.load(tmp_path / "a.gif")
    assert pygame.image.tobytes(picture, "RGB") == images.to_rgb(device.frame())
