"""`storehouse locate`: the place in the source that a board's crash report means."""

import argparse

from storehouse import __version__

from ..common.errors import UserError
from ..install import payload
from ..records.choices import excerpt


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="as the report names it, such as storehouse.app")
    parser.add_argument("line", type=int, help="the report's line number")


def run(arguments: argparse.Namespace) -> int:
    build = payload.build()
    name = "storehouse." + arguments.file.strip('",').removeprefix("storehouse.")
    if name not in build.files:
        raise UserError(
            f"version {__version__} installs no file called '{excerpt(arguments.file)}':"
            " use the version that made the report"
        )
    if not 1 <= arguments.line <= build.files[name].count(b"\n"):
        raise UserError(f"{name} has no line {arguments.line} in version {__version__}")
    if arguments.line == 1:  # as every line is, on a board that goes without line numbers
        print("That board keeps no line numbers. The place is in one of these:")
        print(*map(_path, build.modules_in(name)), sep="\n")
        return 0
    module, line = build.source_of(name, arguments.line)
    print(
        f"{_path(module)}:{line}:", payload.sources()[module].decode().split("\n")[line - 1].strip()
    )
    return 0


def _path(module: str) -> str:
    return "lib/" + module.replace(".", "/") + ".py"
