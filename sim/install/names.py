"""Where things are on a drive."""

GAME = "lib/storehouse/"
ASSETS = GAME + "assets/"
RESTART = GAME + "restart/"  # scripts that the firmware runs, which it can only do from source
ART = ASSETS + "art/"
DISPLAY_TEXT = "lib/adafruit_display_text/"
DISPLAY_TEXT_NEEDED = ("__init__", "label")  # the modules that the game uses
LICENCE = DISPLAY_TEXT + "LICENSE"

# What CircuitPython runs by itself, in the order of copying.
STARTERS = ("boot.py", "code.py")
# CircuitPython takes these for start-up files too, and prefers code.txt to code.py.
RIVALS = ("boot.txt", "code.txt")
# Of each kind CircuitPython runs the first that it finds, in this order.
BOOT_SCRIPTS = ("boot.py", "boot.txt")
PROGRAMS = ("code.txt", "code.py", "main.py", "main.txt")
BOOT_OUT = "boot_out.txt"
# What starts the game when the owner's program is in charge.
LAUNCHER = "play_storehouse.py"

# The zip's instructions. A plain README.txt could replace the owner's.
README = "README-storehouse.txt"

WIRING = "storehouse_board.py"
SAVES = "storehouse.sav"
# Both exist only while the save file is being made.
FILLER = "storehouse.tmp"
NEW_SAVES = "storehouse.sav.tmp"
