"""Where things are on a drive."""

GAME = "lib/storehouse/"
ASSETS = GAME + "assets/"
ART = ASSETS + "art/"
DISPLAY_TEXT = "lib/adafruit_display_text/"
DISPLAY_TEXT_MODULES = ("__init__", "label")
LICENCE = DISPLAY_TEXT + "LICENSE"

# What CircuitPython runs by itself, in the order of copying.
STARTERS = ("boot.py", "code.py")
# CircuitPython takes these for start-up files too, and prefers code.txt to code.py.
RIVALS = ("boot.txt", "code.txt")
# What starts the game when the owner's program is in charge.
LAUNCHER = "play_storehouse.py"

WIRING = "storehouse_board.py"
SAVES = "storehouse.sav"
# Both exist only while the save file is being made.
FILLER = "storehouse.tmp"
NEW_SAVES = "storehouse.sav.tmp"
