"""Plans a deploy."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from . import library, manifest, obstacles, payload, start_up
from .drive import Drive
from .manifest import Manifest, digest
from .names import DISPLAY_TEXT, FILLER, GAME, LAUNCHER, NEW_SAVES, SAVES, STARTERS
from .plan import Plan
from .survey import Survey


def make_plan(drive: Drive, board: str | None, source: bool, beside: bool | None) -> Plan:
    """`beside=None` does as the last deploy did. Raises UserError if the game could not start."""
    files, sources = payload.files(board, source), payload.files(board, source=True)
    launcher = {LAUNCHER: payload.LAUNCHER_SOURCE}
    shared = {name: data for name, data in sources.items() if not name.startswith(GAME)}
    survey = Survey(drive, shared | files | launcher)
    if beside is None:
        beside = survey.is_beside()

    plan = Plan()
    wanted, owners_library = library.choose(survey, files, sources)
    if owners_library:
        plan.notes.append(f"The drive has its own {owners_library}, which is left as it is.")
    wanted |= {name: data for name, data in files.items() if name.startswith(GAME)}
    wanted |= launcher if beside else {name: files[name] for name in STARTERS}
    obstacles.check_places(drive, (manifest.PATH, manifest.DRAFT, SAVES, FILLER, NEW_SAVES))
    obstacles.check_places(drive, wanted)

    (start_up.stand_beside if beside else start_up.take_over)(survey, plan)
    plan.removals += _stale(survey, wanted)
    obstacles.check_imports(drive, wanted, plan.removals, payload.imports())
    obstacles.check_settings(drive)

    plan.writes = {name: data for name, data in wanted.items() if drive.read(name) != data}
    record = _manifest(survey, plan, wanted, beside)
    if replace(record, digests=record.digests | survey.manifest.digests) != survey.manifest:
        plan.writes = {manifest.PATH: record.encode()} | plan.writes
    return plan


def _stale(survey: Survey, wanted: Mapping[str, bytes]) -> list[str]:
    kept = {name.lower() for name in (manifest.PATH, *wanted)}  # FAT ignores case
    ours = [*survey.game_files(), *survey.library_files(), *survey.leftovers()]
    stale = list({name.lower(): name for name in ours if name.lower() not in kept}.values())
    # A folder that is left with nothing in it would still hide a module.
    for name in wanted:
        folder = survey.drive.folder(str(PurePosixPath(name).with_suffix("")))
        if folder and name.startswith((GAME, DISPLAY_TEXT)) and survey.drive.holds(folder):
            inside = (survey.drive.path / folder).rglob("*")
            if all(path.relative_to(survey.drive.path).as_posix() in stale for path in inside):
                stale.append(folder)
    return stale


def _manifest(survey: Survey, plan: Plan, wanted: Mapping[str, bytes], beside: bool) -> Manifest:
    new = Manifest.of(wanted)
    # It is written first, so it must own the old files too in case the copy stops half way.
    old = {digest(survey.drive.read(n) or b"") for n in new.shared_files if survey.is_ours(n)}
    backups = [*survey.backups(), *plan.backups.values()]
    # For the same reason, one that is about to be restored is still a backup.
    return replace(
        new,
        digests=new.digests | old,
        backups=tuple(backups),
        deployed=True,
        beside=beside,
        made_lib=survey.manifest.made_lib or not survey.drive.has("lib"),
    )
