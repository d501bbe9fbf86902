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
    table = game.shown_session.table
    number = None if game.puzzle else table.number
    deal = {"game": table.rules.key, "redeal": REDEALS[table.redeal], "deal": number}
    keys = ("moves", "position", "screen", "statistics", "settings", "puzzle")
    forgotten = {"forgotten": game.shown_session.game.dropped}
    return json.dumps(deal | {key: getattr(game, key) for key in keys} | forgotten)


def _as_text(game: Handheld) -> str:
    """A record, or else something that `replay` is sure to refuse."""
    table = game.shown_session.table
    moves = " ".join(game.moves) or "none"
    if game.puzzle:
        lines = [f"Puzzle {game.puzzle}, {table.rules.name}"]
    else:
        lines = [f"{table.rules.name}, {REDEALS[table.redeal]}, deal {table.number}"]
    if forgotten := game.shown_session.game.dropped:
        lines += [f"Not a record: {no_longer_kept(forgotten)}.", f"Later moves: {moves}"]
    else:
        lines.append(f"Moves: {moves}")
    legal = game.position["legal"]
    if STOCK not in game.shown_session.sources():
        legal = [move for move in legal if not move.startswith("S")]
    return "\n".join([*lines, f"Legal now: {' '.join(legal) or 'none'}"])
