"""Keeps a terminal from obeying the control characters in a file's name or in its text."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

# All of them but the newline, and the marks that reorder a line for right-to-left writing.
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class _Escaping:
    """A stream that writes each control character as Python spells it."""

    def __init__(self, stream: TextIO) -> None:
        self.unescaped = stream

    def write(self, text: str) -> int:
        self.unescaped.write(_CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unescaped, name)


@contextmanager
def controls_escaped() -> Iterator[None]:
    """For all that is printed inside this, on either stream."""
    output, errors = (cast(TextIO, _Escaping(stream)) for stream in (sys.stdout, sys.stderr))
    with redirect_stdout(output), redirect_stderr(errors):
        yield


def unescaped(stream: TextIO) -> TextIO:
    """For a progress bar, which has to move the cursor and shows nobody's text."""
    return getattr(stream, "unescaped", stream)
