"""When to save. Flash wears out, so that depends on where the save would go."""

from micropython import const

import storehouse.hardware.flash as flash
from storehouse.saves.storage import patch_nvm, save_to_drive, save_to_nvm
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
_LONG_PAUSE = const(60_000)
_CABLE_GONE = const(500)  # a computer also drops the line for a moment as it connects


class Policy:
    """Save once the player has been idle for `idle`, or a change has waited for `longest`."""

    def __init__(self, idle: int, longest: int, at_menu: bool = False) -> None:
        self.idle = idle
        self.longest = longest
        self.at_menu = at_menu  # and when the menu is opened


# A flash chip of its own can take a save at every pause, and so can nvm that takes patches.
# 1.2 s is above a press a second.
PROMPT = Policy(idle=1_200, longest=25_000)
# Flash inside the microcontroller wears out ten times as soon.
INTERNAL_FLASH = Policy(idle=_LONG_PAUSE, longest=180_000, at_menu=True)
# A whole record in nvm erases the same place. A SAMD51's is rated for a tenth as many erases.
STURDY_NVM = Policy(idle=_LONG_PAUSE, longest=30_000)
FRAIL_NVM = Policy(idle=_LONG_PAUSE, longest=170_000)


class Autosave:
    """Saves a session in a store. Call `tick` at every step, and `when_still` between moves."""

    def __init__(self, session: "Session", store: "Store", warn: "Callable[[bool], None]") -> None:
        self.suspended = False
        self.due = False  # the next tick will save
        self.store = store
        self._session = session
        self._warn = warn
        self._drive_policy = INTERNAL_FLASH if store.layout.internal_flash else PROMPT
        self._nvm_policy = FRAIL_NVM if store.layout.nvm_erases < 100_000 else STURDY_NVM
        self._urgent = False  # the next save is worth an erase of nvm
        self._has_saved = False  # some change, since the game started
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
        """Make the save file if there is none, or catch it up with nvm, before play begins."""
        if self.store.drive != WORKING or self.store.nvm_used:
            self._write()

    def place(self) -> int:
        """Where the next save would go."""
        if not self.suspended and self.store.drive == WORKING:
            return DRIVE
        return NVM if not self.suspended and self.store.nvm == WORKING else NOWHERE

    def at_risk(self) -> bool:
        """Whether there is a change that a short pause would not save."""
        return self._session.unsaved and (self.suspended or self._policy() is not PROMPT)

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
            self.due = False
            self.save(self._urgent)

    def when_still(self, idle: int) -> None:
        """`idle` is the time since the last press."""
        if self._session.unsaved and not (self._retry_in or self.due):
            policy = self._policy()
            if self._urgent or idle >= _LONG_PAUSE:
                self.save()
            elif idle >= policy.idle or self._unsaved_for >= policy.longest:
                self.save(self._nvm_can_spare_an_erase())

    def menu_opened(self) -> None:
        self.due |= self._drive_policy.at_menu

    def save_soon(self) -> None:
        """Save at the next tick, by when the screen that the player is waiting for is drawn."""
        self.due = self._urgent = True

    def save(self, urgent: bool = True) -> bool:
        """Save any change now, and return whether all is saved. Only an urgent save erases nvm."""
        self._urgent = urgent and self._session.unsaved
        if self._session.unsaved:
            self._write()
        return not self._session.unsaved

    def close(self) -> None:
        """Save, and let go of the drive."""
        # The clock is saved only after some play, because some computers write to the drive all
        # day. That save keeps the last one's number, or a restore would take it for newer play.
        if self._has_saved and not self._session.unsaved:
            self._session.mark_unsaved()
            self.store.sequence -= 1
        self.save()
        self._has_saved = False
        flash.close()

    def _policy(self) -> Policy:
        store, place = self.store, self.place()
        if place == DRIVE:
            return self._drive_policy
        patches = place == NVM and store.layout.nvm_patches
        if patches and (store.nvm_used or self._nvm_can_spare_an_erase()):
            return PROMPT
        return self._nvm_policy

    def _watch_cable(self, elapsed: int) -> None:
        if flash.connected():
            self._cable_gone_in = _CABLE_GONE
            self.store.drive = REFUSED  # even if it had failed, because the computer may make room
            self._unplugged = False
        elif self._cable_gone_in and not self.suspended:
            self._cable_gone_in = max(self._cable_gone_in - elapsed, 0)
            # Here and not when still, because a search may run on for many seconds.
            if not self._cable_gone_in:
                self._urgent = True
                self._write()
                self._unplugged = self.store.drive == REFUSED

    def _write(self) -> None:
        if self.suspended:
            return
        self._retry_in = _RETRY
        try:
            saved = self._try_both_places()
        except MemoryError:
            return  # the change stays unsaved and as urgent as it was, so the save is tried again
        self._urgent = False
        if saved and self._session.unsaved:
            self._session.mark_saved()
            self._has_saved = True
        if not self._session.unsaved:
            self._retry_in = self._unsaved_for = 0

    def _try_both_places(self) -> bool:
        store, session = self.store, self._session
        if store.drive != FAILED:
            save_to_drive(store, session, self._warn)
            if store.drive == WORKING:
                return True
            # When the drive first fails, the player should soon know if nvm does too.
            self._urgent |= store.drive == FAILED
        if not session.unsaved or patch_nvm(store, session):
            return True
        if not self._urgent:
            return False
        save_to_nvm(store, session)
        self._retry_in = self._nvm_spacing()  # a write that fails may wear nvm too
        self._nvm_ahead = min(self._nvm_ahead + self._nvm_spacing(), 3 * self._nvm_spacing())
        return store.nvm == WORKING

    # nvm lasts a year of daily play if it is erased a little more often than once in the policy's
    # `longest`. Every erase counts against that schedule, but only a timed save waits for it.

    def _nvm_can_spare_an_erase(self) -> bool:
        return self._nvm_ahead < self._nvm_spacing()

    def _nvm_spacing(self) -> int:
        return self._nvm_policy.longest * 15 // 16
