"""Sharing lib/adafruit_display_text with an owner who may have a copy of their own."""

from collections.abc import Mapping

from ..common.errors import UserError
from .drive import Drive
from .manifest import Manifest
from .payload import DISPLAY_TEXT, DISPLAY_TEXT_MODULES

_MPY_HEADER = b"C\x06"  # CircuitPython 9 and 10


def unwanted(drive: Drive, files: Mapping[str, bytes], installed: Manifest) -> set[str]:
    """The library's files in `files` that must not be installed, as the owner's take their place.

    A .mpy for another version does not count: our .py hides it, and it stays as it is.
    """
    ours = {name for name in files if name.startswith(DISPLAY_TEXT)}
    theirs = set()
    for name in ours:
        found = drive.read(name)
        if found is not None and not installed.owns(found, files[name]):
            theirs.add(name)
    modules = [f"{DISPLAY_TEXT}{module}.py" for module in DISPLAY_TEXT_MODULES]
    for name in modules:
        if (drive.read(name.removesuffix(".py") + ".mpy") or b"").startswith(_MPY_HEADER):
            theirs.add(name)
    if theirs.issuperset(modules):
        return ours
    missing = [name for name in modules if name not in theirs and not drive.has(name)]
    if missing and theirs.intersection(modules):
        # Half of one release and half of another may not work together.
        raise UserError(
            f"the drive's own {DISPLAY_TEXT} has no usable {missing[0].removeprefix(DISPLAY_TEXT)}:"
            " update that library or delete its folder, then deploy again"
        )
    return theirs
