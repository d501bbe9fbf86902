"""Reading any board's ring, a backup or a bare record, and making rings."""

import io
import secrets

from storehouse.hardware.boards import Board
from storehouse.play.session import Session
from storehouse.play.settings import known_settings
from storehouse.saves.record import MAGIC, RECORD_SIZE, encode
from storehouse.saves.recovery import IN_NVM, Recovery, slots_in
from storehouse.saves.ring import RING, slot_at

from ..common.errors import UserError

NAME = RING.lstrip("/")
LARGEST = 1 << 20  # five times any board's ring

_USUAL_UNIT = 4096


def ring_size(board: Board) -> int:
    return slot_at(board.slots, board.erase_unit)


def blank_ring(board: Board) -> bytes:
    return b"\xff" * ring_size(board)


def is_save(data: bytes) -> bool:
    """Whether this was meant as a save, even one that is damaged or has nothing in it yet."""
    slots = slots_in(len(data), _USUAL_UNIT)
    is_blank_ring = 0 not in slots and is_blank(data)
    return len(data) <= LARGEST and (is_blank_ring or _has_magic(data))


def survey(data: bytes, nvm: bytes | None = None) -> Recovery:
    record = memoryview(bytearray(RECORD_SIZE))
    return Recovery(io.BytesIO(data), slots_in(len(data), _USUAL_UNIT), nvm, record)


def read_session(data: bytes) -> Session:
    """What a board would resume from this file."""
    if not is_save(data):
        raise UserError("this is not a Storehouse save")
    found, session = survey(data), Session(known_settings())
    if found.newer:
        raise UserError("a newer Storehouse made this save: upgrade to read it")
    if found.load(session, True):
        return session
    if _has_magic(data):
        raise UserError("this save is damaged: it has no game that can be loaded")
    raise UserError("nothing has been saved in this file yet")


def is_blank(data: bytes) -> bool:
    """Whether this is as erased flash is, or empty."""
    return not data.strip(b"\xff")


def with_nvm(data: bytes, nvm: bytes, board: Board) -> bytes:
    """The ring, or if the board would load nvm's record instead, a ring that holds that."""
    found = survey(data, nvm)
    for at in found.slots:
        if (record := found.read(at)) is not None:
            return _ring_with(bytes(record), board) if at == IN_NVM else data
    return data


def restored_ring(session: Session, board: Board) -> bytes:
    """A ring whose one record has a new stamp, and so is loaded whatever nvm holds."""
    record = memoryview(bytearray(RECORD_SIZE))
    length = encode(session, record, 1, secrets.token_bytes(4))
    return _ring_with(bytes(record[:length]), board)


def _has_magic(data: bytes) -> bool:
    return any(data.startswith(MAGIC, at) for at in slots_in(len(data), _USUAL_UNIT))


def _ring_with(record: bytes, board: Board) -> bytes:
    return (b"\xff" * slot_at(0, board.erase_unit) + record).ljust(ring_size(board), b"\xff")
