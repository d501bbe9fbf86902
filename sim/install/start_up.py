"""Plans who is in charge of a board at power-on: the game, or the owner's program."""

from collections.abc import Iterable
from itertools import count

from .drive import Drive
from .names import LAUNCHER, RIVALS, STARTERS
from .plan import Plan
from .survey import Survey

# In the order that `main.c` tries them.
_PROGRAMS = ("code.txt", "code.py", "main.py", "main.txt")


def take_over(survey: Survey, plan: Plan) -> None:
    drive = survey.drive
    for name in filter(None, map(drive.file, (*RIVALS, *STARTERS))):
        if name.lower() in RIVALS or not survey.is_ours(name):
            set_aside(drive, plan, name)
    if survey.is_ours(LAUNCHER):
        plan.removals.append(LAUNCHER)
    for name in filter(None, map(drive.file, _PROGRAMS[2:])):
        plan.notes.append(
            f"Your {name} will no longer run, since code.py comes first."
            " To keep it in charge, deploy with --beside."
        )


def stand_beside(survey: Survey, plan: Plan) -> None:
    drive = survey.drive
    hand_back(survey, plan, (*STARTERS, *RIVALS), edits_too=False)
    if survey.is_theirs(LAUNCHER):
        set_aside(drive, plan, LAUNCHER)
    left = [name for name in _PROGRAMS if drive.file(name) and name not in plan.removals]
    if left or plan.restores.keys() & _PROGRAMS:
        plan.notes.append("Your program stays in charge. To play: import play_storehouse")
    else:
        plan.notes.append(
            "The drive has no program to start the game: put `import play_storehouse` in a"
            " code.py, or deploy with --no-beside."
        )


def hand_back(survey: Survey, plan: Plan, names: Iterable[str], edits_too: bool) -> None:
    """Remove ours and restore the owner's. `edits_too` sets aside ours that have been changed."""
    originals = survey.originals()
    for name in names:
        if survey.is_ours(name):
            plan.removals.append(name)
        elif edits_too and name not in RIVALS and survey.is_edited(name):
            set_aside(survey.drive, plan, name)
        elif survey.drive.has(name):
            if name in originals:
                plan.notes.append(f"Your {name} stays. An earlier one is {originals[name]}.")
            continue
        if name in originals:
            plan.restores[name] = originals[name]


def set_aside(drive: Drive, plan: Plan, name: str) -> None:
    names = (f"{name.lower()}.bak{number if number > 1 else ''}" for number in count(1))
    plan.backups[name] = next(each for each in names if not (drive.has(each) or drive.file(each)))
