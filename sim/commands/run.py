"""`storehouse run`: presses on a virtual clock, and then the power is cut."""

import argparse
import json
import sys
from pathlib import Path

from storehouse.engine.moves import STOCK
from storehouse.engine.rules import REDEALS

from ..records.reader import no_longer_kept
from ..testing import steps
from ..testing.crashes import GameCrashed
from ..testing.handheld import Handheld
from . import handheld


def add_arguments(parser: argparse.ArgumentParser) -> None:
    # A script asks no questions, so it is kept away from the games that `play` saves.
    handheld.add_arguments(parser, handheld.usual_data_folder() / "run")
    parser.add_argument(
        "--press",
        action="append",
        default=[],
        metavar="STEPS",
        help=f"{steps.FORMS}, with spaces between",
    )
    parser.add_argument(
        "--first-run", action="store_true", help="show the welcome, if there is no save"
    )
    parser.add_argument("--screenshot", type=Path, metavar="F.png", help="the screen at the end")
    parser.add_argument("--json", action="store_true", help="print the game as one JSON object")


def run(arguments: argparse.Namespace) -> int:
    script = " ".join(arguments.press)
    steps.parse(script)  # a mistake in it must not cost the saved game
    try:
        with handheld.switch_on(arguments, arguments.first_run) as game:
            game.press(script)
            if arguments.screenshot:
                game.screenshot(arguments.screenshot)
            report = _as_json(game) if arguments.json else _as_text(game)
    except GameCrashed as crash:
        print(f"storehouse: {crash}", end="", file=sys.stderr)
        return 1
    print(report)
    return 0


def _as_json(game: Handheld) -> str:
    table = game.session.table
    deal = {"game": table.rules.key, "redeal": REDEALS[table.redeal], "deal": table.number}
    keys = ("moves", "position", "screen", "statistics", "settings", "forgotten")
    return json.dumps(deal | {key: getattr(game, key) for key in keys})


def _as_text(game: Handheld) -> str:
    table = game.session.table
    legal = game.position["legal"]
    if STOCK not in game.session.sources():
        legal = [move for move in legal if not move.startswith("S")]
    label = "Moves"
    if game.forgotten:  # `replay` refuses a line that starts with no key
        label = f"Not a record: {no_longer_kept(game.forgotten)}.\nLater moves"
    return (
        f"{table.rules.name}, {REDEALS[table.redeal]}, deal {table.number}\n"
        f"{label}: {' '.join(game.moves) or 'none'}\n"
        f"Legal now: {' '.join(legal) or 'none'}"
    )
