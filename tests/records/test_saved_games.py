"""`replay` takes a game off a handheld."""

import json
import random

import pytest

from checkout import ROOT
from sim.commands.cli import main
from sim.records.positions import position
from sim.records.reader import parse_record
from sim.saves import blank_ring, read_session
from sim.saves.files import restored_ring
from storehouse.engine.rules import SHUFFLE, TURN
from storehouse.hardware.boards import BOARDS
from storehouse.play.session import Session
from storehouse.play.settings import known_settings
from tables import DOUBLE, STOREHOUSE, TIGHT, every_game, wandering_move

BOARD = BOARDS["pybadge"]


def play_on(session, count):
    chance = random.Random(1)
    for _ in range(count):
        session.play(wandering_move(session.table, chance), True)


@pytest.fixture
def replay(tmp_path, capsys):
    def run(data, *options):
        (tmp_path / "save").write_bytes(data)
        return main(["replay", str(tmp_path / "save"), *options]), *capsys.readouterr()

    return run


@every_game
def test_a_save_gives_its_positions_and_a_record_without_the_undone_moves(rules, replay):
    session = Session(known_settings())
    session.deal(rules, TURN, 31999)
    play_on(session, 40)
    session.game.seek(37)
    save = restored_ring(session, BOARD)
    status, text, _ = replay(save, "--as-record")
    record = parse_record(text)
    assert (status, record.rules, record.redeal, record.deal) == (0, rules, TURN, 31999)
    positions = [position(table) for table in record.tables()]
    assert (len(positions), positions[-1]) == (38, position(session.table))
    assert list(map(json.loads, replay(save, "--json")[1].splitlines())) == positions
    assert replay(save) == replay(text.encode())


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("tests/fixtures/save*.bin")), ids=lambda p: p.name
)
def test_a_save_of_any_version_is_read(path, replay):
    status, out, _ = replay(path.read_bytes(), "--json")
    assert status == 0
    assert json.loads(out.splitlines()[-1]) == position(read_session(path.read_bytes()).table)


def test_a_waiting_game_that_lost_its_first_moves_is_shown_but_makes_no_record(replay):
    session = Session(known_settings())
    session.deal(TIGHT, SHUFFLE, 7)
    play_on(session, 150)
    expected = position(session.table)
    session.deal(STOREHOUSE, SHUFFLE, 1)
    save = restored_ring(session, BOARD)

    status, out, err = replay(save, "--game", TIGHT.key, "--json")
    positions = list(map(json.loads, out.splitlines()))
    assert (status, positions[-1]) == (0, expected)
    assert positions[0]["forgotten"] == 151 - len(positions)
    assert f"first {151 - len(positions)} moves are no longer kept" in err
    assert "after 150 moves" in replay(save, "--game", TIGHT.key)[1]

    for options, cause in [
        (["--game", TIGHT.key, "--as-record"], "makes no record"),
        (["--game", DOUBLE.key], "no game of Double Storehouse"),
    ]:
        status, out, err = replay(save, *options)
        assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)


def test_an_empty_save_is_not_called_a_bad_record(replay):
    status, _, err = replay(blank_ring(BOARD))
    assert (status, "nothing has been saved" in err) == (2, True)


def test_a_record_of_another_game_than_was_asked_for_is_refused(replay):
    status, _, err = replay(b"deal 1", "--game", TIGHT.key)
    assert (status, "not of Tight Double" in err) == (2, True)
