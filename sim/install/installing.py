"""Plans a deploy."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from storehouse.hardware.boards import BOARDS

from . import backups, library, manifest, obstacles, payload, start_up, wiring
from .drive import Drive
from .library import Share
from .manifest import Manifest, digest, is_known_by_name
from .names import DISPLAY_TEXT, FILLER, GAME, LAUNCHER, NEW_SAVES, README, SAVES, STARTERS, WIRING
from .plan import Plan
from .survey import Survey


@dataclass(frozen=True)
class Choices:
    source: bool = False
    beside: bool | None = None  # None does as the last deploy did
    wiring: bytes | None = None  # a ready-made storehouse_board.py


def make_plan(drive: Drive, choices: Choices, share: Share = Share.WHOLE) -> Plan:
    """Raises UserError if the game could not start."""
    wired = bool(choices.wiring or drive.file(WIRING))
    files = payload.files(drive.board_id, choices.source, share is Share.WHOLE, wired)
    survey = Survey(drive, files | {WIRING: choices.wiring or b""})
    beside = survey.is_beside() if choices.beside is None else choices.beside

    plan = Plan()
    wanted = library.choose(survey, plan, files, share)
    wanted |= {name: data for name, data in files.items() if name.startswith(GAME)}
    wanted |= wiring.choose(survey, plan, choices.wiring)
    can_start = wired or drive.board_id in BOARDS
    takes_over = not beside and (can_start or not start_up.owner_is_in_charge(survey))
    if beside:
        wanted[LAUNCHER] = payload.LAUNCHER_SOURCE
    elif takes_over:
        wanted |= {name: files[name] for name in STARTERS}
    obstacles.check_places(drive, (manifest.PATH, manifest.DRAFT, SAVES, FILLER, NEW_SAVES))
    obstacles.check_places(drive, wanted)

    if beside:
        start_up.stand_beside(survey, plan)
    else:
        plan.removals += filter(survey.is_ours, [LAUNCHER])
        if takes_over:
            start_up.take_over(survey, plan)
    if not can_start:
        stays = "" if takes_over else " Until then, your own program stays in charge."
        plan.warnings.append(
            f"The game cannot start yet. {wiring.why_missing(drive)}, and deploy again.{stays}"
        )
    for name in filter(survey.is_theirs, _names_the_game_needs(wanted)):
        backups.set_aside(drive, plan, name)
    plan.removals += _stale(survey, wanted)
    obstacles.check_start(drive, plan, wanted)

    plan.writes = _files_to_write(drive, wanted)
    record = _manifest(survey, plan, wanted, beside)
    if replace(record, digests=record.digests | survey.manifest.digests) != survey.manifest:
        plan.writes = {manifest.PATH: record.encode()} | plan.writes
    return plan


def _files_to_write(drive: Drive, wanted: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those that differ. The game's files that shrink go first, to make room for the others."""
    shrinking, others = {}, {}
    for name, new in wanted.items():
        old = drive.read(name)
        if name.startswith(GAME) and len(new) < len(old or b""):
            shrinking[name] = new
        elif new != old:
            others[name] = new
    return shrinking | others


def _names_the_game_needs(wanted: Mapping[str, bytes]) -> Iterator[str]:
    """Its own files' names, and those which an import would find first or as well."""
    game = [name for name in wanted if name.startswith(GAME)]
    yield from game
    yield from (name.removesuffix("mpy") + "py" for name in game if name.endswith(".mpy"))
    for package in sorted({each for name in game for each in PurePosixPath(name).parents[:-2]}):
        inits = (f"{package}/__init__.py", f"{package}/__init__.mpy")
        if wanted.keys().isdisjoint(inits):
            yield from inits


def _stale(survey: Survey, wanted: Mapping[str, bytes]) -> list[str]:
    drive = survey.drive
    kept = {name.lower() for name in wanted}
    ours = [*survey.game_files(), *survey.library_files(), *survey.leftovers()]
    ours += filter(survey.is_ours, [README])
    stale = [name for name in ours if name.lower() not in kept]
    # A folder that is left with nothing in it would still hide a module.
    for name in wanted:
        folder = drive.folder(str(PurePosixPath(name).with_suffix("")))
        if folder and name.startswith((GAME, DISPLAY_TEXT)) and drive.holds(folder):
            inside = (drive.path / folder).rglob("*")
            if all(path.relative_to(drive.path).as_posix() in stale for path in inside):
                stale.append(folder)
    return stale


def _manifest(survey: Survey, plan: Plan, wanted: Mapping[str, bytes], beside: bool) -> Manifest:
    new = Manifest.of(wanted)
    # It is written first, so it must own the old files too in case the copy stops half way.
    replaced = (name for name in wanted if not is_known_by_name(name) and survey.is_ours(name))
    old = {digest(survey.drive.read(name) or b"") for name in replaced}
    return replace(
        new,
        digests=new.digests | old,
        # For the same reason, one that is about to be restored is still a backup.
        backups=(*survey.backups(), *plan.backups.values()),
        found_in_library=library.found_before(survey),
        boot_output=start_up.owners_boot_output(survey),
        deployed=True,
        beside=beside,
        made_lib=survey.manifest.made_lib or not survey.drive.has("lib"),
    )
