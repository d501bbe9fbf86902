"""When to save. Flash wears out, so that depends on where the save would go."""

from micropython import const

import storehouse.hardware.flash as flash
from storehouse.saves.storage import save_to_drive, save_to_nvm
from storehouse.saves.store import FAILED, REFUSED, WORKING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.play.session import Session
    from storehouse.saves.store import Store

# Where the next save would go.
NOWHERE = const(0)
DRIVE = const(1)
NVM = const(2)

_RETRY = const(1_000)  # milliseconds, as are all the times here
_CABLE_GONE = const(500)  # a computer also drops the line for a moment as it connects


class Policy:
    """Save once the player has been idle for `idle`, or a change has waited for `longest`."""

    def __init__(self, idle: int, longest: int, at_menu: bool = False) -> None:
        self.idle = idle
        self.longest = longest
        self.at_menu = at_menu  # and when the menu is opened


# A flash chip of its own can take a save at every pause. 1.2 s is above a press a second.
FLASH_CHIP = Policy(idle=1_200, longest=25_000)
# Flash inside the microcontroller wears out ten times as soon.
INTERNAL_FLASH = Policy(idle=60_000, longest=180_000, at_menu=True)
# Every save to nvm erases the same place. A SAMD51's is rated for a tenth as many erases.
STURDY_NVM = Policy(idle=60_000, longest=30_000)
FRAIL_NVM = Policy(idle=60_000, longest=170_000)


class Autosave:
    """Saves a session in a store. Call `tick` at every step, and `when_still` between moves."""

    def __init__(self, session: "Session", store: "Store", warn: "Callable[[bool], None]") -> None:
        self.suspended = False
        self.due = False  # the next tick will save
        self._session = session
        self._store = store
        self._warn = warn
        self._drive_policy = INTERNAL_FLASH if store.layout.internal_flash else FLASH_CHIP
        self._nvm_policy = FRAIL_NVM if store.layout.nvm_erases < 100_000 else STURDY_NVM
        self._due_for_nvm = False
        self._nvm_ahead = 0  # how far ahead of their schedule nvm's erases are
        self._unsaved_for = 0
        self._retry_in = 0
        self._cable_gone_in = 0
        self._unplugged = False

    def suspend(self) -> None:
        """Write nothing until `resume`, because the player has a question to answer first."""
        self.suspended = True

    def resume(self) -> None:
        self.suspended = False
        self._session.mark_unsaved()
        self.save_soon()

    def prepare(self) -> None:
        """Make the save file now if there is none, and not in the middle of play."""
        if self._store.drive != WORKING:
            self._write(use_nvm=False)

    def place(self) -> int:
        """Where the next save would go."""
        if not self.suspended and self._store.drive == WORKING:
            return DRIVE
        return NVM if not self.suspended and self._store.nvm == WORKING else NOWHERE

    def at_risk(self) -> bool:
        """Whether there is a change that a short pause would not save."""
        return self._session.unsaved and (self.suspended or self._policy() is not FLASH_CHIP)

    def was_unplugged(self) -> bool:
        """True once after a cable is pulled with no Eject. The drive is refused until a restart."""
        unplugged, self._unplugged = self._unplugged, False
        return unplugged

    def tick(self, elapsed: int) -> None:
        self._retry_in = max(self._retry_in - elapsed, 0)
        self._nvm_ahead = max(self._nvm_ahead - elapsed, 0)
        waited = min(self._unsaved_for + elapsed, INTERNAL_FLASH.longest)
        self._unsaved_for = waited if self._session.unsaved else 0
        self._watch_cable(elapsed)
        if self.due:
            use_nvm = self._due_for_nvm and self._nvm_can_spare_an_erase()
            self.due = self._due_for_nvm = False
            self.save(use_nvm)

    def when_still(self, idle: int) -> None:
        """`idle` is the time since the last press."""
        if self._session.unsaved and not self._retry_in:
            policy, on_drive = self._policy(), self.place() == DRIVE
            if self._unsaved_for >= policy.longest:
                self.save(use_nvm=not on_drive)
            elif idle >= policy.idle:
                self.save(use_nvm=not on_drive and self._nvm_can_spare_an_erase())

    def menu_opened(self) -> None:
        self.due |= self._drive_policy.at_menu

    def save_soon(self) -> None:
        """Save at the next tick, by when the screen that the player is waiting for is drawn."""
        self.due = self._due_for_nvm = True

    def save(self, use_nvm: bool = True) -> bool:
        """Save any change now, and return whether all is saved. nvm is only the second choice."""
        if self._session.unsaved:
            self._write(use_nvm)
        return not self._session.unsaved

    def close(self) -> None:
        """Save, and let go of the drive."""
        self.save()
        flash.close()

    def _policy(self) -> Policy:
        return self._drive_policy if self.place() == DRIVE else self._nvm_policy

    def _watch_cable(self, elapsed: int) -> None:
        if flash.connected():
            self._cable_gone_in = _CABLE_GONE
            self._store.drive = REFUSED  # even if it had failed, because the computer may make room
            self._unplugged = False
        elif self._cable_gone_in and not self.suspended:
            self._cable_gone_in = max(self._cable_gone_in - elapsed, 0)
            # Here and not when still, because a search may run on for many seconds.
            if not self._cable_gone_in:
                self._write(use_nvm=True)
                self._unplugged = self._store.drive == REFUSED

    def _write(self, use_nvm: bool) -> None:
        if self.suspended:
            return
        try:
            if self._try_both_places(use_nvm):
                self._session.mark_saved()
        except MemoryError:
            pass  # the change stays unsaved, so the save is tried again
        if self._session.unsaved:
            self._retry_in = _RETRY
        else:
            self._unsaved_for = 0

    def _try_both_places(self, use_nvm: bool) -> bool:
        store, session = self._store, self._session
        if store.drive != FAILED:
            save_to_drive(store, session, self._warn)
            if store.drive == WORKING:
                return True
            # When the drive first fails, the player should soon know if nvm does too.
            use_nvm |= store.drive == FAILED
        if not (use_nvm and session.unsaved):
            return False
        save_to_nvm(store, session)
        self._nvm_ahead = min(self._nvm_ahead + self._nvm_spacing(), 3 * self._nvm_spacing())
        self._unsaved_for = 0
        return store.nvm == WORKING

    # nvm lasts a year of daily play if it is erased a little more often than once in the policy's
    # `longest`. Saves that nobody asked for may get two erases ahead of that schedule.

    def _nvm_can_spare_an_erase(self) -> bool:
        return self._nvm_ahead < 2 * self._nvm_spacing()

    def _nvm_spacing(self) -> int:
        return self._nvm_policy.longest * 15 // 16
