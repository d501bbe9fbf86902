"""A handheld with no screen: the real Session, Autosave and Store on the model's flash."""

from . import firmware  # before the game, which imports its stand-ins

# isort: split
import vfs  # type: ignore[import-not-found]

from storehouse.engine.rules import GAMES, SHUFFLE
from storehouse.hardware import flash
from storehouse.hardware.boards import RP2, SAMD51, Board
from storehouse.play.session import Session
from storehouse.play.settings import known_settings
from storehouse.saves.autosave import Autosave
from storehouse.saves.flash_cache import claim_cache
from storehouse.saves.loading import load_save
from storehouse.saves.restore_level import EVERYTHING
from storehouse.saves.ring import slot_at
from storehouse.saves.store import Store

from .chip import Chip, Nvm, Power
from .disk import SECTOR, Disk
from .drive import Drive
from .games import play_on
from .usb import Usb

EXTERNAL = 4096  # the erase unit of a flash chip
INTERNAL = 8192  # and of the flash inside a SAMD51

FRAME = 100  # milliseconds

# What the player can be told.
WARNING = "keep the power on"
UNPLUGGED = "cable unplugged"


class Rig:
    """Starts with a formatted, empty drive, and the game not yet running.

    `told` is all that the player has been told since the power came on, and `warning` says that
    the warning is up.
    """

    def __init__(
        self,
        slots: int = 6,
        unit: int = EXTERNAL,
        kilobytes: int = 490,
        shift: int = 0,
        has_nvm: bool = True,
    ) -> None:
        self.board = Board("Rig", SAMD51, 0, 0, labels="", slots=slots, erase_unit=unit)
        self.board.internal_flash = unit == INTERNAL
        self.board.flash_cache = False
        self.chip = Chip(kilobytes * 1024 + shift * SECTOR, unit)
        self.nvm = Chip(INTERNAL, INTERNAL) if has_nvm else None
        self.power = Power()
        self.sectors = kilobytes * 1024 // SECTOR
        self._shift = shift
        vfs.VfsFat.mkfs(self._new_disk())
        self.power_cycle()

    @staticmethod
    def of(board: Board, kilobytes: int = 490) -> "Rig":
        rig = Rig(board.slots, board.erase_unit, kilobytes)
        rig.board = board
        return rig

    @property
    def slots(self) -> int:
        return self.board.slots

    def power_cycle(self) -> None:
        """Cut the power and bring it back. Raises OSError if the drive no longer mounts."""
        if "/" in [path for _, path in vfs.mount()]:
            vfs.umount("/")
        flash.file = None
        self.power = Power()
        self.usb = Usb()
        self.disk = self._new_disk()
        self.drive = Drive(self.disk, self.usb)
        self.nvm_bytes = Nvm(self.nvm, self.power) if self.nvm else None
        self.told: list[str] = []
        self.warning = False
        flash.nvm = self.nvm_bytes  # type: ignore[assignment]
        firmware.connect(self.disk, self.usb)
        vfs.mount(self.drive, "/")
        flash.release_drive()

    def start(self, restore: int = EVERYTHING) -> bool:
        """Start the game as the board does, and return whether it resumed one."""
        if self.nvm_bytes:
            self.nvm_bytes.spares_blank_bytes = self.board.chip == RP2
        self.store = Store(flash.FlashLayout(self.board))
        if self.board.flash_cache:
            claim_cache(self.store.layout, self._warn)
            self.disk.spare_memory = False  # the heap may grow to take it all
        self.session = Session(known_settings())
        self.autosave = Autosave(self.session, self.store, self._warn)
        self.idle = 0
        resumed = load_save(self.store, self.session, restore)
        if not resumed:
            self.session.deal(GAMES[0], SHUFFLE, 1)
        if self.store.newer or self.store.restored:
            self.autosave.suspend()
        self.autosave.prepare()
        return resumed

    def restart(self) -> bool:
        self.power_cycle()
        return self.start()

    def reload(self) -> bool:
        """What follows a computer's write."""
        self.autosave.close()
        return self.start()

    def wait(self, milliseconds: int, step: int = FRAME) -> None:
        """Let time pass with nothing moving on the table."""
        for _ in range(milliseconds // step):
            self.autosave.tick(step)
            self.idle += step
            self.session.tick(step)
            self.autosave.when_still(self.idle)
            if self.autosave.was_unplugged():
                self.told.append(UNPLUGGED)

    def press(self, moves: bool = True) -> None:
        """Press a button, which plays a move unless it is only for the cursor."""
        self.idle = 0
        self.autosave.when_still(0)
        if moves:
            play_on(self.session)

    def end_game(self) -> None:
        self.session.end_game()
        self.autosave.save_soon()
        self.autosave.tick(0)

    def open_menu(self) -> None:
        self.autosave.menu_opened()
        self.autosave.tick(0)

    def slot_at(self, slot: int) -> int:
        return slot_at(slot, self.board.erase_unit)

    def newest_slot(self) -> int:
        return [self.slot_at(slot) for slot in range(64)].index(self.store.newest_at)

    def sequence(self) -> int:
        return self.store.sequence

    def erases(self) -> int:
        return sum(self.chip.erases)

    def _warn(self, risky: bool) -> None:
        if risky and not self.warning:
            self.told.append(WARNING)
        self.warning = risky

    def _new_disk(self) -> Disk:
        return Disk(self.chip, self.power, self.sectors, self._shift, self.chip.unit == EXTERNAL)
