"""Makes the stand-ins into the board that was asked for. `replay` then lets go of this code."""

import builtins
import os
import random
import sys

import displayio
from firmware import Firmware, board, load

vfs = __import__("vfs")

board.board_id = sys.argv[1]
board.display = board.DISPLAY = display = board()
display.width, display.height = int(sys.argv[2]), int(sys.argv[3])
board.listdir, board.stat = os.listdir, os.stat
board.urandom = bytes
board.modules = sys.modules
Firmware.release, Firmware.version = "10.2.1", (10, 2, 1)  # type: ignore[attr-defined]
sys.modules["vectorio"] = displayio
builtins.__import__ = load  # type: ignore[assignment]
# Nothing that catches a MemoryError by name now does, so even one that a retry would survive
# crashes the game.
builtins.MemoryError = StopAsyncIteration  # type: ignore[assignment, misc]
random.seed(1)

vfs.umount("/")
vfs.mount(vfs.VfsPosix("."), "/")
sys.path[:] = ["/", "/lib"]
