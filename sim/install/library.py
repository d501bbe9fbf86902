"""Sharing adafruit_display_text with an owner who may have a copy of their own."""

import re
from collections.abc import Mapping

from ..common.errors import UserError
from . import bytecode, mpy_file
from .damage import is_damaged
from .drive import Drive
from .names import DISPLAY_TEXT, DISPLAY_TEXT_MODULES, LICENCE
from .survey import Survey

_AT_THE_TOP = DISPLAY_TEXT.removeprefix("lib/")
# In every release from 2.18.6 on. Earlier ones use `max_size`, which displayio has lost.
_NEEDED = {
    "__init__": {b"LabelBase", b"anchored_position", b"_set_text"},
    "label": {b"Label", b"LabelBase", b"_update_text", b"_set_text"},
}
_OBSOLETE = b"max_size"


def choose(
    survey: Survey, files: Mapping[str, bytes], sources: Mapping[str, bytes]
) -> tuple[dict[str, bytes], str | None]:
    """The library's files to install, out of `files` or `sources`, and any folder of the owner's.

    Raises UserError if the owner's copy would be imported and could not serve.
    """
    drive = survey.drive
    top = drive.folder(_AT_THE_TOP.rstrip("/"))  # imports look there before lib/
    folder = top + "/" if top else DISPLAY_TEXT
    theirs = {each: _owners(survey, folder + each) for each in DISPLAY_TEXT_MODULES}
    for module, name in reversed(theirs.items()):  # in old releases only label has the version
        if name:
            _vet(drive, name, module, folder)
    chosen = {}
    for path in (DISPLAY_TEXT + module for module, name in theirs.items() if not name):
        if top or (any(theirs.values()) and not _has_ours(survey, path)):
            # Half of one release and half of another may not work together.
            raise _unusable(folder, f"has no usable {path.removeprefix(DISPLAY_TEXT)}.py")
        if path + ".mpy" in files and not survey.is_theirs(path + ".mpy"):
            chosen[path + ".mpy"] = files[path + ".mpy"]
        else:  # source hides the owner's bytecode for another CircuitPython, which stays
            chosen[path + ".py"] = sources[path + ".py"]
    if chosen and (LICENCE in survey.library_files() or not drive.has(LICENCE)):
        chosen = {LICENCE: files[LICENCE]} | chosen
    return chosen, folder if any(theirs.values()) else None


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
    file = name.removeprefix(folder)
    if words is None or is_damaged(content):
        raise _unusable(folder, f"has a damaged {file}")
    if _OBSOLETE in words or not words >= _NEEDED[module]:
        version = [each.decode() for each in words if re.fullmatch(rb"\d+\.\d+\.\d+", each)]
        which = f" (version {min(version)})" if version else ""
        raise _unusable(folder, f"has a {file} that is too old or incomplete{which}")


def _unusable(folder: str, fault: str) -> UserError:
    return UserError(
        f"the drive's own {folder} {fault}:"
        " update that library or delete its folder, then deploy again"
    )
