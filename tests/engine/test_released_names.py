"""Other programs import the engine, so what it has released stays. It may gain more."""

import importlib
import inspect
import re
from pathlib import Path

from storehouse.engine.rules import GAMES, Rules

RELEASED = Path(__file__).with_name("released_names.txt").read_text().splitlines()


def found(path):
    module, name, *attribute = path.split(".")
    value = getattr(importlib.import_module(f"storehouse.engine.{module}"), name)
    if attribute:
        return getattr(GAMES[0] if value is Rules else value(), attribute[0])
    return value


def arguments(function, released):
    """Its signature without annotations, and without later arguments that may be left out."""
    every = list(inspect.signature(function).parameters.values())
    while every and every[-1].default is not every[-1].empty and every[-1].name not in released:
        every.pop()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in every]))


def test_every_released_name_keeps_its_arguments_or_its_value():
    assert len(RELEASED) > 100
    for line in RELEASED:
        path, rest = re.fullmatch(r"([\w.]+)(.*)", line).groups()
        value = found(path)
        if rest.startswith("("):
            assert arguments(value, re.findall(r"\w+", rest)) == rest, path
        elif rest:
            assert f" = {value!r}" == rest, path


def test_the_released_games_keep_their_places():
    rows = [(r.index, r.key, r.name, r.decks, r.columns, r.reserve) for r in GAMES]
    assert rows[:3] == [
        (0, "storehouse", "Storehouse", 1, 4, 13),
        (1, "double", "Double Storehouse", 2, 8, 26),
        (2, "double-tight", "Tight Double", 2, 4, 19),
    ]
