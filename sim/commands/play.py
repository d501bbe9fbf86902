"""`storehouse play`: the handheld in a window."""

import argparse
import os

from . import handheld


def add_arguments(parser: argparse.ArgumentParser) -> None:
    handheld.add_arguments(parser, handheld.usual_data_folder())
    parser.add_argument(
        "--scale", type=int, choices=range(1, 13), metavar="N", help="window pixels for each pixel"
    )


def run(arguments: argparse.Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..window.window import Window, open_display  # pygame is slow to import

    open_display()
    first_run = not handheld.starts_a_game(arguments)
    with handheld.switch_on(arguments, first_run, for_player=True) as game:
        try:
            Window(game, arguments.scale).run()
        finally:
            if game.app:
                game.app.stop()  # closing a window is not a power cut
    return 0
