"""Repeats a recording as `replay` does, and prints a line after each module that is loaded.

It has the module's name, the step's number, the bytes that the module took, and all those in use.
"""

import gc
import sys

import firmware
import replay

_load = firmware.load
_counted = 0  # bytes, for the modules so far


def _in_use() -> int:
    gc.collect()
    return gc.mem_alloc()  # type: ignore[attr-defined, no-any-return]


def load(name: str, *arguments: object) -> object:
    global _counted
    if name in sys.modules or not name.startswith(("storehouse", "adafruit")):
        return _load(name, *arguments)  # type: ignore[arg-type]
    before = _in_use() - _counted
    module = _load(name, *arguments)  # type: ignore[arg-type]
    after = _in_use()
    cost = after - _counted - before
    _counted += cost
    print(name, replay.number, cost, after)
    return module


firmware.load = load  # type: ignore[assignment]
replay.run()
