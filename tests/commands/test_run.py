"""`storehouse run`, and what the command line does with bad input."""

import json
import os
import subprocess
import sys

import platformdirs.macos
import platformdirs.unix
import platformdirs.windows
import pytest
from PIL import Image

from checkout import ROOT
from handhelds import SIZES
from sim.commands.cli import main
from sim.commands.handheld import usual_data_folder
from sim.virtual.models import MODELS

RECORDS = ROOT / "tests/fixtures/records"
WIRING = (ROOT / "docs/storehouse_board.py").read_text()
CRASH_ONCE = """
from storehouse.hardware.sound import Sound

def fail_once(sound, tune, play=Sound.play):
    Sound.play = play
    raise ValueError("a bug")

Sound.play = fail_once
"""


@pytest.fixture
def command(tmp_path, capsys):
    """The status, output and errors of `run`, in this process."""

    def call(*arguments):
        status = main(["run", "--data", str(tmp_path / "data"), *map(str, arguments)])
        return status, *capsys.readouterr()

    return call


@pytest.fixture
def run(command):
    def run_json(*arguments):
        status, output, errors = command("--json", *arguments)
        assert (status, errors) == (0, "")
        return json.loads(output)

    return run_json


@pytest.fixture
def self_built(tmp_path):
    def wire(text):
        folder = tmp_path / "data/raspberry_pi_pico/CIRCUITPY"
        folder.mkdir(parents=True)
        (folder / "storehouse_board.py").write_text(text)
        return "--board", "raspberry_pi_pico"

    return wire


def test_it_prints_the_game_as_it_stands(run):
    game = run("--deal", 1, "--press", "b A B,B", "--press", "B SELECT")
    assert (
        " ".join(game)
        == "game redeal deal moves position screen statistics settings puzzle forgotten"
    )
    assert (game["game"], game["redeal"], game["deal"]) == ("storehouse", "shuffle", 1)
    assert (game["forgotten"], game["puzzle"]) == (0, None)
    assert game["moves"] == ["3F", "D", "D"] and game["position"]["waste"] == "QD JS"
    assert game["statistics"]["storehouse"]["shuffle"]["played"] == 1
    assert game["settings"]["assist"] == "guard" and "A play" in game["screen"][-1]


def test_it_ends_as_a_power_cut_does_and_the_next_run_resumes(run):
    saved = run(
        "--game", "double", "--redeal", "turn", "--assist", "NONE", "--press", "B wait:2000"
    )
    assert run("--press", "B")["moves"] == ["D", "D"]
    resumed = run()
    del saved["screen"], resumed["screen"]  # the clock was saved before it stopped
    assert resumed == saved and saved["game"] == "double"


def test_presses_go_by_role_on_any_board(run):
    script = "hold:B:1500 START choose:Undo"
    game = run("--board", "ugame22", "--deal", 1, "--assist", "quick", "--press", script)
    assert game["moves"] == ["3F"]


def test_a_scripts_a_plays_and_its_b_draws_even_if_a_setting_has_swapped_them(run):
    game = run("--deal", 1, "--press", "START choose:Settings choose:Swap START B A B")
    assert game["moves"] == ["3F", "D"] and game["settings"]["swap_a_and_b"] == "on"


def test_the_text_lists_a_stock_play_only_when_the_stock_is_open(command, run):
    script = "B B B B"
    legal = run("--deal", 1, "--assist", "none", "--press", f"{script} wait:2000")["position"][
        "legal"
    ]
    allowed = [move for move in legal if move[0] != "S"]
    assert allowed != legal
    heading = "Storehouse, shuffle, deal 1\nMoves: D D D D\nLegal now:"
    assert command()[1] == f"{heading} {' '.join(allowed)}\n"
    opened = command("--press", "START choose:Settings choose:Open_stock START")
    assert opened[1] == f"{heading} {' '.join(legal)}\n"


def test_the_text_is_a_record_of_the_same_game(command, run, tmp_path):
    options = "--game", "double-tight", "--redeal", "turn", "--deal", 31999, "--assist", "quick"
    text = command(*options, "--press", "A B B A wait:2000")[1]
    played = run()
    (tmp_path / "game.txt").write_text(text)
    read = run("--board", "ugame22", "--record", tmp_path / "game.txt")
    assert played["moves"] and all(read[key] == played[key] for key in list(played)[:5])


def test_a_game_whose_first_moves_are_gone_cannot_be_taken_for_a_record(command, run, tmp_path):
    draws = "--game", "double", "--deal", 1, "--assist", "none", "--press", "B " * 100
    whole = run(*draws, "--press", "wait:2000")
    assert (len(whole["moves"]), whole["forgotten"]) == (100, 0)
    run("--game", "storehouse", "--press", "wait:2000")
    rest = run("--press", "START choose:Game choose:Double wait:2000")
    assert rest["forgotten"] and rest["moves"] == whole["moves"][rest["forgotten"] :]
    text = command()[1]
    assert f"first {rest['forgotten']} moves are no longer kept" in text
    (tmp_path / "game.txt").write_text(text)
    status, _, errors = command("--record", tmp_path / "game.txt")
    assert status == 2 and "Not a record" in errors
    assert run("--press", "START choose:Puzzles choose:1")["forgotten"] == 0


def test_a_puzzle_is_printed_as_itself_and_makes_no_record(command, run, tmp_path, capsys):
    assert main(["puzzles", "--json"]) == 0
    puzzle = json.loads(capsys.readouterr().out.splitlines()[6])
    game = run("--deal", 1, "--press", "play:3F START choose:Puzzles choose:7 wait:2000")
    assert (game["puzzle"], game["deal"], game["moves"]) == (7, None, [])
    assert (game["game"], game["position"]) == (puzzle["game"], puzzle["position"])
    move = puzzle["moves"][0]
    text = command("--press", f"play:{move}")[1]
    assert text.startswith("Puzzle 7, ") and f"\nMoves: {move}\n" in text
    (tmp_path / "puzzle.txt").write_text(text)
    assert main(["replay", str(tmp_path / "puzzle.txt")]) == 2


def test_it_starts_on_the_table_unless_asked_for_the_welcome(run):
    def welcomes(*arguments):
        return any("Teach me" in line for line in run(*arguments)["screen"])

    assert welcomes("--board", "pygamer", "--first-run")
    assert welcomes("--board", "ugame22", "--first-run", "--deal", 1)
    assert not welcomes("--press", "wait:2000")
    assert not welcomes("--first-run")  # for there is a save


def test_a_record_is_played_and_can_be_undone(run, tmp_path):
    record = tmp_path / "game.txt"
    record.write_text("game storehouse\nredeal turn\ndeal 1\nmoves 3F D D")
    game = run("--record", record, "--press", "SELECT")
    assert (game["redeal"], game["deal"], game["moves"]) == ("turn", 1, ["3F", "D"])
    assert game["statistics"]["storehouse"]["turn"]["played"] == 0


def test_a_won_record_is_not_the_players_win(run):
    game = run("--record", RECORDS / "won.txt")
    assert not any(game["position"]["columns"])
    assert game["statistics"][game["game"]][game["redeal"]]["wins"] == 0


def test_a_crash_fails_whatever_is_pressed_next(command, self_built):
    board = self_built(WIRING + CRASH_ONCE)
    status, output, errors = command(*board, "--assist", "none", "--press", "B wait:500 A wait:500")
    assert (status, output) == (1, "")
    assert "Traceback" in errors and "fail_once" in errors and "ValueError: a bug" in errors


def test_a_mistake_in_the_wiring_gets_one_line(command, self_built):
    status, output, errors = command(*self_built(WIRING.replace("board.GP2", "board.GP99")))
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert "storehouse_board.py" in errors and "GP99" in errors


@pytest.mark.parametrize("board", SIZES)
def test_the_screenshot_has_the_boards_size(run, tmp_path, board):
    run("--board", board, "--screenshot", tmp_path / "s.png")
    with Image.open(tmp_path / "s.png", formats=["PNG"]) as picture:
        assert picture.size == (MODELS[board].width, MODELS[board].height)
        assert len(picture.getcolors()) > 6


def test_a_self_built_handheld_has_the_owners_pins_and_size(run, self_built, tmp_path):
    wiring = WIRING
    for old, new in (("width=240", "width=320"), ("GP16", "GP12"), ("GP7", "GP13")):
        assert old in wiring
        wiring = wiring.replace(old, new)
    options = "--assist", "none", "--press", "B", "--screenshot", tmp_path / "s.png"
    assert run(*self_built(wiring), *options)["moves"] == ["D"]
    with Image.open(tmp_path / "s.png") as picture:
        assert picture.size == (320, 240)
        assert len(picture.crop((240, 0, 320, 240)).getcolors()) > 3


def test_without_data_it_keeps_saves_of_its_own_and_leaves_the_players(
    monkeypatch, tmp_path, capsys
):
    def deal(*arguments):
        assert main(["run", "--json", "--press", "B A wait:2000", *arguments]) == 0
        return json.loads(capsys.readouterr().out)["deal"]

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    players = "--data", str(usual_data_folder())
    assert [deal(*players, "--deal", "2"), deal("--deal", "1")] == [2, 1]
    assert [deal(*players), deal()] == [2, 1]
    assert (tmp_path / "storehouse/run/pybadge/CIRCUITPY/storehouse.sav").is_file()


@pytest.mark.parametrize(
    ("system", "released"),
    [
        (platformdirs.unix.Unix, ".local/share"),
        (platformdirs.macos.MacOS, "Library/Application Support"),
        (platformdirs.windows.Windows, "CSIDL_APPDATA"),
    ],
)
def test_the_first_releases_data_folder_is_still_found(monkeypatch, tmp_path, system, released):
    monkeypatch.setattr(platformdirs, "PlatformDirs", system)
    monkeypatch.setattr(platformdirs.windows, "get_win_folder", lambda name: str(tmp_path / name))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("APPDATA", str(tmp_path / "moved"))
    assert usual_data_folder() == tmp_path / released / "storehouse"
    (tmp_path / "moved/storehouse").mkdir(parents=True)
    assert usual_data_folder() == tmp_path / "moved/storehouse"
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "chosen"))
    assert usual_data_folder() == tmp_path / "chosen/storehouse"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--deal", "0"], "999,999,999"),
        (["--deal", "1000000000"], "999,999,999"),
        (["--game", "klondike"], "double-tight"),
        (["--redeal", "never"], "turn"),
        (["--board", "gameboy"], "pybadge"),
        (["--board", "raspberry_pi_pico"], "needs a storehouse_board.py"),
        (["--assist", "all"], "quick"),
        (["--press", "A C"], "'C' is not"),
        (["--press", "wait:-1"], "wait:MS"),
        (["--press", "choose:"], "choose:NAME"),
        (["--press", "choose:Hint"], "open menu"),
        (["--press", "START choose:Cheat"], "'Hint'"),
        (["--record", "no/such/record.txt"], "No such file"),
        (["--record", ROOT / "Makefile"], "line"),
        (["--record", RECORDS / "won.txt", "--deal", "2"], "its own game"),
        (["--data", ROOT / "README.md"], "cannot keep saves"),
        (["--screenshot", "no/such/folder.png"], "No such file"),
    ],
)
def test_bad_input_gets_one_line(command, arguments, cause):
    status, output, errors = command(*arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1) and cause in errors


@pytest.mark.parametrize("mistake", [["--press", "wait:2000 C"], ["--record", ROOT / "Makefile"]])
def test_a_mistake_is_found_before_anything_is_touched(command, tmp_path, mistake):
    assert command("--assist", "none", *mistake)[0] == 2
    assert not (tmp_path / "data").exists()


def test_an_unknown_command_gets_one_line(capsys):
    assert main(["dance"]) == 2
    errors = capsys.readouterr().err
    assert errors.count("\n") == 1 and "invalid choice" in errors


@pytest.mark.skipif(sys.platform != "linux", reason="this desktop always has a display")
@pytest.mark.parametrize("arguments", [["play"], []])
def test_play_with_no_display_points_to_run(storehouse, monkeypatch, arguments):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
        monkeypatch.delenv(name, raising=False)
    result = storehouse(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.count("\n") == 1 and "`storehouse run`" in result.stderr


def test_a_closed_pipe_gives_no_traceback(tmp_path):
    read, write = os.pipe()
    os.close(read)
    command = [sys.executable, "-m", "sim", "run", "--data", tmp_path]
    result = subprocess.run(command, cwd=ROOT, stdout=write, stderr=subprocess.PIPE)
    os.close(write)
    assert (result.returncode, result.stderr) == (141, b"")
