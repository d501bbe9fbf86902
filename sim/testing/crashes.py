"""Tells a crash from an error that the game dealt with, and says what it was."""

import traceback
from collections.abc import Iterable
from pathlib import PurePosixPath

from ..common.errors import UserError

_GAME = PurePosixPath("/lib/storehouse")


class GameCrashed(Exception):
    """The game stopped with an error. The message holds its traceback."""


def first_failure(errors: Iterable[BaseException]) -> Exception | None:
    """What to raise for the errors that the program has printed, if any stopped it."""
    for error in errors:
        if _was_dealt_with(error):
            continue
        if advice := getattr(error, "advice", None):  # a mistake in setting the board up
            cause = getattr(error, "cause", None)
            return UserError(f"{advice} {type(cause).__name__}: {cause}" if cause else advice)
        return GameCrashed("the game crashed\n" + "".join(traceback.format_exception(error)))
    return None


def _was_dealt_with(error: BaseException) -> bool:
    """A traceback starts where it was caught, and only the game's top files catch crashes."""
    assert error.__traceback__
    catcher = PurePosixPath(error.__traceback__.tb_frame.f_code.co_filename)
    return _GAME in catcher.parent.parents
