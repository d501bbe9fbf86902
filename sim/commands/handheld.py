"""What `play` and `run` share: which board, where its flash is kept, and a game to start."""

import argparse
import os
from pathlib import Path

import platformdirs

from .. import wirings
from ..records.choices import GAME_KEYS
from ..testing.handheld import Handheld
from ..testing.start import ASSISTS
from ..virtual.models import MODELS

_GAME_OPTIONS = ("game", "redeal", "deal", "assist", "record")


def add_arguments(parser: argparse.ArgumentParser, data_folder: Path) -> None:
    parser.add_argument("--board", choices=MODELS, metavar="ID", help=", ".join(MODELS))
    parser.add_argument(
        "--wiring", metavar="NAME", help="a Pico with a plug-on screen: " + ", ".join(wirings.NAMES)
    )
    parser.add_argument(
        "--data",
        type=Path,
        default=data_folder,
        metavar="DIR",
        help="where the virtual boards' flash is kept (default: %(default)s)",
    )
    new = parser.add_argument_group("any of these starts a new game")
    new.add_argument("--game", help=", ".join(GAME_KEYS))
    new.add_argument("--redeal", help="shuffle or turn")
    new.add_argument("--deal", metavar="N", help="1 to 999,999,999")
    new.add_argument("--assist", help=", ".join(ASSISTS))
    new.add_argument(
        "--record", metavar="FILE", help="from the end of a record, with its moves there to undo"
    )


def usual_data_folder() -> Path:
    """The system's own place, unless saves have been sent elsewhere by the environment."""
    if chosen := os.environ.get("XDG_DATA_HOME"):  # on any system
        return Path(chosen, "storehouse")
    # platformdirs asks Windows itself, which need not agree with %APPDATA%.
    if (roaming := os.environ.get("APPDATA")) and Path(roaming, "storehouse").is_dir():
        return Path(roaming, "storehouse")
    return platformdirs.user_data_path("storehouse", appauthor=False, roaming=True)


def starts_a_game(arguments: argparse.Namespace) -> bool:
    return any(getattr(arguments, name) is not None for name in _GAME_OPTIONS)


def switch_on(arguments: argparse.Namespace, first_run: bool, for_player: bool = False) -> Handheld:
    """A player is asked before a game is given up, and gets the crash screen as on a board,
    because that is the way out of a save that crashes.
    """
    return Handheld(
        arguments.board,
        wiring=arguments.wiring,
        data=arguments.data,
        first_run=first_run,
        allow_crash=for_player,
        ask_first=for_player,
        **{name: getattr(arguments, name) for name in _GAME_OPTIONS},
    )
