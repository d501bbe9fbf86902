"""How much of the last save a start restores. After a crash, the player may ask for less."""

from micropython import const

NOTHING = const(0)
PLAYER = const(1)  # all but the game on the table
EVERYTHING = const(2)
