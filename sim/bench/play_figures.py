"""The figures of play that are the same on every screen."""

from . import runner
from .estimate import LOOP_MS, time_steps
from .recording import record
from .tables import Figure


def memory() -> dict[str, Figure]:
    garbage = runner.figures("garbage", heap_kb=400, text="200")
    return {
        "engine state for Double, history included, B": Figure(garbage["engine"], 3072),
        "allocated by a press on the table, B": Figure(garbage["allocated"], 0),
        "growth of the live heap over 200 games with menu visits, B": Figure(garbage["growth"], 0),
    }


def speed() -> dict[str, Figure]:
    counts = runner.figures("speed")
    playing = record("playing", "pybadge")
    time_steps(playing, rounds=5)
    presses = sorted(press.steps[0].interpreter for press in playing.presses)
    return {
        "choose and play a move, Storehouse, mean, ms": Figure(counts["move"] * LOOP_MS, 1.2),
        "press to scene, Double, 99th percentile, ms": Figure(
            presses[len(presses) * 99 // 100], 16
        ),
        "presses for a game with `guard`, mean": Figure(counts["presses_guard"], 140),
        "presses for a game with `quick`, mean": Figure(counts["presses_quick"], 45),
    }
