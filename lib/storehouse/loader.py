"""Takes code out of the heap, because a board has no room for all of it at once.

The core stays, and one screen is loaded at a time. The core is whatever `main` and `app` import at
the tops of their files. Any other module is loaded by the function that imports it, and its memory
comes back after `unload`, once nothing refers to it.
"""

import gc
import sys

_staying: "set[str]" = set()


def loaded() -> "set[str]":
    return set(sys.modules)


def keep(names: "set[str]") -> None:
    """From now on, these are the modules that stay."""
    global _staying
    _staying = names


def unload() -> None:
    """Forget every other module of the game's, and of the library that it uses."""
    for name in [name for name in sys.modules if name not in _staying]:
        if name.startswith("storehouse.") or name.startswith("adafruit_display_text"):  # noqa: PIE810
            del sys.modules[name]
            dot = name.rfind(".")
            if dot > 0 and name[:dot] in sys.modules:
                setattr(sys.modules[name[:dot]], name[dot + 1 :], None)  # PewPew has no delattr
    gc.collect()  # now, so that the next module takes the last one's place and leaves no gap


def free_heap() -> int:
    gc.collect()
    return gc.mem_free()
