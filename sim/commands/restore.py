"""`storehouse restore`: put a backup on a board, or in the simulator."""

import argparse
import itertools
from pathlib import Path

from ..common.errors import UserError
from ..saves.files import read_session, restored_ring
from ..saves.places import OnBoard
from . import backup

add_arguments = backup.add_arguments


def run(arguments: argparse.Namespace) -> int:
    path = arguments.file.expanduser()
    try:
        session = read_session(backup.read_file(path))
    except UserError as error:
        raise UserError(f"{path}: {error}") from error
    place = backup.place_of(arguments)
    old = place.read()
    if old.strip(b"\xff"):
        kept = _unused_name(path)
        backup.write_file(kept, old)
        print(f"Kept the save that it replaces as {kept}")
    ring = restored_ring(session, place.board)
    place.write(ring)
    if place.read() != ring:
        raise UserError(f"{place.path} read back wrong: reset the board and restore again")
    table = session.table
    print(
        f"Restored {path} to {place.path}:"
        f" {table.rules.name}, deal {table.number}, move {session.moves_made()}."
    )
    if isinstance(place, OnBoard):
        print("Reset the board if it does not restart by itself.")
    return 0


def _unused_name(beside: Path) -> Path:
    names = (beside.with_name(f"storehouse-replaced-{n}.sav") for n in itertools.count(1))
    return next(name for name in names if not name.exists())
