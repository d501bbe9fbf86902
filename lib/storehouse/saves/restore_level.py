"""How much of the last save a start restores. After a crash, the player may ask for less."""

from micropython import const

NOTHING = const(0)
PLAYER = const(1)  # all but the game that was on the table at the last save
EVERYTHING = const(2)
# The game that crashed may have been taken up since the last save, so these name it.
WITHOUT_PUZZLE = const(3)
WITHOUT_GAME = const(4)  # plus its place in GAMES
