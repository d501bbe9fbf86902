"""Counting games, scores and records, with no screen."""

import pytest

from handhelds import first_deal
from sim.flash.games import next_move, play_long_game, play_on
from storehouse.engine.advice import simple_move
from storehouse.engine.game import HISTORY
from storehouse.engine.moves import SHOWN
from storehouse.engine.rules import GAMES, SHUFFLE, TURN
from storehouse.play.figures import figures
from storehouse.play.session import Session
from storehouse.play.statistics import (
    CLEAN,
    NEW_MOVES,
    NEW_SCORE,
    NEW_STREAK,
    NEW_TIME,
    RECENT_DEALS,
    WON,
    end_game,
    never_winnable,
    reset,
)
from tables import STOREHOUSE, every_game

WINNABLE, ALSO_WINNABLE, LOST = 2, 3, 1


@pytest.fixture
def session():
    return Session()


def finish(session, pace=1000):
    while move := simple_move(session.table, session.sources()):
        session.tick(pace)
        session.play(move, True)
    return end_game(session)


def play(session, number, pace=1000, challenge=0):
    session.deal(STOREHOUSE, SHUFFLE, number, challenge)
    return finish(session, pace)


def give_up(session, number, redeal=SHUFFLE):
    session.deal(STOREHOUSE, redeal, number)
    play_on(session)
    session.deal(STOREHOUSE, redeal, 999_999)


def counted(session, *names):
    found = figures(session, STOREHOUSE, SHUFFLE)
    return tuple(getattr(found, name) for name in names)


def test_a_new_player_has_no_records(session):
    assert counted(session, "best_time", "fewest_moves", "best_score", "mean_score") == (-1,) * 4


def test_the_clock_runs_from_the_first_own_move_to_the_winning_one(session):
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    session.tick(5000)
    session.play(simple_move(session.table, session.sources()), False)
    session.tick(5000)
    assert session.seconds == 0
    finish(session, 100)
    seconds = session.seconds
    session.tick(5000)
    assert (session.seconds,) == (seconds,) == counted(session, "best_time") and seconds
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    session.tick(5000)
    assert session.seconds == 0


@every_game
def test_a_first_win_sets_every_record_once(session, rules):
    session.deal(rules, SHUFFLE, first_deal(rules.index, True))
    assert finish(session) == NEW_SCORE | NEW_TIME | NEW_MOVES
    session.unsaved = False
    assert end_game(session) == 0 and not session.unsaved
    found = figures(session, rules, SHUFFLE)
    assert (found.played, found.wins, found.streak) == (1, 1, 1)
    assert found.best_score == found.mean_score == session.score() == 52 * rules.decks
    assert figures(session, rules, TURN).played == 0


def test_a_faster_win_of_the_same_deal_is_a_record_but_no_second_win(session):
    play(session, WINNABLE)
    assert play(session, WINNABLE, 2000) == 0
    assert play(session, WINNABLE, 500) == NEW_TIME
    assert counted(session, "played", "wins", "best_time") == (1, 1, session.seconds)


def test_a_deal_counts_once_even_after_others(session):
    play(session, WINNABLE)
    assert play(session, ALSO_WINNABLE) & NEW_STREAK
    for number in (LOST, WINNABLE, LOST, ALSO_WINNABLE):
        play(session, number)
    assert counted(session, "played", "wins", "best_streak", "streak") == (3, 2, 2, 0)
    for number in range(100, 100 + RECENT_DEALS - 3):
        give_up(session, number)
    assert play(session, WINNABLE, 10) == NEW_TIME
    assert counted(session, "played", "wins") == (RECENT_DEALS, 2)


def test_the_other_redeal_rule_is_another_deal(session):
    give_up(session, 7)
    give_up(session, 7, TURN)
    assert figures(session, STOREHOUSE, TURN).played == 1


def test_a_deal_that_was_given_up_can_still_be_won_and_a_look_at_it_breaks_no_streak(session):
    give_up(session, WINNABLE)
    play(session, ALSO_WINNABLE)
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    session.deal(STOREHOUSE, SHUFFLE, LOST)
    play(session, WINNABLE)
    assert counted(session, "played", "wins", "streak", "mean_score") == (2, 2, 2, 52)


def test_a_win_that_nobody_reported_is_counted_on_leaving(session):
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    while move := simple_move(session.table, session.sources()):
        session.play(move, True)
    session.deal(STOREHOUSE, SHUFFLE, LOST)
    assert counted(session, "played", "wins", "streak") == (1, 1, 1)


def test_a_loss_scores_its_cards_home(session):
    assert play(session, LOST) == NEW_SCORE
    score = session.score()
    session.game.seek(0)
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    assert 4 < score < 52 and counted(session, "best_score", "mean_score") == (score, score)
    finish(session)
    assert counted(session, "best_score", "mean_score") == (52, (score + 53) // 2)


def test_a_shown_win_is_not_the_players_even_when_its_moves_have_left_the_history(session):
    play_long_game(session, GAMES[1], SHUFFLE, 1)
    made = session.moves_made()
    session.play(next_move(session) | SHOWN, False)
    session.game.undo()
    assert not session.was_shown()
    session.game.redo()
    session.game.dropped += session.game.done  # as after HISTORY more moves
    session.game.done = session.game.total = 0
    while next_move(session):
        play_on(session)
    assert session.table.is_won() and made < session.moves_made() < HISTORY
    assert session.was_shown() and end_game(session) == 0
    found = figures(session, GAMES[1], SHUFFLE)
    assert (found.wins, found.best_score) == (0, -1)


def test_playing_on_from_before_what_was_shown_is_the_players_own(session):
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    session.play(next_move(session) | SHOWN, False)
    session.game.undo()
    finish(session)
    assert counted(session, "wins") == (1,)


def test_an_unwinnable_deal_counts_once_and_only_if_it_is_played(session):
    session.deal(STOREHOUSE, SHUFFLE, LOST)
    never_winnable(session)
    assert counted(session, "unwinnable") == (0,)
    for number in (LOST, LOST, WINNABLE, LOST):
        play(session, number)
        assert counted(session, "unwinnable") == (1,)
    never_winnable(session)
    assert counted(session, "played", "unwinnable") == (2, 1)


def test_a_challenge_is_marked_won_and_then_clean(session):
    play(session, LOST, challenge=1)
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE, 60)
    session.unsaved = False
    session.note_help()
    assert session.unsaved
    finish(session)
    assert [session.challenge_mark(number) for number in (0, 1, 59, 60)] == [0, 0, 0, WON]
    play(session, WINNABLE)  # a retry is still the challenge
    session.note_help()
    end_game(session)
    play(session, ALSO_WINNABLE)
    assert (session.challenge, session.challenge_mark(60)) == (0, CLEAN)
    play(session, ALSO_WINNABLE, challenge=2)
    assert [session.challenge_mark(number) for number in (1, 2, 60)] == [0, CLEAN, CLEAN]


def test_a_won_challenge_never_counts_again(session):
    play(session, WINNABLE, challenge=5)
    for number in range(100, 101 + RECENT_DEALS):
        give_up(session, number)
    play(session, WINNABLE, challenge=5)
    assert counted(session, "wins") == (1,)


def test_a_reset_leaves_the_marks_and_counts_games_in_progress_afresh(session):
    play(session, WINNABLE, challenge=1)
    reset(session)
    assert end_game(session) == 0 and not any(session.statistics)
    assert session.challenge_mark(1) == CLEAN
    play(session, WINNABLE, challenge=1)
    assert counted(session, "played", "wins") == (1, 1)
