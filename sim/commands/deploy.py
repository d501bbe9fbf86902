"""`storehouse deploy`: install the game on a board's drive."""

import argparse

from storehouse import __version__

from .. import wirings
from ..install import bytecode, fitting, obstacles, writer
from ..install.drive import Drive, choose
from ..install.installing import Choices
from ..install.names import SAVES, WIRING
from ..install.plan import Plan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--drive", metavar="PATH", help="the board's drive (default: search)")
    parser.add_argument(
        "--dry-run", action="store_true", help="list the changes and make none of them"
    )
    parser.add_argument(
        "--beside",
        action=argparse.BooleanOptionalAction,
        help="keep your own program in charge, and add play_storehouse.py for it to import"
        " (default: as the last deploy did)",
    )
    parser.add_argument("--source", action="store_true", help="install source, not bytecode")
    parser.add_argument(
        "--wiring",
        choices=wirings.NAMES,
        metavar="NAME",
        help=f"also install a ready-made {WIRING}: {', '.join(wirings.NAMES)}",
    )


def run(arguments: argparse.Namespace) -> int:
    drive = choose(arguments.drive)
    obstacles.check_board(drive)
    if arguments.source:
        obstacles.check_source(drive.board_id, drive.chip)
    print("Found", drive)
    writer.check_writable(drive.path)
    if arguments.source:
        print("Installing source, which starts slower than bytecode and needs more memory.")
    elif drive.release[0] > bytecode.NEWEST_CIRCUITPYTHON:
        print(
            f"CircuitPython {drive.version} is newer than Storehouse knows."
            " If it cannot read the game's files, its screen will say what to do."
        )
    wiring = wirings.read(arguments.wiring) if arguments.wiring else None
    plan = fitting.largest_plan(drive, Choices(arguments.source, arguments.beside, wiring))

    if plan.is_empty():
        print(f"Storehouse {__version__} is {'on the drive' if plan.warnings else 'up to date'}.")
    elif arguments.dry_run:
        print(*plan.describe(), sep="\n")
    else:
        _install(plan, drive)
    for note in (*plan.notes, *plan.warnings):
        print(note)
    if not (plan.is_empty() or arguments.dry_run):
        print(writer.closing_words())
    return 0


def _install(plan: Plan, drive: Drive) -> None:
    print("Copying. Keep the board plugged in.", flush=True)
    writer.carry_out(plan, drive, "deploy")
    for line in plan.renames():
        print(line)
    if plan.saves:
        print(f"Made {SAVES}, for the game's saves.")
    print(
        f"{'Copied' if plan.warnings else 'Installed'} Storehouse {__version__}:"
        f" {len(plan.writes)} copied, {len(plan.removals)} removed."
    )
