"""The game has CircuitPython run this file, to start again from the last save."""

from storehouse.main import run_after_crash

run_after_crash(2)
