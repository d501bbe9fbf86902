"""The `solve` and `autoplay` commands."""

import contextlib
import io
import itertools
import json
import os
import signal
import subprocess
import sys

import pytest

from checkout import ROOT
from sim.commands import batch, options
from sim.commands.cli import main
from storehouse.engine.advice import is_over
from storehouse.engine.rules import SHUFFLE, TURN
from tables import GAME_KEYS, STOREHOUSE, TIGHT, dealt, play


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def test_solve_gives_verdicts_and_moves_that_win(capsys):
    assert main(["solve", "--deals", "179,1-12", "--json"]) == 0
    out, err = capsys.readouterr()
    rows = objects(out)
    assert [row["deal"] for row in rows] == [179, *range(1, 13)]
    assert {row["verdict"] for row in rows} == {"win", "loss"}
    for row in rows:
        table = play(dealt(STOREHOUSE, SHUFFLE, row["deal"]), " ".join(row["moves"]))
        assert table.is_won() == bool(row["moves"]) == (row["verdict"] == "win")
    assert (err.count("\n"), "\r" in err) == (1, False)
    assert "95% interval" in err


def test_an_unknown_verdict_has_no_moves_and_the_rate_is_called_a_floor(capsys):
    main(["solve", "--game", "double-tight", "--deals", "1-4", "--json"])
    out, err = capsys.readouterr()
    assert {tuple(row["moves"]) for row in objects(out) if row["verdict"] == "unknown"} == {()}
    assert "Proved winnable" in err


def test_a_limit_is_a_number_of_positions(capsys):
    def solved(*limit):
        main(["solve", "--game", "Tight Double", "--deals", "47", "--json", *limit])
        return json.loads(capsys.readouterr().out)

    assert solved() == solved("--limit", str(TIGHT.limit))
    assert solved()["verdict"] == "unknown"
    assert 50 <= solved("--limit", "50")["positions"] < 55
    assert solved("--limit", "33,000")["verdict"] == "win"


def test_autoplay_plays_each_game_to_its_end(capsys):
    main(["autoplay", "--game", "Double-Tight", "--redeal", "turn", "--deals", "1-10", "--json"])
    rows = objects(capsys.readouterr().out)
    assert {row["won"] for row in rows} == {True, False}
    for row in rows:
        table = play(dealt(TIGHT, TURN, row["deal"]), " ".join(row["moves"]))
        assert (is_over(table), table.is_won()) == (True, row["won"])


def test_a_long_range_comes_in_order_and_ends_with_its_summary(storehouse):
    result = storehouse("solve", "--deals", "1-200")
    *lines, summary = result.stdout.splitlines()
    assert [line.split(":")[0] for line in lines] == [f"deal {n}" for n in range(1, 201)]
    assert summary == (
        "Storehouse, redeal shuffle: 74 win, 126 loss, 0 unknown. "
        "Winnable: 37.0% (95% interval 30.6% to 43.9%)"
    )
    assert (result.returncode, result.stderr) == (0, "")


def test_workers_keep_the_order_and_read_only_a_little_ahead():
    numbers = itertools.count()
    with contextlib.closing(batch.in_parallel(str, numbers, 2)) as results:
        assert list(itertools.islice(results, 500)) == list(map(str, range(500)))
    assert next(numbers) < 1000


@pytest.mark.parametrize(
    ("successes", "trials", "text"),
    [
        (50, 100, "50.0% (95% interval 40.4% to 59.6%)"),
        (0, 10, "0.0% (95% interval 0.0% to 27.8%)"),
        (1, 1, "100.0% (95% interval 20.7% to 100.0%)"),
    ],
)
def test_the_interval_is_wilsons(successes, trials, text):
    assert batch.rate(successes, trials) == text


def test_a_terminal_gets_a_progress_bar_that_is_rubbed_out(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    main(["autoplay", "--deals", "1-4"])
    drawn = [text for text in terminal.getvalue().split("\r") if text]
    assert drawn[0].count("0/4") == 1
    assert drawn[-1].isspace()


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda process: os.killpg(process.pid, signal.SIGINT), 130),
        (lambda process: process.stdout.close(), 141),
        (lambda process: process.kill(), -9),
    ],
    ids=["Ctrl-C", "closed pipe", "killed"],
)
def test_a_billion_deals_start_at_once_and_stop_without_a_word(stop, status):
    with subprocess.Popen(
        [sys.executable, "-m", "sim", "solve", "--deals", "1-999999999", "--json"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell makes the jobs that it runs in the background ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert json.loads(process.stdout.readline())["deal"] == 1
            stop(process)
            # The workers hold the pipes too, so this also waits for the last of them.
            assert process.communicate(timeout=60)[1] == b""
            assert process.returncode == status
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def test_deals_are_written_with_or_without_their_commas():
    assert options.deal("31,999") == options.deal("31999") == 31999
    assert options.deals("1-3, 7").ranges == [range(1, 4), range(7, 8)]
    assert options.deals("000 031 999").ranges == [range(31999, 32000)]


@pytest.mark.parametrize(
    ("text", "count", "doubt"),
    [("1-1000,4320", 1001, ""), ("1-2, 500", 3, ""), ("500,1-2", 3, "")]
    + [("179,715,720", 3, "179,715"), ("31,999", 2, "31,999"), ("1-100,200", 101, "100,200")]
    + [("1-10,100-102", 13, "10,100"), ("1-30,256", 31, "30,256"), ("1-2,500", 3, "2,500")]
    + [("1,050 ", 2, "1,050"), ("050 -60", 11, ""), ("1,0500", 2, "")],
)
def test_every_comma_separates_deals_and_a_doubtful_one_is_noted(text, count, doubt):
    deals = options.deals(text)
    assert sum(map(len, deals.ranges)) == count
    assert f"the comma in {doubt} " in deals.note if doubt else not deals.note


@pytest.mark.parametrize("command", ["solve", "autoplay"])
def test_the_note_on_a_comma_goes_to_standard_error(command, capsys):
    assert main([command, "--deals", "1-2,256", "--json"]) == 0
    out, err = capsys.readouterr()
    assert [row["deal"] for row in objects(out)] == [1, 2, 256]
    assert "the comma in 2,256" in err
    assert main([command, "--deals", "1-2,256", "--game", "klondike"]) == 2
    assert capsys.readouterr().err.count("\n") == 1


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--game=klondike", f"choose {GAME_KEYS}"),
        ("--redeal=", "choose shuffle or turn"),
        ("--deals=0-5", "1 to 999,999,999"),
        ("--deals=1-1000000000", "1 to 999,999,999"),
        ("--deals=1,,2", "'' is not a deal"),
        ("--deals=9-3", "runs backwards"),
        ("--deals=5-", "write one like 1-1000"),
        ("--deals=1-10,000", "write 10000 and not 10,000"),
        ("--deals=1,500-2,500", "runs backwards: commas separate deals here"),
        ("--deals=179 715", "use commas between deals"),
        ("--limit=0", "not a number of positions"),
        ("--limit=ten", "not a number of positions"),
    ],
)
def test_a_wrong_option_gets_one_line(option, cause, capsys):
    assert main(["solve", option]) != 0
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err
