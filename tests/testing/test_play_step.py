"""The step `play:MOVE`."""

import pytest

from checkout import ROOT
from sim.commands.solve import solve
from sim.records.files import read_record_file
from sim.testing import Handheld, UserError
from sim.virtual.models import MODELS
from storehouse.engine.notation import move_text
from storehouse.engine.rules import GAMES, SHUFFLE

RECORDS = ROOT / "tests/fixtures/records"
OPEN_STOCK = "START choose:Settings choose:Open_stock START"


@pytest.fixture
def handheld_class():
    return Handheld


def script(moves):
    return " ".join(f"play:{move}" for move in moves)


def moves_of(name):
    return [move_text(move) for move in read_record_file(RECORDS / name).moves]


@pytest.mark.parametrize("assist", ["none", "guard", "quick"])
def test_a_record_plays_to_its_win_with_any_assist(handheld, assist):
    game = handheld(deal=179, assist=assist)
    game.press(script(moves_of("won.txt")))
    assert game.position["foundations"] == "AC AD AH AS"
    assert game.statistics["storehouse"]["shuffle"]["wins"] == 1
    with pytest.raises(UserError, match="has been won"):
        game.press("play:1F")


def test_a_solution_for_two_decks_plays_through_the_automatic_finish(handheld):
    moves = solve(GAMES[2], SHUFFLE, 2)["moves"]
    game = handheld(game=GAMES[2].key, deal=2)
    game.press(script(moves))
    assert game.statistics[GAMES[2].key]["shuffle"]["wins"] == 1
    assert game.moves[:100] == moves[:100]


@pytest.mark.parametrize("board", [model.id for model in MODELS.values() if model.has_display])
def test_every_boards_buttons_make_the_moves(handheld, board):
    game = handheld(board, deal=179)
    game.press("PLAY:12X1 play:r2 play:R-F play:d")
    assert game.moves == ["12", "R2", "RF", "D"]


def test_every_legal_move_can_be_made_where_there_are_spaces(handheld, tmp_path):
    moves = moves_of("won.txt")
    record = tmp_path / "record.txt"
    record.write_text(f"deal 179\nmoves {' '.join(moves[: moves.index('32x3') + 1])}")
    game = handheld(record=record, assist="none")
    before, legal = game.moves, game.position["legal"]
    assert len([move for move in legal if "x" in move]) > 5
    for move in legal:
        game.press(f"play:{move}")
        assert game.moves == [*before, move]
        game.press("SELECT")


def test_a_move_that_made_itself_may_be_named_once_or_left_out(handheld):
    for steps in ("play:3F play:D", "play:D"):
        game = handheld(deal=1, assist="quick")
        game.press(steps)
        assert game.moves == ["3F", "D"]
    with pytest.raises(UserError, match="does not go on"):
        handheld(deal=1, assist="quick").press("play:3F play:3F")


def test_a_draw_goes_past_the_guard_with_two_decks_and_wakes_a_paused_game(handheld):
    game = handheld(game="double-tight", deal=3)
    assert "RF" in game.position["legal"]
    game.press("wait:61000 play:D")
    assert game.moves == ["D"]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("play:12", "play:12, as move 1: 9D does not go on KS"),
        ("play:WF", "the waste is empty"),
        ("play:5F", "columns 1 to 4"),
        ("play:D", "the guard wants 3F first"),
        ("START play:3F", "a menu or another screen is open"),
        ("play:3F play:31x13", "'play:31x13' is not a move"),
        ("play:", "'play:' is not a move"),
    ],
)
def test_a_move_that_cannot_be_made_says_why_and_changes_nothing(handheld, steps, cause):
    game = handheld(deal=1)
    with pytest.raises(UserError, match=cause):
        game.press(steps)
    assert game.moves == []


def test_the_stock_is_played_only_when_it_is_open(handheld):
    game = handheld(deal=179, assist="none")
    game.press(script(moves_of("won.txt")[:12]))
    with pytest.raises(UserError, match="the stock is face down"):
        game.press("play:S3")
    game.press(f"{OPEN_STOCK} play:S3")
    assert game.moves[-1] == "S3"


def test_a_lost_game_takes_no_more_moves(handheld):
    with pytest.raises(UserError, match="has been lost"):
        handheld(record=RECORDS / "lost.txt").press("play:D")
