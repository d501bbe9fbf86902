"""Turns a recording into the time that each step would take on an RP2040.

docs/figures.md says how these costs were checked.
"""

from dataclasses import dataclass

from ..virtual.models import MODELS
from . import runner
from .recording import Press, Recording, Step

LOOP_MS = 9577  # a million rounds of `timing.calibrate`, as published for an RP2040
_FITTED = 0.72  # how long the game's code takes in the emulator, where that loop says 1

# Milliseconds.
_COLLECTION = 16.0
_EARLY_COLLECTIONS = {"title": 1.5, "start": 4.6}  # the means while the heap fills
_LOOKUP = 0.35  # a file is looked for or opened
_READING = 0.15 / 1024  # a byte
_ERASE = 51.4  # with programming its 4 KB again
_REFRESH = 0.4  # going through the layers, even if none has changed

# What the panel's clock comes to on an RP2040, in MHz, by the screen's width: Thumby Color's and
# Sprig's, and else PicoSystem's and Picopad's. A byte takes 9.5 of its ticks.
_WIRE = {128: 62.5, 160: 20.8}
_USUAL_WIRE = 31.25

_HEAP_KB = 4000  # so large that no step fills it


@dataclass(frozen=True, order=True)
class Wait:
    milliseconds: float
    what: str


def time_steps(recording: Recording, rounds: int) -> None:
    """Fill in each step's time, from its best in so many replays."""
    loops, runs = [], []
    for _ in range(rounds):
        output, _ = recording.replay("stopwatch", _HEAP_KB)
        if not output.endswith(f"ended {recording.ended}\n"):
            raise runner.ScriptError("a timed replay went another way than its recording")
        lines = [line.split() for line in output.splitlines()]
        loops += [int(words[1]) for words in lines if words[0] == "loop"]
        runs.append([tuple(map(int, words)) for words in lines if words[0].isdigit()])
    wire = 2 * 9.5 / _WIRE.get(MODELS[recording.board].width, _USUAL_WIRE)
    for step, *laps in zip(recording.steps, *runs, strict=True):
        microseconds, collections, lookups, read, erases = min(laps)
        step.interpreter = microseconds * LOOP_MS / min(loops)
        step.saves = erases > 0
        step.time = (
            step.interpreter * _FITTED
            + collections * _EARLY_COLLECTIONS.get(step.kind, _COLLECTION)
            + lookups * _LOOKUP
            + read * _READING
            + erases * _ERASE
            + _REFRESH
            + (step.drawing + step.pixels * wire) / 1000
        )


def until_drawn(steps: list[Step]) -> float:
    """From the start of the first step to the last pixel of any."""
    last = max((index for index, step in enumerate(steps) if step.pixels), default=0)
    return sum(step.time + step.rest for step in steps[:last]) + steps[last].time


def answer(recording: Recording, press: Press, steps: list[Step] | None = None) -> float:
    """From the button going down, at the worst moment: just after a scan and just before a rest."""
    rest = press.steps[-1].rest  # as the game rests when all is still
    return recording.scan + rest + until_drawn(press.steps if steps is None else steps)
