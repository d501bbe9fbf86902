"""Finding where a game was lost, and following the solver's line from there."""

import pytest

from sim.flash.games import play_long_game
from storehouse.engine.game import HISTORY
from storehouse.engine.hints import hint
from storehouse.engine.legal import turn_move
from storehouse.engine.rules import SHUFFLE
from storehouse.engine.solver import LOSS, WIN, Solver
from storehouse.play.challenges import CHALLENGES, challenge
from storehouse.play.review import Review
from storehouse.play.session import Session
from storehouse.play.settings import known_settings
from tables import DOUBLE, STOREHOUSE, sample, snapshot

SPOILT = 179  # a Storehouse deal that can be won, but not by the hints
LOST_BY_THE_HINTS = range(27, CHALLENGES + 1)


def review(session):
    review = Review(session.game, Solver(), keep_looking=False)
    assert max(review.search()) < 1.2 * review.budget
    return review.finding


def dealt(rules, redeal, number):
    session = Session(known_settings())
    session.deal(rules, redeal, number)
    return session


def follow_hints(session, moves=9999):
    while moves and session.hint():
        session.play(session.hint(), True)
        moves -= 1
    return session


@pytest.fixture
def on_the_line():
    session = dealt(STOREHOUSE, SHUFFLE, SPOILT)
    session.set_winning_line(review(session).line)
    return session


@pytest.mark.parametrize("number", sample([27, 30, 38, 60], LOST_BY_THE_HINTS))
def test_a_lost_challenge_has_a_turning_point_and_a_better_move_that_wins(number):
    session = follow_hints(dealt(*challenge(number)[:3]))
    before = snapshot(session.table)
    finding = review(session)
    assert finding.verdict == LOSS and finding.won_at >= 0 and snapshot(session.table) == before
    session.go_back_to(finding.won_at)
    assert finding.won_in_pass == session.table.pass_number
    played = session.hint()
    session.set_winning_line(finding.line)
    assert session.hint() != played
    assert follow_hints(session).table.is_won() and not session.was_shown()


def test_with_one_deck_the_turning_point_is_exact():
    session = follow_hints(dealt(STOREHOUSE, SHUFFLE, SPOILT))
    finding = review(session)
    assert finding.is_exact and not finding.could_look_further
    for moves, verdict in ((finding.won_at + 1, LOSS), (finding.won_at, WIN)):
        session.go_back_to(moves)
        assert review(session).verdict == verdict


def test_a_turning_point_before_the_oldest_move_that_is_kept_is_not_called_exact():
    session = follow_hints(dealt(STOREHOUSE, SHUFFLE, SPOILT))
    game = session.game
    game.dropped, game.done, game.total = game.done - 3, 3, 3
    finding = review(session)
    assert (finding.won_at, finding.is_exact) == (0, False)


def test_any_other_move_ends_the_line_and_undo_leads_back_onto_it(on_the_line):
    session = follow_hints(on_the_line, 20)
    session.undo()
    session.undo()
    assert session.winning_move()
    while session.winning_move() == turn_move(session.table):
        follow_hints(session, 1)
    session.play(turn_move(session.table), True)
    assert not session.winning_move()
    assert session.hint() == hint(session.table, session.sources())


def test_redoing_a_move_of_the_line_is_being_shown_it(on_the_line):
    session = follow_hints(on_the_line, 5)
    session.undo()
    session.redo()
    assert not session.was_shown()
    session.redo()
    assert follow_hints(session).table.is_won() and session.was_shown()


def test_a_line_fits_in_a_history_that_is_full():
    session = Session(known_settings())
    play_long_game(session, DOUBLE, SHUFFLE, HISTORY + 5)
    before = snapshot(session.table), session.moves_made()
    session.set_winning_line(review(session).line)
    assert (snapshot(session.table), session.moves_made()) == before
    assert session.winning_move() and follow_hints(session).table.is_won()
