"""Plans boot_out.txt as the firmware would write it, so that the firmware leaves it alone.

At each reset CircuitPython works out this file, and rewrites it if the drive's differs (`main.c`).
That erases the FAT and the top directory, so a power cut just then can lose the whole drive. The
file is some lines about the board and then, if there is a boot.py, a title and what it printed.
"""

import re

from .drive import Drive
from .names import BOOT_OUT
from .plan import Plan

_TITLE = re.compile(rb"^boot\.(?:py|txt)( .*\n)", re.MULTILINE)
_ENGLISH = b" output:\r\n"


def output(drive: Drive) -> bytes:
    """The title and all that follows it. Empty if no boot.py ran at the last reset."""
    text = drive.read(BOOT_OUT) or b""
    title = _TITLE.search(text)
    return text[title.start() :] if title else b""


def silent_output(drive: Drive, script: str) -> bytes:
    """What a script that prints nothing leaves. Only an old title shows the firmware's language."""
    title = _TITLE.match(output(drive))
    return script.encode() + (title[1] if title else _ENGLISH)


def expect(drive: Drive, plan: Plan, new_output: bytes) -> None:
    text = drive.read(BOOT_OUT) or b""
    about_board = text.removesuffix(output(drive))
    # Every line that the firmware writes has an end, so any other file will be rewritten anyway.
    if about_board.endswith(b"\n") and about_board + new_output != text:
        plan.boot_out = about_board + new_output
