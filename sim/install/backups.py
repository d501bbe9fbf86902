"""Plans the renaming of an owner's file that is in the game's way, and its return."""

from collections.abc import Iterable
from itertools import count

from .drive import Drive
from .manifest import original_name
from .plan import Plan
from .survey import Survey


def set_aside(drive: Drive, plan: Plan, name: str) -> None:
    name = drive.spelt(name)
    names = (f"{name}.bak{number if number > 1 else ''}" for number in count(1))
    plan.backups[name] = next(each for each in names if not drive.has(each))


def give_back(survey: Survey, plan: Plan, names: Iterable[str]) -> None:
    """Under each name, remove our file and restore the owner's latest."""
    latest = survey.latest_backups()
    for name in map(survey.drive.spelt, names):
        backup = latest.get(name.lower())
        if survey.is_ours(name):
            plan.removals.append(name)
        elif survey.drive.has(name):
            if backup:
                plan.notes.append(f"Your {name} stays. An earlier one is {backup}.")
            continue
        if backup:
            plan.restores[original_name(backup)] = backup
