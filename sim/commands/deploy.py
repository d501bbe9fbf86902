"""`storehouse deploy`: install the game on a board's drive."""

import argparse

from storehouse import __version__
from storehouse.hardware.boards import BOARDS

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
    obstacles.check_firmware(drive)
    print("Found", drive)
    writer.check_writable(drive.path)
    too_new = drive.release[0] > bytecode.NEWEST_CIRCUITPYTHON
    source = arguments.source or too_new
    if source:
        why = f"CircuitPython {drive.version} is newer than Storehouse knows. " * too_new
        print(f"{why}Installing source, which starts slower than bytecode and needs more memory.")
    wiring = wirings.read(arguments.wiring) if arguments.wiring else None
    plan = fitting.largest_plan(drive, Choices(source, arguments.beside, wiring))
    playable = bool(wiring or drive.file(WIRING) or drive.board_id in BOARDS)

    if plan.is_empty():
        print(f"Storehouse {__version__} is {'up to date' if playable else 'on the drive'}.")
    elif arguments.dry_run:
        print(*plan.describe(), sep="\n")
    else:
        _install(plan, drive, playable)
    for note in plan.notes:
        print(note)
    if not playable:
        print(
            f"The game cannot start yet. Storehouse does not know the board"
            f" {drive.board_id or drive.board_name}: it needs a {WIRING} on the drive to name its"
            " display and buttons. Write one (docs/building.md), or choose one with --wiring."
        )
    if not (plan.is_empty() or arguments.dry_run):
        print(writer.closing_words())
    return 0


def _install(plan: Plan, drive: Drive, playable: bool) -> None:
    print("Copying. Keep the board plugged in.", flush=True)
    writer.carry_out(plan, drive, "deploy")
    for line in plan.renames():
        print(line)
    if plan.saves:
        print(f"Made {SAVES}, for the game's saves.")
    print(
        f"{'Installed' if playable else 'Copied'} Storehouse {__version__}:"
        f" {len(plan.writes)} copied, {len(plan.removals)} removed."
    )
