"""The engine's size, and estimates of its speed on an RP2040. They leave out all drawing."""

import json
from statistics import median, quantiles

from ..virtual.models import MODELS
from . import runner
from .tables import Figure


def measure() -> dict[str, Figure]:
    figures = json.loads(runner.run("engine", MODELS["pybadge"], heap_kb=64_000)[0])
    storehouse, double, tight, hardest = (
        [whole for whole, _ in searches] for searches in figures["searches"]
    )
    longest_slice = max(each for searches in figures["searches"] for _, each in searches)
    return {
        "a game of Double, history included, B": Figure(figures["state"], 3072),
        "choosing and playing a move, mean, ms": Figure(figures["move"], 1.2),
        "solving Storehouse, median, ms": Figure(median(storehouse), 200),
        "solving Storehouse, 99th percentile, ms": Figure(quantiles(storehouse, n=100)[-1], 1000),
        "solving Double, median, ms": Figure(median(double)),
        "solving Tight Double, median, ms": Figure(median(tight)),
        "longest search, ms": Figure(max(storehouse + double + tight + hardest), 10_000),
        "longest slice of a search, ms": Figure(longest_slice, 30),
    }
