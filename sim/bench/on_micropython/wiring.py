"""Puts the stand-ins in the firmware's place. `start` lets go of this code once it has run."""

import builtins
import os
import random
import sys

import displayio
from firmware import Firmware, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MODULES = """
    analogio audiobusio audiocore audioio audiopwmio board cardputer_keyboard digitalio keypad
    microcontroller os storage supervisor time
"""

vfs = __import__("vfs")

# One object is every module, since their names do not clash.
firmware: "Any" = Firmware()
firmware.board_id = sys.argv[1]
firmware.display = firmware.DISPLAY = Firmware()
firmware.display.width, firmware.display.height = int(sys.argv[2]), int(sys.argv[3])
firmware.listdir, firmware.remove, firmware.stat = os.listdir, os.remove, os.stat
firmware.ticks_ms, firmware.urandom = int, bytes
Firmware.release = "10.0.0"  # type: ignore[attr-defined]
builtins.__import__ = load  # type: ignore[assignment]
random.seed(1)

modules: "Any" = sys.modules
modules["vectorio"] = displayio
for name in _MODULES.split():
    modules[name] = firmware

vfs.umount("/")
vfs.mount(vfs.VfsPosix("."), "/")
sys.path[:] = ["/", "/lib"]
