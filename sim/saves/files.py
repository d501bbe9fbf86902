"""Reading any board's ring, a backup or a bare record, and making rings."""

import io
import secrets

from storehouse.hardware.boards import BOARDS, Board
from storehouse.play.session import Session
from storehouse.play.settings import known_settings
from storehouse.saves.record import MAGIC, RECORD_SIZE, encode
from storehouse.saves.recovery import IN_NVM, Recovery, slots_in
from storehouse.saves.restore_level import EVERYTHING
from storehouse.saves.ring import RING, slot_at

from ..common.errors import UserError

NAME = RING.lstrip("/")
LARGEST = 1 << 20  # five times any board's ring

_USUAL_UNIT = 4096

# A computer cannot read nvm, so any file from a board may lack what is there.
UNSEEN = (
    "What is played while the board is plugged into a computer is not in its save file."
    " To get it there, eject the drive, start the board on its battery or a charger,"
    " and plug it in again."
)


def ring_size(board: Board) -> int:
    return slot_at(board.slots, board.erase_unit)


def blank_ring(board: Board) -> bytes:
    return b"\xff" * ring_size(board)


def is_save(data: bytes) -> bool:
    """Whether this was meant as a save, even one that is damaged or has nothing in it yet."""
    slots = slots_in(len(data), _USUAL_UNIT)
    is_blank_ring = 0 not in slots and is_blank(data)
    return len(data) <= LARGEST and (is_blank_ring or _has_magic(data))


def is_unused(data: bytes) -> bool:
    """Whether nothing was ever saved in this. A board makes its ring over old bytes."""
    return is_blank(data) or (_is_whole_ring(data) and not _has_magic(data))


def is_cut_short(data: bytes) -> bool:
    """Whether this is only the start of a ring. Its newest record may be in the missing part."""
    return _has_magic(data) and not (_is_whole_ring(data) or data.startswith(MAGIC))


def survey(data: bytes, nvm: bytes | None = None) -> Recovery:
    record = memoryview(bytearray(RECORD_SIZE))
    return Recovery(io.BytesIO(data), slots_in(len(data), _USUAL_UNIT), nvm, record)


def read_session(data: bytes) -> Session:
    """What a board would resume from this file."""
    if _is_whole_ring(data) and is_unused(data):
        raise UserError(f"nothing has been saved in this file yet. {UNSEEN}")
    if not is_save(data):
        raise UserError("this is not a Storehouse save")
    if is_cut_short(data) or is_blank(data):
        raise UserError("this save is cut short, so its latest game may be missing: copy it again")
    found, session = survey(data), Session(known_settings())
    if found.newer:
        raise UserError("a newer Storehouse made this save: upgrade to read it")
    if found.load(session, EVERYTHING):
        return session
    raise UserError("this save is damaged: it has no game that can be loaded")


def is_blank(data: bytes) -> bool:
    """Whether this is as erased flash is, or empty."""
    return not data.strip(b"\xff")


def as_loaded(data: bytes, nvm: bytes | None, board: Board) -> bytes:
    """The file, or a whole ring with what the board would load if that is in nvm or a cut file."""
    found = survey(data, nvm)
    for at in found.slots:
        if (record := found.read(at)) is not None:
            return _ring_with(bytes(record), board) if at == IN_NVM or is_cut_short(data) else data
    return data


def restored_ring(session: Session, board: Board, replaced: bytes = b"") -> bytes:
    """A ring of one record, with a new stamp and the number of the newest that it replaces.

    From those, a board can tell whether its nvm has play that came after the replaced save.
    """
    record = memoryview(bytearray(RECORD_SIZE))
    length = encode(session, record, survey(replaced).sequence, secrets.token_bytes(4))
    return _ring_with(bytes(record[:length]), board)


def _is_whole_ring(data: bytes) -> bool:
    return len(data) in map(ring_size, BOARDS.values())


def _has_magic(data: bytes) -> bool:
    return any(data.startswith(MAGIC, at) for at in slots_in(len(data), _USUAL_UNIT))


def _ring_with(record: bytes, board: Board) -> bytes:
    return (b"\xff" * slot_at(0, board.erase_unit) + record).ljust(ring_size(board), b"\xff")
