"""Sharing adafruit_display_text with an owner who may have a copy of their own."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from ..common.errors import UserError
from . import bytecode, mpy_file, payload
from .damage import has_blank_sector
from .drive import Drive
from .names import DISPLAY_TEXT, DISPLAY_TEXT_NEEDED, LICENCE
from .payload import Size
from .plan import Plan
from .survey import Survey

_AT_THE_TOP = DISPLAY_TEXT.removeprefix("lib/")
# In every release from 2.18.6 on. Earlier ones use `max_size`, which displayio has lost.
_NAMES = {
    "__init__": {b"LabelBase", b"anchored_position", b"_set_text"},
    "label": {b"Label", b"LabelBase", b"_update_text", b"_set_text"},
}
_OBSOLETE = b"max_size"


def choose(survey: Survey, plan: Plan, files: Mapping[str, bytes], size: Size) -> dict[str, bytes]:
    """The library's files to install, out of `files`.

    Raises UserError if the owner's copy would be imported and could not serve.
    """
    drive = survey.drive
    top = drive.folder(_AT_THE_TOP)  # imports look there before lib/
    folder = top + "/" if top else DISPLAY_TEXT
    theirs = {each: _owners(survey, folder + each) for each in DISPLAY_TEXT_NEEDED}
    for module, name in reversed(theirs.items()):  # in old releases only label has the version
        if name:
            _vet(drive, name, module, folder)
        elif top or (any(theirs.values()) and not _has_ours(survey, folder + module)):
            # Half of one release and half of another may not work together.
            raise _unusable(folder, f"has no usable {module}.py")

    paths = [name.rpartition(".")[0] for name in files if _is_module(name)]
    paths = [path for path in paths if not (top or _owners(survey, path))]
    if any(theirs.values()):
        plan.notes.append(f"The drive has its own {folder}, which is left as it is.")
        paths = [path for path in paths if _has_ours(survey, path)]
    elif size != Size.WHOLE:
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
    if not compiled or survey.is_ours(compiled) or drive.release[0] > bytecode.NEWEST_CIRCUITPYTHON:
        return None
    return compiled if (drive.read(compiled) or b"").startswith(bytecode.HEADER[:2]) else None


def _vet(drive: Drive, name: str, module: str, folder: str) -> None:
    content = drive.read(name) or b""
    try:
        code = content if name.lower().endswith(".mpy") else bytecode.as_written(content, name)
        words = mpy_file.strings(code)
    except bytecode.CompileError:
        words = None
    file = PurePosixPath(name).name
    if words is None or has_blank_sector(content):
        raise _unusable(folder, f"has a damaged {file}")
    if _OBSOLETE in words or not words >= _NAMES[module]:
        version = [each.decode() for each in words if re.fullmatch(rb"\d+\.\d+\.\d+", each)]
        which = f" (version {min(version)})" if version else ""
        raise _unusable(folder, f"has a {file} that is too old or incomplete{which}")


def _unusable(folder: str, fault: str) -> UserError:
    return UserError(
        f"the drive's own {folder} {fault}:"
        " update that library or delete its folder, then deploy again"
    )
