"""`storehouse backup`: copy the save of a board, or of the simulator, to a file."""

import argparse
import os
from pathlib import Path

from ..common.errors import UserError
from ..install.drive import choose
from ..saves.files import LARGEST, is_save, survey
from ..saves.places import InSimulator, OnBoard, Place
from ..virtual.models import MODELS
from .handheld import usual_data_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the backup")
    parser.add_argument("--drive", metavar="PATH", help="the board's drive (default: search)")
    simulator = parser.add_argument_group("either of these means the simulator, not a board")
    simulator.add_argument("--board", choices=MODELS, metavar="ID", help=", ".join(MODELS))
    simulator.add_argument(
        "--data", type=Path, metavar="DIR", help="where the virtual boards' flash is kept"
    )


def run(arguments: argparse.Namespace) -> int:
    place, path = place_of(arguments), arguments.file.expanduser()
    data = place.read()
    unseen = (
        "Play on a computer may not have reached the file yet: it is kept in the board's nvm"
        " until a move is saved off the computer."
    )
    if not survey(data).found:
        raise UserError(f"nothing has been saved in {place.path} yet. {unseen}")
    if path.exists():
        if place.path.exists() and path.samefile(place.path):
            raise UserError(f"{path} is the save itself: name another file")
        if (old := read_file(path)) and not is_save(old):
            raise UserError(f"{path} exists and is not a backup: name another file")
    write_file(path, data)
    print(f"Backed up {place.path} to {path}")
    if isinstance(place, OnBoard):
        print(unseen)
    return 0


def place_of(arguments: argparse.Namespace) -> Place:
    if arguments.board is None and arguments.data is None:
        return OnBoard(choose(arguments.drive))
    if arguments.drive is not None:
        raise UserError("--drive means a board, and --board or --data the simulator: give one kind")
    model = MODELS[arguments.board or "pybadge"]
    return InSimulator(model, (arguments.data or usual_data_folder()) / model.id)


def read_file(path: Path) -> bytes:
    """Enough of it to tell whether it is a save."""
    with path.open("rb") as file:
        return file.read(LARGEST + 1)


def write_file(path: Path, data: bytes) -> None:
    """Whole or not at all, so that a full disk cannot spoil an earlier backup."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
    finally:
        if draft.is_file():
            draft.unlink()
