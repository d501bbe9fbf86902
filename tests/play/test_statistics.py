"""Counting games, scores and records, and the marks of challenges, with no screen."""

import pytest

from handhelds import first_deal
from sim.flash.games import next_move, play_long_game, play_on
from storehouse.engine.advice import simple_move
from storehouse.engine.game import HISTORY
from storehouse.engine.moves import CHAINED, SHOWN
from storehouse.engine.rules import GAMES, SHUFFLE, TURN
from storehouse.play.attempt import USED_HINT
from storehouse.play.challenges import CHALLENGES, challenge
from storehouse.play.lists import STARRED, TICKED, count_won, mark_of, next_to_win
from storehouse.play.scoring import NEW_SCORE, NEW_STREAK, NEW_TIME
from storehouse.play.session import Session
from storehouse.play.settings import known_settings
from storehouse.play.statistics import RECENT_DEALS
from tables import STOREHOUSE, every_game

WINNABLE, ALSO_WINNABLE, LOST = 2, 3, 1


@pytest.fixture
def session():
    return Session(known_settings())


def marks(session, *numbers):
    return [mark_of(session.statistics.marks, number) for number in numbers]


def finish(session, pace=1000):
    while move := simple_move(session.table, session.sources()):
        session.tick(pace)
        session.play(move, True)
    return session.end_game()


def play(session, number, pace=1000, challenge=0):
    session.deal(STOREHOUSE, SHUFFLE, number, challenge)
    return finish(session, pace)


def give_up(session, number, redeal=SHUFFLE):
    session.deal(STOREHOUSE, redeal, number)
    play_on(session)
    session.deal(STOREHOUSE, redeal, 999_999)


def give_up_other_deals(session, count):
    for number in range(100, 100 + count):
        give_up(session, number)


def figures(session, rules=STOREHOUSE, redeal=SHUFFLE):
    return session.statistics.figures(rules, redeal)


def counted(session, *names):
    return tuple(getattr(figures(session), name) for name in names)


def test_the_clock_runs_from_the_first_own_move_to_the_winning_one(session):
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    session.tick(5000)
    session.play(simple_move(session.table, session.sources()) | CHAINED, False)
    session.tick(5000)
    assert session.attempt.seconds == 0
    finish(session, 100)
    seconds = session.attempt.seconds
    session.tick(5000)
    assert session.attempt.seconds == seconds == figures(session).best_time > 0
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    session.tick(5000)
    assert session.attempt.seconds == 0


@every_game
def test_a_first_win_sets_every_figure_once_and_has_no_record_to_break(session, rules):
    session.deal(rules, SHUFFLE, first_deal(rules.index, True))
    assert finish(session) == 0
    session.mark_saved()
    assert session.end_game() == 0 and not session.unsaved
    found = figures(session, rules)
    assert (found.played, found.wins, found.streak, found.best_streak) == (1, 1, 1, 1)
    assert (found.best_time, found.fewest_moves) == (session.attempt.seconds, session.moves_made())
    assert found.best_score == found.mean_score() == session.score() == 52 * rules.decks
    assert figures(session, rules, TURN).played == 0


def test_playing_a_won_deal_again_is_practice_however_quick(session):
    play(session, WINNABLE)
    before = figures(session).numbers()
    assert play(session, WINNABLE, 500) == 0 and figures(session).numbers() == before
    assert play(session, ALSO_WINNABLE, 500) & NEW_TIME


def test_only_a_game_played_from_its_deal_sets_a_record(session):
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    for _ in range(128):
        session.play(simple_move(session.table, session.sources()), False)
    assert finish(session) == 0
    assert counted(session, "wins", "best_time", "fewest_moves") == (1, 0, 0)
    play(session, ALSO_WINNABLE)
    record = session.attempt.seconds, session.moves_made()
    assert counted(session, "best_time", "fewest_moves") == record


def test_a_best_time_of_nothing_in_an_old_save_gives_way_to_the_next_win(session):
    play(session, WINNABLE)
    figures(session).best_time = 0
    play(session, ALSO_WINNABLE)
    assert figures(session).best_time == session.attempt.seconds > 0


@pytest.mark.parametrize("number", [WINNABLE, LOST])
def test_coming_back_to_a_recent_deal_changes_no_figure(session, number):
    play(session, number)
    give_up_other_deals(session, RECENT_DEALS - 1)
    before = figures(session).numbers()
    assert play(session, number, pace=10) == 0
    session.deal(STOREHOUSE, SHUFFLE, 999_999)
    assert figures(session).numbers() == before


def test_an_older_deal_counts_again(session):
    play(session, WINNABLE)
    give_up_other_deals(session, RECENT_DEALS)
    play(session, WINNABLE)
    assert counted(session, "played", "wins") == (RECENT_DEALS + 2, 2)


def test_the_other_redeal_rule_is_another_deal(session):
    give_up(session, 7)
    give_up(session, 7, TURN)
    assert figures(session, redeal=TURN).played == 1


def test_a_deal_that_was_given_up_stays_a_loss(session):
    give_up(session, WINNABLE)
    play(session, WINNABLE)
    assert session.table.is_won() and counted(session, "played", "wins", "streak") == (1, 0, 0)


def test_one_loss_breaks_one_streak_and_a_look_at_a_deal_breaks_none(session):
    play(session, LOST)
    play(session, WINNABLE)
    play(session, LOST)
    session.deal(STOREHOUSE, SHUFFLE, 77)
    assert play(session, ALSO_WINNABLE) & NEW_STREAK
    assert counted(session, "played", "wins", "streak") == (3, 2, 2)


def test_a_win_that_nobody_reported_is_counted_on_leaving(session):
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    while move := simple_move(session.table, session.sources()):
        session.play(move, True)
    session.deal(STOREHOUSE, SHUFFLE, LOST)
    assert counted(session, "played", "wins", "streak") == (1, 1, 1)


def test_a_loss_scores_its_cards_home_and_is_a_record_only_if_it_beats_one(session):
    assert play(session, LOST) == 0
    score = session.score()
    session.game.seek(0)
    session.deal(STOREHOUSE, SHUFFLE, 179)
    assert 4 < score == figures(session).best_score == figures(session).mean_score()
    assert finish(session) == NEW_SCORE and not session.table.is_won()
    assert figures(session).mean_score() == (score + session.score() + 1) // 2


def test_a_shown_win_is_not_the_players_even_when_its_moves_have_left_the_history(session):
    play_long_game(session, GAMES[1], SHUFFLE, 1)
    made = session.moves_made()
    session.play(next_move(session) | SHOWN, False)
    session.undo()
    assert not session.was_shown()
    session.redo()
    session.game.dropped += session.game.done  # as after HISTORY more moves
    session.game.done = session.game.total = 0
    while next_move(session):
        play_on(session)
    assert session.table.is_won() and made < session.moves_made() < HISTORY
    assert session.was_shown() and session.end_game() == 0
    assert (figures(session, GAMES[1]).wins, figures(session, GAMES[1]).best_score) == (0, 0)


def test_playing_on_from_before_what_was_shown_is_the_players_own(session):
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE)
    session.play(next_move(session) | SHOWN, False)
    session.undo()
    finish(session)
    assert counted(session, "wins") == (1,)


def test_an_unwinnable_deal_counts_once_and_only_if_it_is_played(session):
    session.deal(STOREHOUSE, SHUFFLE, LOST)
    session.note_unwinnable()
    assert counted(session, "unwinnable") == (0,)
    for number in (LOST, LOST, WINNABLE, LOST):
        play(session, number)
        assert counted(session, "unwinnable") == (1,)
    session.note_unwinnable()
    assert counted(session, "played", "unwinnable") == (2, 1)


def test_a_challenge_keeps_the_best_mark_that_it_has_earned(session):
    play(session, LOST, challenge=1)
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE, 60)
    session.mark_saved()
    session.note_help(USED_HINT)
    assert session.unsaved
    finish(session)
    assert marks(session, 0, 1, 59, 60) == [0, 0, 0, TICKED]
    play(session, WINNABLE)  # a retry is still the challenge
    session.note_help(USED_HINT)
    session.end_game()
    play(session, ALSO_WINNABLE)
    assert (session.attempt.challenge, *marks(session, 60)) == (0, STARRED)
    play(session, ALSO_WINNABLE, challenge=2)
    assert marks(session, 1, 2, 60) == [0, STARRED, STARRED]


def test_a_star_asks_nothing_about_earlier_tries(session):
    session.deal(STOREHOUSE, SHUFFLE, WINNABLE, 2)
    session.note_help(USED_HINT)
    session.set_winning_line([next_move(session)])
    play(session, WINNABLE, challenge=2)
    assert marks(session, 2) == [STARRED]


@pytest.mark.parametrize("chosen_as", [0, 2], ids=["by its deal number", "as a challenge"])
def test_a_won_challenge_never_counts_again(session, chosen_as):
    assert challenge(2)[:3] == (STOREHOUSE, SHUFFLE, WINNABLE)
    play(session, WINNABLE, challenge=2)
    give_up_other_deals(session, RECENT_DEALS + 1)
    play(session, WINNABLE, challenge=chosen_as)
    assert counted(session, "wins") == (1,)


def test_the_next_challenge_is_the_next_that_is_not_won():
    won = bytes([0, TICKED, STARRED, 0, TICKED])
    assert [next_to_win(won, 60, after) for after in (0, 1, 4, 60)] == [1, 4, 6, 1]
    assert count_won(won) == 3
    assert next_to_win(bytes([TICKED] * CHALLENGES), CHALLENGES, 2) == 0


def test_a_reset_leaves_the_marks_and_counts_a_game_in_progress_afresh(session):
    play(session, WINNABLE, challenge=2)
    session.reset_statistics()
    assert session.end_game() == 0 and not any(figures(session).numbers())
    assert marks(session, 2) == [STARRED]
    session.deal(STOREHOUSE, SHUFFLE, ALSO_WINNABLE)
    play_on(session)
    session.reset_statistics()
    finish(session)
    assert counted(session, "played", "wins") == (1, 1)
