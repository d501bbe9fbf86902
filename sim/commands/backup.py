"""`storehouse backup`: copy the save of a board, or of the simulator, to a file."""

import argparse
import itertools
import os
from pathlib import Path

from .. import wirings
from ..common.calling import option
from ..common.errors import UserError
from ..common.files import user_path, write_whole
from ..install.drive import choose
from ..saves.files import LARGEST, UNSEEN, is_save, is_unused, survey
from ..saves.places import InSimulator, OnBoard, Place
from ..testing.handheld import model_of
from ..virtual.models import MODELS
from .handheld import usual_data_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=_file_path, metavar="FILE", help="the backup")
    parser.add_argument("--drive", metavar="PATH", help="the board's drive (default: search)")
    simulator = parser.add_argument_group("any of these means the simulator, not a board")
    simulator.add_argument("--board", choices=MODELS, metavar="ID", help=", ".join(MODELS))
    simulator.add_argument("--wiring", choices=wirings.NAMES, metavar="NAME", help="%(choices)s")
    simulator.add_argument(
        "--data", type=Path, metavar="DIR", help="where the virtual boards' flash is kept"
    )


def run(arguments: argparse.Namespace) -> int:
    place, path = place_of(arguments), arguments.file
    data = place.read()
    _check_has_a_record(data, place)
    if path.exists():
        if place.path.exists() and path.samefile(place.path):
            raise UserError(f"{path} is the save itself: name another file")
        old = read_file(path)
        if old and not is_save(old):
            raise UserError(f"{path} exists and is not a backup: name another file")
        if old != data:
            keep_replaced(old, beside=path)
    write_whole(path, data)
    print(f"Backed up {place.path} to {path}")
    if isinstance(place, OnBoard):
        print(UNSEEN)
    return 0


def place_of(arguments: argparse.Namespace) -> Place:
    given = [name for name in ("board", "wiring", "data") if getattr(arguments, name) is not None]
    if not given:
        return OnBoard(choose(arguments.drive))
    if arguments.drive is not None:
        raise UserError(
            f"{option('--drive')} means a board, and {option('--' + given[0])} the simulator:"
            " give only one of them"
        )
    model = model_of(arguments.board, arguments.wiring)
    return InSimulator(model, (arguments.data or usual_data_folder()) / model.id)


def read_file(path: Path) -> bytes:
    """Enough of it to tell whether it is a save."""
    with path.open("rb") as file:
        return file.read(LARGEST + 1)


def keep_replaced(old: bytes, beside: Path) -> None:
    """Give a save that is about to be written over a file of its own, unless it is unused."""
    if not is_unused(old):
        names = (beside.with_name(f"storehouse-replaced-{n}.sav") for n in itertools.count(1))
        kept = next(name for name in names if not os.path.lexists(name))
        write_whole(kept, old)
        print(f"Kept the save that it replaces as {kept}")


def _file_path(name: str) -> Path:
    """A Path forgets the slash that ends a folder's name, so this looks at it first."""
    if name and os.path.basename(name) in ("", ".", ".."):
        example = os.path.join(name, "mine.sav")
        raise argparse.ArgumentTypeError(f"{name} is a folder: name a file, such as {example}")
    return user_path(name)


def _check_has_a_record(data: bytes, place: Place) -> None:
    if survey(data).found:
        return
    advice = f" {UNSEEN}" if isinstance(place, OnBoard) else ""
    if is_unused(data):
        raise UserError(f"nothing has been saved in {place.path} yet.{advice}")
    raise UserError(f"{place.path} is damaged: it holds no game to back up.{advice}")
