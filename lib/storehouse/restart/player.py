"""The crash screen has CircuitPython run this file, to start again without the last game."""

from storehouse.main import run_after_crash

run_after_crash(1)
