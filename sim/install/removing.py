"""Plans an undeploy."""

import re

from ..common.calling import option
from . import backups, bytecode, library, manifest, payload, start_up
from .drive import Drive
from .names import BOOT_SCRIPTS, DISPLAY_TEXT, GAME, LAUNCHER, PROGRAMS, README, SAVES, WIRING
from .plan import Plan
from .survey import Survey


def make_plan(drive: Drive, saves: bool) -> Plan:
    survey = Survey(drive, payload.files(drive.board_id, source=not bytecode.has_compiler()))
    plan = Plan()
    # The owner's files come back first and the manifest goes last, so a second try can finish.
    start_up.step_down(survey, plan)
    in_game = [name for name in survey.latest_backups() if name.startswith(GAME)]
    backups.give_back(survey, plan, (LAUNCHER, WIRING, README, *in_game))
    plan.last_removals += [name for name in survey.game_files() if name not in plan.removals]
    library.remove(survey, plan)
    plan.last_removals += survey.leftovers()
    if survey.is_file(SAVES):
        if saves:
            plan.last_removals.append(SAVES)
        else:
            plan.notes.append(f"Your saves stay in {SAVES}: {option('--saves')} removes them too.")
    if survey.is_file(manifest.PATH):
        plan.last_removals.append(drive.spelt(manifest.PATH))
    if survey.manifest.made_lib:
        plan.last_removals.append("lib")
    if plan.removals or plan.restores or plan.last_removals:
        plan.notes += _left_behind(survey, plan) + _broken_imports(survey, plan)
    else:
        plan.boot_out = b""  # the game was never here
    return plan


def _left_behind(survey: Survey, plan: Plan) -> list[str]:
    handled = {*plan.removals, *plan.last_removals, *plan.restores.values()}
    present = {*survey.drive.files_under(GAME), *map(survey.drive.spelt, survey.backups())}
    return [f"Left {name}, which is yours." for name in sorted(present - handled)]


def _broken_imports(survey: Survey, plan: Plan) -> list[str]:
    """Points out each program of the owner's that names something which is being removed."""
    gone = "play_storehouse|storehouse"
    library_files = set(survey.drive.files_under(DISPLAY_TEXT))
    if library_files and library_files.issubset(plan.last_removals):
        gone += "|adafruit_display_text"
    notes = []
    for name in (*BOOT_SCRIPTS, *PROGRAMS):
        file = name if survey.is_theirs(name) else plan.restored(name)
        text = (file and survey.drive.read(file) or b"").decode(errors="replace")
        if found := re.search(rf"(?:from|import) +({gone})\b", text):
            notes.append(f"Your {name} still mentions {found[1]}, which is gone.")
    return notes
