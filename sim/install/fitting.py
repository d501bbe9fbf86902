"""Chooses how much to install, by the room on the drive."""

from dataclasses import replace

from storehouse.hardware.boards import BOARDS, unknown_board

from ..common.errors import UserError
from ..saves import blank_ring
from . import space, volumes
from .drive import Drive
from .installing import Choices, make_plan
from .library import Share
from .names import SAVES
from .plan import Plan


def largest_plan(drive: Drive, choices: Choices) -> Plan:
    """The most that fits beside a save file, which is added if there is none.

    Raises UserError if even the least does not fit by itself.
    """
    volume = volumes.measure(drive.path)

    def kilobytes_short(plan: Plan) -> int:
        missing = max(space.needed(drive, volume, plan) - volume.free, 0)
        return -(-missing * volume.cluster // 1024)

    board = BOARDS.get(drive.board_id) or unknown_board(volume.total * volume.cluster)
    has_saves = drive.file(SAVES) and drive.at(SAVES).stat().st_size
    saves = b"" if has_saves else blank_ring(board)  # whatever its size, it is the player's
    for share in Share:
        plan = make_plan(drive, choices, share)
        with_saves = replace(plan, saves=saves)
        if not kilobytes_short(with_saves):
            return with_saves

    advice = " (source takes more room than bytecode)" * choices.source
    if kilobytes := kilobytes_short(plan):
        raise UserError(
            f"{drive.path} has too little space{advice}:"
            f" free another {kilobytes} KB and deploy again"
        )
    plan.notes.append(
        f"Warning: the game fits, but its save file does not fit{advice}:"
        f" free another {kilobytes_short(with_saves)} KB and deploy again."
    )
    return plan
