"""What a board knows about its saves: how they are laid out, and where the newest one is."""

from micropython import const

from storehouse.saves.record import RECORD_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.hardware.flash import FlashLayout

# The state of the drive, or of nvm, as the last write found it.
WORKING = const(0)
REFUSED = const(1)  # a computer has the drive, or was unplugged without an Eject
FAILED = const(2)  # the drive is full, read-only or worn out, or nvm raised an error
UNUSABLE = const(3)  # there is no nvm, or it is worn out


class Store:
    """`storage` reads and writes the saves, and keeps this up to date."""

    def __init__(self, layout: "FlashLayout") -> None:
        # Made now, because a heap that is nearly full may never have a gap this wide again.
        self.buffer = memoryview(bytearray(RECORD_SIZE))
        self.layout = layout
        self.drive = REFUSED  # until it is known to have a ring
        self.nvm = UNUSABLE
        self.found = False  # there was a save at the start
        self.newer = False  # and a later release had made it
        self.restored = False  # a restore would replace play that only nvm holds
        self.newest_at = -1  # where the ring's newest good record is
        # While the newest record is nvm's and is still in the buffer: how many bytes nvm has used.
        self.nvm_used = 0
        self.sequence = 0
        self.stamp = b""
