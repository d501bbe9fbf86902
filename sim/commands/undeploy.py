"""`storehouse undeploy`: take the game off a board, and give the owner's files their names back."""

import argparse

from ..install import removing, writer
from ..install.drive import choose


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--drive", metavar="PATH", help="the board's drive (default: search)")
    parser.add_argument(
        "--dry-run", action="store_true", help="list the changes and make none of them"
    )
    parser.add_argument("--saves", action="store_true", help="remove the save file too")


def run(arguments: argparse.Namespace) -> int:
    drive = choose(arguments.drive)
    print("Found", drive)
    plan = removing.make_plan(drive, arguments.saves)
    if plan.is_empty():
        print("Storehouse is not on this drive.")
    elif arguments.dry_run:
        print(*plan.describe(), sep="\n")
    else:
        writer.check_writable(drive.path)
        writer.carry_out(plan, drive, "undeploy")
        print(*plan.renames(), "Removed Storehouse.", sep="\n")
    for note in plan.notes:
        print(note)
    if not (plan.is_empty() or arguments.dry_run):
        print(writer.closing_words())
    return 0
