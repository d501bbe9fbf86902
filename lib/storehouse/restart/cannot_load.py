"""code.py runs this when the game's own files will not load, so it uses none of them."""

import time

import board
import displayio

try:
    display = __import__("storehouse_board").display
except Exception:
    display = getattr(board, "DISPLAY", None)
if display:
    display.root_group = displayio.CIRCUITPYTHON_TERMINAL
    display.auto_refresh = True
print(repr(globals()["error"]))  # as the caller caught it
# The console breaks lines in mid-word, and the narrowest has 21 letters.
print("""Storehouse cannot
load its files.
Install it again. If
that fails, get a
newer Storehouse, or
CircuitPython 10.""")
while True:  # ending would free the pin of a backlight
    time.sleep(1)
