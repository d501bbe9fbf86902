"""Tells a crash from an error that the game dealt with, and says what it was."""

import re
import traceback
from collections.abc import Iterable
from pathlib import PurePosixPath

from ..common.errors import UserError
from ..install.built_in import MODULES
from ..wirings import renamed

_GAME = PurePosixPath("/lib/storehouse")
# How Python says that a module, or one of the simulator's stand-ins, lacks a name.
_LACKS = (
    r"module '(?P<module>\w+)' has no attribute '(?P<name>\w+)'",
    r"cannot import name '(?P<name>\w+)' from '(?P<module>\w+)'",
    r"no module named '(?P<module>\w+)'(?P<name>)",
    r"'types.SimpleNamespace' object has no attribute '(?P<name>\w+)'(?P<module>)",
)


class GameCrashed(Exception):
    """The game stopped with an error. The message holds its traceback."""


def first_failure(errors: Iterable[BaseException]) -> Exception | None:
    """What to raise for the errors that the program has printed, if any stopped it."""
    for error in errors:
        if _was_dealt_with(error):
            continue
        if advice := getattr(error, "advice", None):  # a mistake in setting the board up
            cause = getattr(error, "cause", None)
            return UserError(_explain(advice, cause) if cause else advice)
        return GameCrashed("the game crashed\n" + "".join(traceback.format_exception(error)))
    return None


def _explain(advice: str, cause: BaseException) -> str:
    """The game blames the owner for any error, but the simulator may be what is lacking."""
    for lack in filter(None, (re.match(each, str(cause)) for each in _LACKS)):
        module, name = lack["module"], lack["name"]
        if module == "displayio" and name in renamed.NAMES:
            return f"Please mend storehouse_board.py: {renamed.advice(name)}"
        if not module or module in MODULES - {"board"}:
            return (
                f"storehouse_board.py needs {'.'.join(filter(None, (module, name)))}, which the"
                " simulator does not have: if CircuitPython has it, deploy the game to try it on"
                " the board"
            )
    return f"{advice} {type(cause).__name__}: {cause}"


def _was_dealt_with(error: BaseException) -> bool:
    """A traceback starts where it was caught, and only the game's top files catch crashes."""
    assert error.__traceback__
    catcher = PurePosixPath(error.__traceback__.tb_frame.f_code.co_filename)
    return _GAME in catcher.parent.parents
