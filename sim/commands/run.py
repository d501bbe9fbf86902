"""`storehouse run`: presses on a virtual clock, and then the power is cut."""

import argparse
import json
import re
from pathlib import Path

from storehouse.engine.notation import move_text
from storehouse.engine.rules import REDEALS

from ..common.errors import UserError
from ..records.positions import position
from ..virtual import pictures as images
from ..virtual.device import Device
from ..virtual.models import BUTTONS
from . import handheld

_BUTTON = "|".join(BUTTONS)
_STEP = re.compile(
    rf"(?P<tap>{_BUTTON})|WAIT:(?P<wait>[0-9]{{1,9}})|HOLD:(?P<hold>{_BUTTON}):(?P<for>[0-9]{{1,9}})"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    handheld.add_arguments(parser)
    parser.add_argument(
        "--press",
        action="append",
        default=[],
        metavar="STEPS",
        help=f"{' '.join(BUTTONS)}, hold:B:1500 and wait:MS, with spaces between",
    )
    parser.add_argument("--screenshot", type=Path, metavar="F.png", help="the screen at the end")
    parser.add_argument("--json", action="store_true", help="print the game as one JSON object")


def run(arguments: argparse.Namespace) -> int:
    steps = [_parse(word) for word in " ".join(arguments.press).replace(",", " ").split()]
    with handheld.device_for(arguments) as device:
        handheld.start_game(device, arguments)
        _perform(device, steps)
        if arguments.screenshot:
            arguments.screenshot.write_bytes(images.png(device.frame(), device.model.width))
        game = handheld.running_game(device).session.game
    table = game.table
    moves = [move_text(game.move(index)) for index in range(game.done)]
    where = position(table)
    if arguments.json:
        deal = {"game": table.rules.key, "redeal": REDEALS[table.redeal], "deal": table.number}
        print(json.dumps({**deal, "moves": moves, "position": where}))
    else:
        print(f"{table.rules.name}, {REDEALS[table.redeal]}, deal {table.number}")
        print(f"Moves: {' '.join(moves) or 'none'}")
        print(f"Legal now: {' '.join(where['legal']) or 'none'}")
    return 0


def _parse(word: str) -> re.Match[str]:
    step = _STEP.fullmatch(word.upper())
    if step is None:
        raise UserError(f"--press: {word!r} is not {', '.join(BUTTONS)}, hold:B:1500 or wait:MS")
    return step


def _perform(device: Device, steps: list[re.Match[str]]) -> None:
    for step in steps:
        if step["wait"]:
            device.wait(int(step["wait"]))
            continue
        if step["hold"]:
            device.hold(step["hold"], int(step["for"]))
        else:
            device.tap(step["tap"])
        # Not till the cards stop: a script can press during a slide, or cancel a search.
        while device.app and device.app.handheld.buttons.has_more():
            device.wait(10)
    if not (steps and steps[-1]["wait"]):
        device.settle()
