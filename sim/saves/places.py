"""Where `backup` and `restore` find a save: on a board's drive, or in the simulator's folder."""

import os
from pathlib import Path
from typing import Protocol

from storehouse.hardware.boards import BOARDS, Board, unknown_board
from storehouse.saves.ring import RING

from ..common.files import read_whole
from ..install import save_file, volumes, writer
from ..install.drive import Drive
from ..virtual.drive import Drive as VirtualDrive
from ..virtual.models import Model
from .files import NAME, as_loaded


class Place(Protocol):
    board: Board
    path: Path

    def read(self) -> bytes:
        """All of the save that can be seen from here, as a ring. Empty if there is none."""

    def write(self, ring: bytes) -> None: ...


class OnBoard:
    def __init__(self, drive: Drive) -> None:
        volume = volumes.measure(drive.path)
        self.board = BOARDS.get(drive.board_id) or unknown_board(volume.total * volume.cluster)
        self.drive = drive
        self.path = drive.at(NAME)

    def read(self) -> bytes:
        return as_loaded(read_whole(self.path) if self.path.is_file() else b"", None, self.board)

    def write(self, ring: bytes) -> None:
        writer.check_writable(self.path.parent)
        if self.path.is_file() and self.path.stat().st_size == len(ring):
            with self.path.open("r+b") as file:  # in place, it stays in one piece and needs no room
                file.write(ring)
                file.flush()
                os.fsync(file.fileno())
        else:
            save_file.create(self.path.parent, ring)


class InSimulator:
    """It takes the folder's lock for each read and write, so a running simulator refuses it."""

    def __init__(self, model: Model, folder: Path) -> None:
        self.board = BOARDS.get(model.id) or unknown_board(model.drive_size)
        self.path = folder / "CIRCUITPY" / NAME
        self._model = model
        self._folder = folder

    def read(self) -> bytes:
        if not self._folder.exists():
            return b""
        with VirtualDrive(self._model, self._folder) as drive:
            return as_loaded(bytes(drive.files.get(RING, b"")), bytes(drive.nvm), self.board)

    def write(self, ring: bytes) -> None:
        with VirtualDrive(self._model, self._folder) as drive:
            drive.put(RING, ring)
