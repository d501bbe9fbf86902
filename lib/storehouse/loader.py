"""Decides which code stays in the heap, since a board has no room for all of it at once.

The modules named here stay. Any other is loaded by the function that imports it, and forgotten at
the next change of screen. Its memory comes back once no object of its making is left.
"""

import gc
import sys

# Each list is one string, because that takes the least heap. Every name has a space either side.

# These outlast even a crash. `flash` holds the save file open.
_OUTLASTING = " main loader hardware hardware.flash hardware.startup saves saves.restore_level "

# Whatever one of these imports at the top of its file must be here too. A test checks that.
# Folders stay because they hold no code, and finding one again takes time.
_STAYING = (
    " app housekeeping"
    " engine play display screens screens.menus screens.search screens.table"
    " engine.advice engine.cards engine.deals engine.game engine.hints engine.legal engine.moves"
    " engine.rules engine.table"
    " play.attempt play.cursor play.guard play.session play.statistics"
    " display.bars display.deck display.panel display.scene display.table_view display.text"
    " hardware.sound saves.autosave saves.store"
    " screens.context screens.navigator screens.routes "
)

# The table, menus and saving are wanted again and again, so they stay too if a third of the heap is
# free once the save is read. That changes how long a press takes, and nothing else.
_STAYING_IF_ROOM = (
    " display.slides screens.table.dealer screens.table.table screens.menu"
    " play.packing saves.record saves.ring saves.storage "
)

# Start-up needs these more than once.
_STAYING_AT_START_UP = " display.geometry display.sheets" + _STAYING_IF_ROOM

_GAME = "storehouse."
_LIBRARY = "adafruit_display_text"

# A program that started the game may be using the library itself.
_library_is_ours = _LIBRARY not in sys.modules
_also_staying = _STAYING_AT_START_UP


def finish_start_up() -> None:
    """Forget the code that read the save and built the table, and see how much room is left."""
    global _also_staying
    _also_staying = _STAYING_IF_ROOM
    unload_unused()
    if 2 * free_heap() <= gc.mem_alloc():
        _also_staying = ""


def unload_unused() -> None:
    """Call when one job is done, such as a screen, and before the next is loaded."""
    _unload_all_but(_STAYING, _also_staying)
    if not _also_staying:
        gc.collect()  # so that the next job takes the last one's place, and leaves no gaps


def unload_game() -> None:
    """Give the heap back, for the crash screen or for the program that started the game."""
    _unload_all_but(_STAYING, "")  # first, because a full heap has no room to list every module
    _unload_all_but("", "")
    gc.collect()


def free_heap() -> int:
    gc.collect()
    return gc.mem_free()


def _unload_all_but(kept: str, also_kept: str) -> None:
    def can_go(name: str) -> bool:
        if not name.startswith(_GAME):
            return _library_is_ours and name.startswith(_LIBRARY)
        word = " " + name[len(_GAME) :] + " "
        return not (word in _OUTLASTING or word in kept or word in also_kept)

    for name in [name for name in sys.modules if can_go(name)]:
        del sys.modules[name]
        dot = name.rfind(".")
        if dot > 0 and name[:dot] in sys.modules:
            setattr(sys.modules[name[:dot]], name[dot + 1 :], None)  # PewPew has no delattr
