"""A script's run on MicroPython, step by step, with what each step draws."""

import functools
import json
from dataclasses import dataclass, field

from . import runner
from .screens import plain_routes

_OWN_SCAN_MS = 20.0  # the Cardputer's firmware scans its keyboard itself


@dataclass
class Step:
    """One turn of the game's loop, or a stretch of its start.

    `kind` is title, start, warm-up, screen, game (a change of solitaire), colour (of the table),
    slide, celebration, slice (of a search) or empty.
    """

    rest: int  # milliseconds after it
    kind: str
    screen: str  # the class of the one that is then open
    pixels: int
    drawing: int  # microseconds, without the wire
    interpreter: float = 0.0  # milliseconds; these two are filled in by `estimate`
    time: float = 0.0
    saves: bool = False


@dataclass
class Press:
    """A button, and the steps from its going down till all is still."""

    button: str
    screen: str
    row: str  # the one that A chose
    in_panel: bool
    steps: list[Step] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.row or self.button} on {self.screen}"


@dataclass
class Recording:
    board: str
    save: bytes  # as it was before
    saved: bytes  # and after
    scan: float = _OWN_SCAN_MS  # the longest that the keypad takes to notice a press
    ended: str = ""  # what a replay prints last, if it went the same way
    steps: list[Step] = field(default_factory=list)
    presses: list[Press] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)  # for `replay` and `stopwatch`

    def replay(self, script: str, heap_kb: int) -> tuple[str, bytes]:
        """Play it again with `replay` or `stopwatch`, each of which is its own instrument."""
        text = "\n".join(self.lines) + "\n"
        return runner.run(
            script, self.board, heap_kb=heap_kb, instrument=script, text=text, save=self.save
        )


def record(script: str, board: str, save: bytes = b"", text: str = "") -> Recording:
    output, saved = runner.run(script, board, instrument="recorder", save=save, text=text)
    recording = Recording(board, save, saved)
    press = None
    for line in output.splitlines():
        match json.loads(line) if line.startswith("[") else line:
            case ["step", replay, *values]:
                recording.steps.append(Step(*values))
                recording.lines += [replay] if replay else []
                if press:
                    press.steps.append(recording.steps[-1])
            case ["do", code]:
                recording.lines.append(code)
            case ["press", *values]:
                press = Press(*values)
                recording.presses.append(press)
            case ["ended", *place]:
                recording.ended = " ".join(map(str, place))
            case ["settled"]:
                press = None
            case ["scan", milliseconds]:
                recording.scan = milliseconds
    return recording


@functools.cache
def tour(board: str) -> tuple[Recording, Recording]:
    """A first start that goes on to every screen, and a start from the save that it leaves."""
    first = record("tour", board, text=json.dumps(plain_routes()))
    return first, record("resume", board, first.saved)
