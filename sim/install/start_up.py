"""Plans who is in charge of a board at power-on: the game, or the owner's program."""

from ..common.calling import option
from . import backups, boot_out
from .names import BOOT_SCRIPTS, LAUNCHER, PROGRAMS, RIVALS, STARTERS
from .plan import Plan
from .survey import Survey


def owner_is_in_charge(survey: Survey) -> bool:
    has_program = any(map(survey.is_theirs, (*BOOT_SCRIPTS, *PROGRAMS)))
    return has_program and not any(map(survey.is_ours, STARTERS))


def take_over(survey: Survey, plan: Plan) -> None:
    drive = survey.drive
    for name in (*RIVALS, *STARTERS):
        if survey.is_theirs(name):
            backups.set_aside(drive, plan, name)
    boot_out.expect(drive, plan, boot_out.silent_output(drive, "boot.py"))
    for name in filter(None, map(drive.file, ("main.py", "main.txt"))):
        plan.notes.append(
            f"Your {name} will no longer run, since code.py comes first."
            f" To keep it in charge, deploy with {option('--beside')}."
        )


def stand_beside(survey: Survey, plan: Plan) -> None:
    step_down(survey, plan)
    if survey.is_theirs(LAUNCHER):
        backups.set_aside(survey.drive, plan, LAUNCHER)
    if any(survey.is_theirs(name) or plan.restored(name) for name in PROGRAMS):
        plan.notes.append("Your program stays in charge. To play: import play_storehouse")
    else:
        plan.notes.append(
            "The drive has no program to start the game: put `import play_storehouse` in a"
            f" code.py, or deploy with {option('--no-beside')}."
        )


def step_down(survey: Survey, plan: Plan) -> None:
    """Give the start-up files back to the owner, with the boot_out.txt that goes with them."""
    drive = survey.drive
    backups.give_back(survey, plan, (*STARTERS, *RIVALS))
    script = next((n for n in BOOT_SCRIPTS if survey.is_theirs(n) or plan.restored(n)), None)
    if script is None:
        boot_out.expect(drive, plan, b"")
    elif plan.restored(script):
        noted = survey.manifest.boot_output
        silent = boot_out.silent_output(drive, script)
        boot_out.expect(drive, plan, silent if noted is None else noted)


def owners_boot_output(survey: Survey) -> bytes | None:
    """What the owner's boot.py printed when it last ran, if that is known."""
    if any(map(survey.is_theirs, BOOT_SCRIPTS)) and not survey.is_ours("boot.py"):
        return boot_out.output(survey.drive)
    return survey.manifest.boot_output
