"""Sorts what a player waits for in a recording into the rows of the budget."""

from collections.abc import Iterator
from itertools import takewhile

from .estimate import Wait, answer, until_drawn
from .recording import Press, Recording, Step

_ARROWS = ("LEFT", "RIGHT", "UP", "DOWN")


def title(recording: Recording) -> Iterator[Wait]:
    yield Wait(until_drawn([step for step in recording.steps if step.kind == "title"]), "")


def start(recording: Recording) -> Iterator[Wait]:
    yield Wait(sum(step.time for step in recording.steps if not step.screen), "")


def warm_up(recording: Recording) -> Iterator[Wait]:
    """A press that comes during one of these steps waits for the rest of it."""
    return (Wait(step.time, "") for step in recording.steps if step.kind == "warm-up")


def screens(recording: Recording, kind: str = "screen") -> Iterator[Wait]:
    """A screen that follows a slide or a search is timed from the end of that."""
    for press, index, steps in openings(recording):
        if steps[0].kind == kind:
            wait = until_drawn(steps) if index else answer(recording, press, steps)
            yield Wait(wait, f"{press}, to {steps[0].screen}")


def openings(recording: Recording) -> Iterator[tuple[Press, int, list[Step]]]:
    """Each change of screen or page: the press, how many steps after it, and the steps it takes."""
    for press in _presses(recording):
        for index, step in enumerate(press.steps):
            if step.kind in ("screen", "game", "colour"):
                rest = takewhile(lambda each: not each.kind, press.steps[index + 1 :])
                yield press, index, [step, *rest]


def rows(recording: Recording) -> Iterator[Wait]:
    return _moves(recording, in_panel=True)


def cursor(recording: Recording) -> Iterator[Wait]:
    return _moves(recording, in_panel=False)


def slide_frames(recording: Recording) -> Iterator[Wait]:
    return _frames(recording, "slide")


def frames_in_a_slide(recording: Recording) -> Iterator[int]:
    """How many pictures each press shows of its card on the way, and landed."""
    for press in recording.presses:
        if any(step.kind == "slide" for step in press.steps):
            yield sum(step.kind == "slide" and step.pixels > 0 for step in press.steps)


def celebration_frames(recording: Recording) -> Iterator[Wait]:
    """But for the one in which the win is saved, which is among `saves`."""
    return _frames(recording, "celebration")


def saves(recording: Recording) -> Iterator[Wait]:
    for step in recording.steps:
        if step.saves and step.screen:
            yield Wait(step.time, "on " + step.screen)


def _presses(recording: Recording) -> Iterator[Press]:
    """But for those that come just as a save falls due. That wait is among `saves`."""
    return (press for press in recording.presses if not press.steps[0].saves)


def _moves(recording: Recording, in_panel: bool) -> Iterator[Wait]:
    for press in _presses(recording):
        if press.button in _ARROWS and press.in_panel == in_panel and not press.steps[0].kind:
            yield Wait(answer(recording, press), str(press))


def _frames(recording: Recording, kind: str) -> Iterator[Wait]:
    for press in _presses(recording):
        for step in press.steps:
            if step.kind == kind and not step.saves:
                yield Wait(step.time, str(press))
