"""The crash screen has CircuitPython run this file, to start again with a new deal."""

from storehouse.main import run_after_crash

run_after_crash(1)
