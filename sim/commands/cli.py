"""The `storehouse` command: its arguments, and turning errors into one line."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from storehouse import __version__

from ..common.errors import UserError
from ..common.terminal import controls_escaped

# Each is a module in `commands` with `add_arguments(parser)` and `run(arguments) -> int`.
_COMMANDS = {
    "play": "open the handheld in a window (the default)",
    "run": "press buttons on a handheld with no window",
    "replay": "check a game record, or read a save, and show the result",
    "solve": "say which deals can be won",
    "autoplay": "play deals by the hints",
    "challenges": "list the challenges, each with a way to win it",
    "puzzles": "list the puzzles, each with a way to win it",
    "deploy": "install the game on a board",
    "undeploy": "take the game off a board",
    "bundle": "write a zip of the files that go on a board",
    "locate": "find the place in the source that a board's crash report means",
    "backup": "copy the saves of a board or of the simulator to a file",
    "restore": "put a backup back",
}


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.color = False  # Python 3.14 colours the help, and the codes would be escaped

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    # Python gives None for a stream that was closed, and `print` takes None for standard output.
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115  (it stays open to the end)
    if sys.stdout is None:
        return _refuse("standard output is closed: send it to a file, or to " + os.devnull)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a file's name may not be printable
    with controls_escaped():
        return _run_or_refuse(list(sys.argv[1:] if argv is None else argv))


def _run_or_refuse(argv: list[str]) -> int:
    try:
        try:
            return _run(argv)
        finally:
            _flush()
    except UserError as error:
        return _refuse(str(error))
    except BrokenPipeError:
        return 141
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        return _refuse(f"{where}{error.strerror or error}")
    except KeyboardInterrupt:
        return 130


def _refuse(message: str) -> int:
    print("storehouse:", message.replace("\n", " ").rstrip(), file=sys.stderr)
    return 2


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python would try the dead pipe or the full disk again on its way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _run(argv: list[str]) -> int:
    if not argv or (argv[0].startswith("-") and argv[0] not in ("-h", "--help", "--version")):
        argv.insert(0, "play")
    parser = _Parser(prog="storehouse", description="Storehouse solitaire for handhelds.")
    parser.add_argument("--version", action="version", version=f"storehouse {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == argv[0]:  # only the command in hand is imported
            module = importlib.import_module(f".{name}", __package__)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    arguments = parser.parse_args(argv)
    return int(arguments.run(arguments))
