"""The engine's time for a move, by the loop, and the presses that a game takes."""

import gc

from rig import Rig
from timing import loop_microseconds, microseconds

from storehouse.engine.advice import simple_move
from storehouse.engine.game import Game
from storehouse.engine.rules import GAMES, TURN
from storehouse.play.settings import ANIMATION, ASSIST, GUARD, QUICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App

_ROUNDS = 40
_DEALS = 1000


def measure(app: "App") -> None:
    rig = Rig(app)
    app.autosave.allowed = False
    loops, rounds = [], []
    for _ in range(_ROUNDS):
        gc.collect()
        loops.append(loop_microseconds())
        rounds.append(_engine_moves())
    best = [min(times) for times in zip(*rounds)]  # noqa: B905
    print("move", sum(best) / len(best) / min(loops))
    print("presses_guard", _presses_a_game(rig, GUARD))
    print("presses_quick", _presses_a_game(rig, QUICK))


def _engine_moves() -> "list[int]":
    game, times = Game(), []
    sources = GAMES[0].sources(False)
    for number in range(1, 101):
        game.deal(GAMES[0], 0, number)
        while True:
            start = microseconds()
            move = simple_move(game.table, sources)
            if not move:
                break
            game.play(move)
            times.append(microseconds() - start)
    return times


def _presses_a_game(rig: Rig, assist: int) -> float:
    session = rig.app.session
    rig.set(ASSIST, assist)
    rig.set(ANIMATION, 0)
    presses = 0
    for number in range(1, _DEALS + 1):
        rig.deal(GAMES[0], number, TURN)
        while button := rig.next_button():
            presses += 1
            rig.set_button(button, True)
            rig.settle()
            done = -1
            while assist == QUICK and button == "B" and session.game.done != done:
                done = session.game.done  # hold on for as long as it draws
                rig.step(400)
                rig.settle()
            rig.set_button(button, False)
            rig.settle()
    return presses / _DEALS
