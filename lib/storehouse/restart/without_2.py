"""The crash screen has CircuitPython run this file, to start again without GAMES[2]'s game."""

from storehouse.main import run_after_crash

run_after_crash(6)
