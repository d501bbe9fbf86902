"""Sharing adafruit_display_text with an owner who may have a copy of their own."""

from collections.abc import Mapping
from enum import Enum, auto
from pathlib import PurePosixPath

from . import bytecode, payload
from .names import DISPLAY_TEXT, DISPLAY_TEXT_NEEDED, LICENCE
from .plan import Plan
from .survey import Survey

_AT_THE_TOP = DISPLAY_TEXT.removeprefix("lib/")


class Share(Enum):
    """How much of the library to install, from the most to the least."""

    WHOLE = auto()
    USED = auto()
    NONE = auto()


def choose(
    survey: Survey, plan: Plan, files: Mapping[str, bytes], share: Share
) -> dict[str, bytes]:
    """The library's files to install, out of `files`.

    An owner's copy is never judged, because the game can do without the library.
    """
    drive = survey.drive
    top = drive.folder(_AT_THE_TOP)  # imports look there before lib/
    folder = top + "/" if top else DISPLAY_TEXT
    paths = [name.rpartition(".")[0] for name in files if _is_module(name)]
    paths = [path for path in paths if not (top or _owners(survey, path))]
    if top or any(_owners(survey, folder + each) for each in DISPLAY_TEXT_NEEDED):
        plan.notes.append(f"The drive has its own {folder}, which is left as it is.")
        paths = [path for path in paths if _has_ours(survey, path)]
    elif share is Share.NONE:
        plan.notes.append(f"To save room, {DISPLAY_TEXT} is left out. The game plays without it.")
        paths = []
    elif share is Share.USED:
        plan.notes.append(
            f"To save room, {DISPLAY_TEXT} has only the modules that the game uses."
            " Before you install the whole library, delete that folder."
        )
    chosen = {}
    for path in paths:
        if path + ".mpy" in files and not survey.is_theirs(path + ".mpy"):
            chosen[path + ".mpy"] = files[path + ".mpy"]
        else:  # source hides the owner's bytecode for another CircuitPython, which stays
            chosen[path + ".py"] = payload.files(source=True)[path + ".py"]
    if chosen and (drive.spelt(LICENCE) in survey.library_files() or not drive.has(LICENCE)):
        chosen = {LICENCE: files[LICENCE]} | chosen
    return chosen


def found_before(survey: Survey) -> frozenset[str]:
    """The owner's files that were in the library's folder before any of ours."""
    return survey.manifest.found_in_library if survey.library_files() else _owners_files(survey)


def remove(survey: Survey, plan: Plan) -> None:
    """If the owner has added to the library, it stays, because what they added needs the rest."""
    ours, theirs = survey.library_files(), _owners_files(survey)
    replaced = {_module(name) for name in theirs}
    in_use = [name for name in ours if _module(name) not in replaced]
    if theirs - survey.manifest.found_in_library and any(map(_is_module, in_use)):
        plan.notes.append(f"Left {DISPLAY_TEXT}, because you have added to it.")
        ours = [name for name in ours if name not in in_use]
    plan.last_removals += ours


def _owners_files(survey: Survey) -> frozenset[str]:
    names = filter(survey.is_theirs, survey.drive.files_under(DISPLAY_TEXT))
    found = {name.lower() for name in names} - {LICENCE.lower()}
    return frozenset(name.removeprefix(DISPLAY_TEXT) for name in found)


def _is_module(name: str) -> bool:
    return name.lower().startswith(DISPLAY_TEXT) and name.lower().endswith((".py", ".mpy"))


def _module(name: str) -> str:
    return PurePosixPath(name).stem.lower()


def _has_ours(survey: Survey, path: str) -> bool:
    return survey.is_ours(path + ".py") or survey.is_ours(path + ".mpy")


def _owners(survey: Survey, path: str) -> str | None:
    """The owner's file that the board would load for a module, were ours not there."""
    drive = survey.drive
    source, compiled = drive.file(path + ".py"), drive.file(path + ".mpy")
    if source and survey.is_theirs(source):
        return source
    if not compiled or survey.is_ours(compiled):
        return None
    return None if bytecode.why_unreadable(drive.read(compiled) or b"", drive.release) else compiled
