"""The challenges, the command that lists them, and the tool that picked them."""

import hashlib
import json
from dataclasses import replace

import pytest

from sim.commands.cli import main
from sim.picker import challenges as picker
from sim.picker.players import ease, wins
from sim.picker.stages import STAGES, pick
from sim.records.choices import read_game, read_redeal
from storehouse.engine.advice import simple_move
from storehouse.engine.hints import hint
from storehouse.play.challenges import CHALLENGES as COUNT
from storehouse.play.challenges import challenge
from tables import DOUBLE, STOREHOUSE, TIGHT, dealt, play, sample

CHALLENGES = [challenge(number)[:3] for number in range(1, COUNT + 1)]


def test_each_is_listed_with_moves_that_win_it(capsys):
    assert main(["challenges", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [row["number"] for row in rows] == list(range(1, COUNT + 1))
    for row, listed in zip(rows, CHALLENGES, strict=True):
        assert (read_game(row["game"]), read_redeal(row["redeal"]), row["deal"]) == listed
        assert play(dealt(*listed), " ".join(row["moves"])).is_won()


def test_the_plain_list_has_a_line_for_each(capsys):
    assert main(["challenges"]) == 0
    lines = capsys.readouterr().out.splitlines()
    for number, (line, (rules, _, deal)) in enumerate(zip(lines, CHALLENGES, strict=True), 1):
        assert line.startswith(f"{number:3}  {rules.name}")
        assert f"deal {deal}:" in line


def test_the_released_challenges_keep_their_numbers():
    """Saves mark them by number. New ones go at the end, and this digest never changes."""
    released = [(rules.key, redeal, deal) for rules, redeal, deal in CHALLENGES[:60]]
    assert hashlib.sha256(repr(released).encode()).hexdigest()[:16] == "4d0576d3a25f5359"


def test_the_list_is_as_long_as_it_says_and_repeats_no_deal():
    lines = picker.LIST.read_text().splitlines()
    assert len(lines) == COUNT == len(set(CHALLENGES))
    assert len(set(map(len, lines))) == 1
    assert {rules for rules, _, _ in CHALLENGES} >= {STOREHOUSE, DOUBLE, TIGHT}


def test_simple_play_and_then_the_hints_stop_winning():
    for player, won in ((simple_move, 12), (hint, 26)):
        results = [wins(player, rules, deal, redeal) for rules, redeal, deal in CHALLENGES]
        assert results == [True] * won + [False] * (COUNT - won)


def test_a_casual_player_wins_less_and_less_often():
    eases = [ease(rules, deal) for rules, _, deal in CHALLENGES[3 :: sample(25, 1)]]
    assert eases == sorted(eases, reverse=True)
    assert eases[0] > 90 > 10 > eases[-1]


def test_the_picker_gives_this_list():
    picked = [
        (found.rules, found.deal) for stage in STAGES[: sample(1, None)] for found in pick(stage)
    ]
    assert picked == [(rules, deal) for rules, _, deal in CHALLENGES[: sample(6, None)]]


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [
        ("", "0 0     2 100\n0 0     3 100\n", 0),
        ("0 0     9  50\n", "0 0     9  50\n0 0     3 100\n", 1),
    ],
)
def test_the_picker_only_ever_adds_to_the_list(before, after, status, tmp_path, monkeypatch):
    (tmp_path / "list").write_text(before)
    monkeypatch.setattr(picker, "LIST", tmp_path / "list")
    monkeypatch.setattr(picker, "STAGES", [replace(STAGES[0], deals={"storehouse": 2})])
    assert picker.main() == status
    assert (tmp_path / "list").read_text() == after
