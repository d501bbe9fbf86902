"""Decides which code stays in the heap, since a board has no room for all of it at once.

The modules named here stay. Any other is loaded by the function that imports it, and forgotten at
the next change of screen. Its memory comes back once no object of its making is left.
"""

import gc
import sys

from micropython import const

# These outlast even a crash. `flash` holds the save file open.
_OUTLASTING = "main loader hardware hardware.flash hardware.startup saves saves.restore_level"

# Whatever one of these imports at the top of its file must be here too. A test checks that.
# Folders stay because they hold no code, and finding one again takes time.
_STAYING = """
    app housekeeping
    assets engine play display screens screens.menus screens.search screens.table
    engine.advice engine.cards engine.deals engine.game engine.hints engine.legal engine.moves
    engine.rules engine.table
    play.attempt play.cursor play.guard play.packing play.session play.statistics
    display.bars display.deck display.panel display.scene display.table_view display.text
    hardware.sound
    saves.autosave saves.record saves.ring saves.store
    screens.context screens.menu screens.navigator screens.routes
"""

# The player keeps coming back to the table, so its code stays too if this many bytes are free
# once the game has started. That changes how long a press takes, and nothing else.
_STAYING_IF_ROOM = "display.slides screens.table.dealer screens.table.table"
_ROOM = const(40_000)

_GAME = "storehouse."
_LIBRARY = "adafruit_display_text"

# A program that started the game may be using the library itself.
_library_is_ours = _LIBRARY not in sys.modules
_has_room: "bool | None" = None


def unload_unused() -> None:
    """Call when one screen has gone, and before the next is made."""
    global _has_room
    _unload_all_but(_OUTLASTING, _STAYING, _STAYING_IF_ROOM if _has_room else "")
    if not _has_room:
        gc.collect()  # so that the next screen takes the last one's place, and leaves no gaps
    if _has_room is None:
        _has_room = gc.mem_free() >= _ROOM


def unload_game() -> None:
    """Give the heap back, for the crash screen or for the program that started the game."""
    _unload_all_but(_OUTLASTING)
    gc.collect()


def free_heap() -> int:
    gc.collect()
    return gc.mem_free()


def _unload_all_but(*lists: str) -> None:
    kept = " ".join(lists).split()
    for name in list(sys.modules):
        if name.startswith(_LIBRARY) and _library_is_ours:
            del sys.modules[name]
        elif name.startswith(_GAME) and name[len(_GAME) :] not in kept:
            del sys.modules[name]
            folder, module = name.rsplit(".", 1)
            if folder in sys.modules:
                setattr(sys.modules[folder], module, None)  # PewPew has no delattr
