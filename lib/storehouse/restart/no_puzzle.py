"""The crash screen has CircuitPython run this file, to start again without the puzzle."""

from storehouse.main import run_after_crash

run_after_crash(3)
