"""Storehouse and Double Storehouse solitaire for CircuitPython handhelds."""

__version__ = "1.2.0"
