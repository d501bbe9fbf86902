"""Plans an undeploy."""

from . import manifest, payload, start_up
from .drive import Drive
from .names import GAME, LAUNCHER, RIVALS, SAVES, STARTERS
from .plan import Plan
from .survey import Survey


def make_plan(drive: Drive, saves: bool) -> Plan:
    sources = {n: data for n, data in payload.files(source=True).items() if not n.startswith(GAME)}
    survey = Survey(drive, sources | payload.files() | {LAUNCHER: payload.LAUNCHER_SOURCE})
    plan = Plan()
    game = survey.game_files()
    # The owner's program comes back first and the manifest goes last, so a second try can finish.
    in_charge = bool(game) and not survey.is_beside()
    start_up.hand_back(survey, plan, (*STARTERS, *RIVALS, LAUNCHER), edits_too=in_charge)
    plan.last_removals += [*game, *survey.library_files(), *survey.leftovers()]
    if survey.is_file(SAVES):
        if saves:
            plan.last_removals.append(SAVES)
        else:
            plan.notes.append(f"Your saves stay in {SAVES}: --saves removes them too.")
    if survey.is_file(manifest.PATH):
        plan.last_removals.append(manifest.PATH)
    if survey.manifest.made_lib:
        plan.last_removals.append("lib")
    if not plan.is_empty():
        plan.notes += _left_behind(survey, plan)
    return plan


def _left_behind(survey: Survey, plan: Plan) -> list[str]:
    drive = survey.drive
    files = (path for path in (drive.path / GAME).rglob("[!.]*") if path.is_file())
    inside = sorted(path.relative_to(drive.path).as_posix() for path in files)
    kept = [name for name in inside if name not in plan.last_removals]
    kept += [name for name in survey.backups() if name not in plan.restores.values()]
    notes = [f"Left {name}, which is yours." for name in kept]
    for name in ("code.py", "code.txt", "main.py", "main.txt"):
        if survey.is_theirs(name) and b"play_storehouse" in (drive.read(name) or b""):
            notes.append(f"Your {name} still mentions play_storehouse, which is gone.")
    return notes
