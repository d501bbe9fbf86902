"""Each solitaire keeps its own game."""

import pytest

from handhelds import first_deal
from sim.flash.games import next_move, play_on
from storehouse.engine.rules import GAMES, SHUFFLE, TURN
from storehouse.play.session import Session
from storehouse.play.settings import known_settings
from tables import DOUBLE, STOREHOUSE, snapshot


@pytest.fixture
def session():
    session = Session(known_settings())
    session.deal(STOREHOUSE, SHUFFLE, first_deal(0, True))
    return session


def play(session, moves=9999):
    while moves and next_move(session):
        play_on(session)
        session.tick(1000)
        moves -= 1


def view(session):
    """The game, with the position after each of fifty undos."""
    game, table = session.game, session.table
    done, positions = game.done, []
    for index in range(done + 2, done - 51, -1):
        game.seek(index)
        positions.append((snapshot(table), session.moves_made()))
    game.seek(done)
    return positions, table.redeal, table.number, session.attempt.seconds, session.attempt.challenge


def test_each_game_comes_back_with_its_clock_undo_and_redo(session):
    views = {}
    for rules in GAMES:
        session.deal(rules, TURN, 40 + rules.index, 7 + rules.index)
        play(session, 95)
        session.game.seek(session.game.done - 2)
        views[rules] = view(session)
    before = [row.numbers() for row in session.statistics.rows]
    for rules in GAMES * 2:
        assert session.in_progress(rules) and session.switch_to(rules)
        assert view(session) == views[rules]
    assert [row.numbers() for row in session.statistics.rows] == before
    assert max(map(len, session.waiting)) < 200


def test_with_no_game_waiting_nothing_changes(session):
    play(session, 5)
    assert not session.in_progress(DOUBLE) and not session.switch_to(DOUBLE)
    assert session.table.rules is STOREHOUSE and session.moves_made() == 5


def test_an_untouched_deal_waits_too_but_is_nothing_to_lose(session):
    number = session.table.number
    session.deal(DOUBLE, SHUFFLE, 5)
    assert not session.in_progress(STOREHOUSE)
    assert session.switch_to(STOREHOUSE) and session.table.number == number


def test_a_won_game_does_not_wait_and_a_waiting_game_breaks_no_streak(session):
    play(session)
    session.deal(DOUBLE, SHUFFLE, 5)
    assert not session.switch_to(STOREHOUSE)
    session.deal(STOREHOUSE, SHUFFLE, 77)
    play(session, 9)
    assert session.switch_to(DOUBLE) and session.statistics.figures(STOREHOUSE, SHUFFLE).streak == 1
    session.deal(STOREHOUSE, SHUFFLE, 78)  # this gives 77 up
    found = session.statistics.figures(STOREHOUSE, SHUFFLE)
    assert (found.played, found.wins, found.streak) == (2, 1, 0) and found.mean_score() < 52


def test_a_reset_reaches_the_waiting_games(session):
    play(session, 5)
    session.deal(DOUBLE, SHUFFLE, 5)
    session.reset_statistics()
    assert session.in_progress(STOREHOUSE) and session.switch_to(STOREHOUSE)
    play(session)
    session.end_game()
    found = session.statistics.figures(STOREHOUSE, SHUFFLE)
    assert (found.played, found.wins) == (1, 1)


def test_a_waiting_game_that_cannot_be_read_costs_no_other(session):
    session.deal(DOUBLE, SHUFFLE, 5)
    play(session, 60)
    session.game.seek(58)
    before = view(session)
    session.waiting[STOREHOUSE.index] += b"\x00"  # a column onto itself
    assert not session.switch_to(STOREHOUSE)
    session.deal(STOREHOUSE, SHUFFLE, 9)
    assert session.switch_to(DOUBLE) and view(session) == before
