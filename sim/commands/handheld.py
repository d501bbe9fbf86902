"""What `play` and `run` share: which board, where its flash is kept, and a game to start."""

import argparse
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from storehouse.engine.rules import SHUFFLE
from storehouse.play.settings import ASSIST, ASSISTS

from ..common.errors import UserError
from ..records.choices import GAME_KEYS
from ..virtual.device import Device
from ..virtual.drive import Drive
from ..virtual.models import MODELS
from . import options

if TYPE_CHECKING:
    from storehouse.app import App


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", choices=MODELS, default="pybadge", metavar="ID", help=", ".join(MODELS)
    )
    parser.add_argument(
        "--data", type=Path, metavar="DIR", help="where the virtual boards' flash is kept"
    )
    new = parser.add_argument_group("any of these starts a new game")
    new.add_argument("--game", type=options.game, help=", ".join(GAME_KEYS))
    new.add_argument("--redeal", type=options.redeal, help="shuffle or turn")
    new.add_argument("--deal", type=options.deal, metavar="N", help="1 to 999,999,999")
    new.add_argument("--assist", type=str.lower, choices=ASSISTS)


def usual_data_folder() -> Path:
    if os.environ.get("XDG_DATA_HOME"):
        return Path(os.environ["XDG_DATA_HOME"]) / "storehouse"
    if os.name == "nt":
        return Path(os.environ.get("APPDATA", Path.home())) / "storehouse"
    on_mac = sys.platform.startswith("darwin")
    return (
        Path.home() / ("Library/Application Support" if on_mac else ".local/share") / "storehouse"
    )


def device_for(arguments: argparse.Namespace) -> Device:
    model = MODELS[arguments.board]
    folder = (arguments.data or usual_data_folder()) / model.id
    drive = Drive(model, folder)
    if not model.has_display and "/storehouse_board.py" not in drive.files:
        raise UserError(f"{model.id} needs a storehouse_board.py in {folder / 'CIRCUITPY'}")
    return Device(model, drive)


def running_game(device: Device) -> "App":
    if device.app is None:
        raise UserError(device.console[-1] if device.console else "the game is not running")
    return device.app


def start_game(device: Device, arguments: argparse.Namespace) -> None:
    """Do what the menus would, if the arguments ask for a new game."""
    wanted = (arguments.game, arguments.redeal, arguments.deal, arguments.assist)
    if all(value is None for value in wanted):
        return
    app = running_game(device)
    if arguments.assist:
        app.session.settings[ASSIST] = ASSISTS.index(arguments.assist)
    rules = device.rules(arguments.game.index if arguments.game else 0)
    redeal = SHUFFLE if arguments.redeal is None else arguments.redeal
    app.open("new_game", -1, arguments.deal or 0, (rules, redeal))  # from no menu, so unasked
    device.settle()
    if not app.autosave.allowed:
        app.open("newer_save")
