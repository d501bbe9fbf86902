"""`storehouse deploy`: install the game on a board's drive."""

import argparse
from dataclasses import replace

from storehouse import __version__
from storehouse.hardware.boards import BOARDS, unknown_board

from ..common.errors import UserError
from ..install import bytecode, installing, obstacles, space, volumes, writer
from ..install.drive import Drive, choose
from ..install.names import SAVES, WIRING
from ..install.plan import Plan
from ..saves import blank_ring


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
    self_built = drive.file(WIRING) == WIRING  # its screen may be any size
    board = None if self_built else drive.board_id
    plan = _fit(installing.make_plan(drive, board, source, arguments.beside), drive, source)
    playable = self_built or drive.board_id in BOARDS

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
            " display and buttons (docs/boards.md)."
        )
    return 0


def _fit(plan: Plan, drive: Drive, source: bool) -> Plan:
    """Refuse a plan that does not fit, and add a save file to it if there is none."""
    volume = volumes.measure(drive.path)

    def shortfall(changes: Plan) -> int:
        missing = max(space.needed(drive, volume, changes) - volume.free, 0)
        return -(-missing * volume.cluster // 1024)

    advice = " (source takes more room than bytecode)" * source
    if kilobytes := shortfall(plan):
        raise UserError(
            f"{drive.path} has too little space{advice}:"
            f" free another {kilobytes} KB and deploy again"
        )
    if drive.read(drive.file(SAVES) or SAVES):
        return plan  # whatever its size, it is the player's
    board = BOARDS.get(drive.board_id) or unknown_board(volume.total * volume.cluster)
    with_saves = replace(plan, saves=blank_ring(board))
    if kilobytes := shortfall(with_saves):
        plan.notes.append(
            f"Warning: the game fits, but its save file does not fit{advice}:"
            f" free another {kilobytes} KB and deploy again."
        )
        return plan
    return with_saves


def _install(plan: Plan, drive: Drive, playable: bool) -> None:
    print("Copying. Keep the board plugged in.", flush=True)
    writer.carry_out(plan, drive.path, "deploy")
    for line in plan.renames():
        print(line)
    if plan.saves:
        print(f"Made {SAVES}, for the game's saves.")
    print(
        f"{'Installed' if playable else 'Copied'} Storehouse {__version__}:"
        f" {len(plan.writes)} copied, {len(plan.removals)} removed."
    )
    print(writer.closing_words())
