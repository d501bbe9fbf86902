"""`storehouse restore`: put a backup on a board, or in the simulator."""

import argparse

from ..common.errors import UserError
from ..install.writer import closing_words
from ..saves.files import read_session, restored_ring
from ..saves.places import OnBoard
from ..saves.releases import too_old_release
from . import backup

add_arguments = backup.add_arguments


def run(arguments: argparse.Namespace) -> int:
    path = arguments.file
    try:
        session = read_session(backup.read_file(path))
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    place = backup.place_of(arguments)
    backup.keep_replaced(place.read(), beside=path)
    ring = restored_ring(session, place.board)
    place.write(ring)
    if place.read() != ring:
        raise UserError(
            f"{place.path} read back wrong: eject the drive, reset the board and restore again"
        )
    table = session.table
    print(
        f"Restored {path} to {place.path}:"
        f" {table.rules.name}, deal {table.number}, move {session.moves_made()}."
    )
    if isinstance(place, OnBoard):
        if old_release := too_old_release(place.drive):
            print(
                f"The board has Storehouse {old_release}, which cannot read this save."
                " Upgrade it with `storehouse deploy` before you play."
            )
        print(closing_words())
    return 0
