"""A reload or Ctrl-C can come at any line. The closing save is then whole, or is not made."""

import copy
import sys

import pytest

from handhelds import DOUBLE, STOREHOUSE
from sim.flash.games import next_move, play_long_game, play_on
from sim.virtual.interpreter import ReloadException
from storehouse.engine.moves import SHOWN
from storehouse.engine.rules import GAMES, SHUFFLE
from storehouse.play.attempt import USED_HINT
from storehouse.play.session import Session
from storehouse.play.settings import VOLUME, known_settings
from storehouse.saves.record import RECORD_SIZE, encode
from tables import sample

ACTIONS = {
    "play": lambda session: session.play(next_move(session), True),
    "undo": Session.undo,
    "redo": Session.redo,
    "go back": lambda session: session.go_back_to(5),
    "new deal": lambda session: session.deal(GAMES[0], SHUFFLE, 9),
    "restart": lambda session: session.deal(GAMES[0], SHUFFLE, 2),
    "deal another solitaire": lambda session: session.deal(GAMES[1], SHUFFLE, 9),
    "change solitaire": lambda session: session.switch_to(GAMES[1]),
    "winning line": lambda session: session.set_winning_line([next_move(session) | SHOWN]),
    "help": lambda session: session.note_help(USED_HINT),
    "end": Session.end_game,
    "unwinnable": Session.note_unwinnable,
    "reset": Session.reset_statistics,
    "setting": lambda session: session.change_setting(VOLUME, 0),
    "take up a puzzle": lambda session: session.take_up_puzzle(3, False),
    "put it aside": Session.put_puzzle_aside,
    "its moves": lambda session: session.keep_puzzle_moves(session.game),
    "solve it": Session.note_solved,
    "save": lambda session: saved(session),
}


class Interrupter:
    """A trace function that raises the `at`th time that it comes to a line of the game's."""

    def __init__(self, at=-1):
        self.at, self.lines = at, []

    def __call__(self, frame, event, _):
        if "/lib/storehouse/" not in frame.f_code.co_filename.replace("\\", "/"):
            return None
        if event == "line":
            if len(self.lines) == self.at:
                raise ReloadException
            self.lines.append((frame.f_code.co_filename, frame.f_lineno))
        return self

    def moments(self):
        """The first and the last time at each line."""
        last = {line: at for at, line in enumerate(self.lines)}
        first = {line: at for at, line in reversed([*enumerate(self.lines)])}
        return sorted({*first.values(), *last.values()})


def traced(trace, action, *arguments):
    before = sys.gettrace()
    sys.settrace(trace)
    try:
        return action(*arguments)
    finally:
        sys.settrace(before)


def saved(session):
    buffer = memoryview(bytearray(RECORD_SIZE))
    return bytes(buffer[: encode(session, buffer, 1, b"")])


@pytest.fixture(scope="module")
def busy():
    """Two games with their first moves dropped, a move to redo, and a puzzle."""
    session = Session(known_settings())
    play_long_game(session, GAMES[1], SHUFFLE, 90)
    session.deal(GAMES[0], SHUFFLE, 2)
    for _ in range(90):
        play_on(session)
    session.undo()
    session.take_up_puzzle(2, False)
    return session


@pytest.mark.parametrize("name", ACTIONS)
def test_a_half_changed_session_is_never_saved(busy, name):
    def fresh():
        return copy.deepcopy(busy, {id(rules): rules for rules in GAMES})

    whole, survey = fresh(), Interrupter()
    traced(survey, ACTIONS[name], whole)
    assert survey.lines
    for at in survey.moments():
        session = fresh()
        with pytest.raises(ReloadException):
            traced(Interrupter(at), ACTIONS[name], session)
        session.mark_unsaved()  # as quitting does
        if session.unsaved:
            assert saved(session) in (saved(busy), saved(whole)), survey.lines[at]


def test_a_reload_while_the_solitaire_changes_leaves_both_games_whole(handheld):
    def change_solitaire(trace):
        device = handheld(assist="none")
        for game in (DOUBLE, STOREHOUSE):
            device.deal(game, 1, animation=0)
            device.press("B " * 30)
        device.press("wait:2000 plug START choose:Game DOWN")
        resume = device.app.context.resume_game
        device.app.context.resume_game = lambda rules: traced(trace, resume, rules)
        device.press("A")
        return device

    survey = Interrupter()
    change_solitaire(survey)
    for at in survey.moments()[:: sample(40, 1)]:
        device = change_solitaire(Interrupter(at))
        for game in ("Storehouse", "Double"):
            device.menu("Game", game)
            assert device.moves == ["D"] * 30, survey.lines[at]
        device.close()
