"""Games recorded by two other programs, position by position."""

import gzip
import json
from pathlib import Path

import pytest

from sim.records.choices import read_game, read_redeal
from sim.records.positions import position
from storehouse.engine.rules import TURN
from tables import STOREHOUSE, dealt, play

VECTORS = Path(__file__).resolve().parents[3] / "shared" / "vectors"

pytestmark = pytest.mark.skipif(not VECTORS.is_dir(), reason="no ../shared/vectors folder")


def games_in(name):
    with gzip.open(VECTORS / name, "rt") as file:
        return [json.loads(line) for line in file]


def pysolfc_has(move, columns):
    """PySolFC plays nothing from the stock, and moves only single cards and whole columns."""
    if "x" in move:
        return int(move[3:]) == len(columns[int(move[0]) - 1].split())
    return not move.startswith("S")


def test_an_independent_model_of_every_rule_set():
    games = games_in("all-rule-sets.jsonl.gz")
    assert len(games) == 48
    for game in games:
        table = dealt(read_game(game["game"]), read_redeal(game["redeal"]), game["deal"])
        for move, expected in zip(["", *game["moves"]], game["positions"], strict=True):
            assert position(play(table, move)) == expected
        assert table.is_won() == game["won"]


def test_pysolfc():
    games = games_in("pysolfc-games.jsonl.gz")
    assert len(games) == 100
    for game in games:
        table = dealt(STOREHOUSE, TURN, game["deal"])
        for move, expected in zip(game["moves"], game["positions"], strict=True):
            ours = position(play(table, move))
            ours["legal"] = [m for m in ours["legal"] if pysolfc_has(m, ours["columns"])]
            assert ours == expected
        assert table.is_won() == game["won"]
