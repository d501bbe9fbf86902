"""`storehouse restore`: put a backup on a board, or in the simulator."""

import argparse

from ..common.calling import command
from ..common.errors import UserError
from ..install.writer import closing_words
from ..saves.files import read_session, restored_ring
from ..saves.places import OnBoard
from ..saves.releases import fault_of_release
from . import backup

add_arguments = backup.add_arguments

_UNSEEN = (
    "What was played while the board was plugged into a computer is not in its save file,"
    " so no copy of that could be kept."
)
_ASKS = (
    "If the board has such play, it asks before it drops it. To back it up, choose"
    ' "Keep my play", start the board on its battery or a charger, and run `{}`.'
)


def run(arguments: argparse.Namespace) -> int:
    path = arguments.file
    try:
        session = read_session(backup.read_file(path))
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    place = backup.place_of(arguments)
    replaced = place.read()
    backup.keep_replaced(replaced, beside=path)
    ring = restored_ring(session, place.board, replaced)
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
        print(_UNSEEN)
        if fault := fault_of_release(place.drive):
            print(f"The board has {fault}. Upgrade it with `{command('deploy')}` before you play.")
        else:
            print(_ASKS.format(command("backup")))
        print(closing_words())
    return 0
