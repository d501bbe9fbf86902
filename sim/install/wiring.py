"""Plans storehouse_board.py: a ready-made one, the owner's, or none."""

from storehouse.hardware.boards import BOARDS

from ..common.calling import option
from . import hardware
from .drive import Drive
from .names import WIRING
from .plan import Plan
from .survey import Survey

_MODULE = WIRING.removesuffix(".py")


def choose(survey: Survey, plan: Plan, ready_made: bytes | None) -> dict[str, bytes]:
    """The file to install, if any. One from an earlier deploy stays until another is chosen."""
    drive = survey.drive
    present = drive.read(WIRING)
    if survey.is_theirs(WIRING):
        if ready_made and ready_made != present:
            plan.notes.append(
                f"Warning: your own {drive.spelt(WIRING)} is kept, so {option('--wiring')} did"
                " nothing. To use the ready-made one, rename yours and deploy again."
            )
        return {}
    if ready_made and drive.board_id in BOARDS:
        plan.notes.append(
            f"Warning: {BOARDS[drive.board_id].name} has its own screen and buttons, which the game"
            f" will not use until you delete {WIRING}."
        )
    content = ready_made or present
    if content is None and drive.board_id in BOARDS and (misnamed := drive.look_alike(_MODULE)):
        plan.notes.append(f"{_misnamed(misnamed)}, and deploy again.")
    return {WIRING: content} if content else {}


def why_missing(drive: Drive) -> str:
    """For a board that Storehouse does not know, and that has no wiring."""
    if misnamed := drive.look_alike(_MODULE):
        return _misnamed(misnamed)
    ready_made = f", or for a plug-on screen choose one with {option('--wiring', 'NAME')}"
    return (
        f"Storehouse does not know the screen and buttons of {drive.board_id or drive.board_name}:"
        f" the drive needs a {WIRING} to name them. Write one (docs/building.md)"
        + ("" if hardware.lacks_pin(drive, "GP10") else ready_made)
    )


def _misnamed(name: str) -> str:
    return f"The board will not read {name}: rename it to {WIRING}, at the top of the drive"
