"""Runs code.py on desktop MicroPython, and hands the running game to a script's `measure`.

micropython -m start BOARD WIDTH HEIGHT SCRIPT [INSTRUMENT], in the drive's folder.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

modules: "Any" = sys.modules


def sleep(_: float) -> None:
    """The game's first rest. A crash rests too, with no `app`."""
    try:
        __import__(sys.argv[4]).measure(modules["storehouse.main"].app)
    except Exception as error:
        sys.print_exception(error)  # type: ignore[attr-defined]
        sys.exit(1)
    sys.exit(0)


__import__("wiring")
del modules["wiring"]
if sys.argv[5:]:
    __import__(sys.argv[5])
__import__("builtins").execfile("/code.py")
