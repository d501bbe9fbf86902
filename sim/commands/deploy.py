"""`storehouse deploy`: install the game on a board's drive."""

import argparse
import errno
from pathlib import Path

from storehouse import __version__

from ..common.errors import UserError
from ..install import boards, payload, plan, space, volumes, writer
from ..install.drive import Drive, find, identify


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--drive", metavar="PATH", help="the board's drive (default: search)")
    parser.add_argument(
        "--dry-run", action="store_true", help="list the changes and make none of them"
    )


def run(arguments: argparse.Namespace) -> int:
    drive = identify(Path(arguments.drive).expanduser() if arguments.drive else find())
    print(f"Found {drive.board_name} with CircuitPython {drive.version} at {drive.path}")
    volume = volumes.measure(drive.path)
    if not volume.writable:
        raise _read_only(drive)
    self_built = drive.has(boards.WIRING)  # its screen may be any size
    changes = plan.make(drive, payload.files(None if self_built else drive.board_id))
    most, used = space.needed(drive, volume, changes)
    if most > volume.free:
        raise UserError(
            f"{drive.path} has too little space: free another"
            f" {_kilobytes(most - volume.free, volume)} and deploy again"
        )
    short_for_saves = used + space.needed_for_saves(drive, volume) - volume.free

    if changes.is_empty():
        print(f"Storehouse {__version__} is up to date.")
    elif arguments.dry_run:
        _list(changes)
    else:
        _install(changes, drive)
    if changes.keeps_library:
        print(f"The drive has its own {payload.DISPLAY_TEXT}, which is left as it is.")
    if short_for_saves > 0:
        print(
            "Warning: the game fits, but its saves may not:"
            f" free another {_kilobytes(short_for_saves, volume)}."
        )
    if drive.board_id not in boards.ART and not self_built:
        print(
            f"Storehouse does not know the board {drive.board_id or drive.board_name}: it needs a"
            f" {boards.WIRING} on the drive to name its display and buttons (docs/boards.md)."
        )
    return 0


def _list(changes: plan.Plan) -> None:
    for name in changes.removals:
        print("Would remove", name)
    for name, backup in changes.backups.items():
        print(f"Would keep your {name} as {backup}")
    for name in changes.writes:
        print("Would copy", name)
    print("Dry run: nothing was written.")


def _install(changes: plan.Plan, drive: Drive) -> None:
    print("Copying. Keep the board plugged in.", flush=True)
    try:
        writer.carry_out(changes, drive.path)
    except OSError as error:
        if error.errno == errno.EROFS:
            raise _read_only(drive) from error
        raise UserError(
            f"the copy to {drive.path} stopped ({error.strerror or error}): deploy again to finish"
        ) from error
    for name, backup in changes.backups.items():
        print(f"Kept your {name} as {backup}")
    print(
        f"Installed Storehouse {__version__}:"
        f" {len(changes.writes)} copied and checked, {len(changes.removals)} removed."
    )
    print("Reset the board once, or switch it off and on, so that boot.py runs.")


def _read_only(drive: Drive) -> UserError:
    return UserError(
        f"{drive.path} is read-only: reset the board while it is plugged in,"
        " or start it in safe mode if its boot.py locks the drive"
    )


def _kilobytes(clusters: int, volume: volumes.Volume) -> str:
    return f"{-(-clusters * volume.cluster // 1024)} KB"
