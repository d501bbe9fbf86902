"""How long searches take: the solver's share, and the whole wait from press to last pixel."""

from dataclasses import dataclass

from storehouse.engine.rules import GAMES, SHUFFLE, TURN

from .estimate import answer, time_steps
from .recording import record
from .tables import Figure, Row

COLUMNS = ("the search alone", "press to last pixel")

_BOARD = "pybadge"
_VERDICT, _LONGER, _WINNABLE = "Can", "Keep", "New"  # the rows that are chosen
_STOREHOUSE, _DOUBLE, _TIGHT = range(3)
_LONGEST_MS = 10_000
_SLICE_MS = 30


@dataclass(frozen=True)
class Sample:
    row: str
    game: int
    first: int
    last: int
    redeal: int = SHUFFLE
    rounds: int = 3


@dataclass
class Times:
    alone: list[float]
    whole: list[float]
    slice: float


_VERDICTS = [
    Sample(_VERDICT, _STOREHOUSE, 1, 1000),
    Sample(_VERDICT, _DOUBLE, 1, 20),
    Sample(_VERDICT, _TIGHT, 1, 40),
]
_WINNABLES = [
    Sample(_WINNABLE, _STOREHOUSE, 1, 60),
    Sample(_WINNABLE, _DOUBLE, 1, 20),
    Sample(_WINNABLE, _TIGHT, 1, 60),
]
# Of the first 10,000 Storehouse deals, the one that uses up the whole limit.
_HARDEST = Sample(_VERDICT, _STOREHOUSE, 4820, 4820, TURN, rounds=10)
_KEEP_LOOKING = Sample(_LONGER, _TIGHT, 1, 3)
SAMPLES = [*_VERDICTS, *_WINNABLES, _HARDEST, _KEEP_LOOKING]


def measure(sample: Sample) -> Times:
    line = f"{sample.row} {sample.game} {sample.redeal} {sample.first} {sample.last}\n"
    recording = record("searches", _BOARD, text=line)
    time_steps(recording, sample.rounds)
    if max(step.interpreter for step in recording.steps if step.kind == "slice") > _SLICE_MS:
        # Of so many slices, one may have been interrupted every time.
        time_steps(recording, 3 * sample.rounds)
    presses = [press for press in recording.presses if press.row.startswith(sample.row)]
    slices = [[s.interpreter for s in press.steps if s.kind == "slice"] for press in presses]
    return Times(
        alone=sorted(map(sum, slices)),
        whole=sorted(answer(recording, press) for press in presses),
        slice=max(max(each, default=0) for each in slices),
    )


def rows(times: dict[Sample, Times]) -> list[Row]:
    def row(name: str, samples: list[Sample], percent: int, budget: int | None) -> Row:
        def at(values: list[float]) -> float:
            return values[min(len(values) * percent // 100, len(values) - 1)]

        alone = max(at(times[sample].alone) for sample in samples)
        whole = max(at(times[sample].whole) for sample in samples)
        return name, (Figure(alone, budget), Figure(whole, budget))

    storehouse, *two_decks = _VERDICTS
    return [
        row("Storehouse verdict, median", [storehouse], 50, 200),
        row("Storehouse verdict, 99th percentile", [storehouse], 99, 1000),
        *(row(f"{GAMES[s.game].name} verdict, median", [s], 50, None) for s in two_decks),
        *(
            row(f"finding a winnable deal, {GAMES[s.game].name}, median", [s], 50, budget)
            for s, budget in zip(_WINNABLES, (1000, 3000, 3000), strict=True)
        ),
        row("longest search", [*_VERDICTS, *_WINNABLES, _HARDEST], 100, _LONGEST_MS),
        row("longest *Keep looking*", [_KEEP_LOOKING], 100, None),
    ]


def longest_slice(times: dict[Sample, Times]) -> Figure:
    return Figure(max(each.slice for each in times.values()), _SLICE_MS)
