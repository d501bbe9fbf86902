"""The one table of settings. Each is a byte: the index of its value.

Saves hold them by their place here, so add a setting, or a value, only at the end.
"""

from micropython import const

ASSIST = const(0)
OPEN_STOCK = const(1)
WINNABLE_ONLY = const(2)
TWO_COLOURS = const(3)
ANIMATION = const(4)
VOLUME = const(5)
BRIGHTNESS = const(6)
TABLE_COLOUR = const(7)
CLOCK = const(8)
SWAP_A_AND_B = const(9)

# Values of ASSIST.
NO_ASSIST = const(0)
GUARD = const(1)
QUICK = const(2)


class Setting:
    """`help` is a line for each value, or one for them all."""

    def __init__(
        self, name: str, values: "tuple[str, ...]", default: int, help: "tuple[str, ...]"
    ) -> None:
        self.name = name
        self.values = values
        self.default = default
        self.help = help


_OFF_ON = ("off", "on")

SETTINGS = (
    Setting(
        "Assist",
        ("none", "guard", "quick"),
        GUARD,
        ("No help at all", "Points out missed moves", "Safe moves are automatic"),
    ),
    Setting("Open stock", _OFF_ON, 0, ("Stock stays face down", "Face up, in Storehouse")),
    Setting("Winnable only", _OFF_ON, 0, ("Any deal may come up", "New deals can all be won")),
    Setting("Suit colours", ("4", "2"), 0, ("A colour for each suit", "Red and black")),
    Setting("Animation", _OFF_ON, 1, ("Cards jump into place", "Cards slide into place")),
    Setting("Volume", ("off", "1", "2", "3"), 2, ("Soft blips as you play",)),
    Setting("Brightness", ("1", "2", "3", "4", "5"), 3, ("Lower saves the battery",)),
    Setting("Table", ("green", "blue", "wine", "dark"), 0, ("The colour of the cloth",)),
    Setting("Clock", _OFF_ON, 1, ("Hidden, but it still runs", "Shown on the table")),
    Setting("Swap A and B", _OFF_ON, 0, ("Play and draw as usual", "They change places")),
)


def known_settings(saved: "bytes | memoryview" = b"") -> bytes:
    """Each saved value that this release knows, and the default for the rest."""
    return bytes(
        [
            saved[i] if i < len(saved) and saved[i] < len(setting.values) else setting.default
            for i, setting in enumerate(SETTINGS)
        ]
    )
