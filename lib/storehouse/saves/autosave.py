"""When to save. Flash wears out, so that depends on where the save would go."""

from micropython import const

import storehouse.hardware.flash as flash
from storehouse.saves.amounts import EVERYTHING
from storehouse.saves.record import RECORD_SIZE
from storehouse.saves.store import DRIVE, FAILED, NOWHERE, NVM, READY, REFUSED, SAVED, WORN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.hardware.boards import Board
    from storehouse.play.session import Session
    from storehouse.saves.store import Store

# What the player should be told.
CANNOT_SAVE = const(1)
UNPLUGGED = const(2)  # the drive stays refused until a restart
SET_UP = const(3)  # the warning to keep the power on can go

LONG_IDLE = const(60_000)
_SHORT_IDLE = const(1_200)  # above a steady press a second, and done inside two
_NON_STOP = const(25_000)
_SPARING = const(180_000)
_FRAIL_NVM = const(170_000)  # leaves time for the cards to come to rest within three minutes
_STURDY_NVM = const(30_000)
_RETRY = const(1_000)
_CABLE_GONE = const(500)  # a computer also drops the line for a moment as it connects


class Autosave:
    """`warn` is called before a risky moment, to say "keep the power on".

    The code that writes is loaded for each save. `loaded` then says that it could be dropped.
    """

    def __init__(
        self,
        session: "Session",
        board: "Board",
        warn: "Callable[[], None]",
    ) -> None:
        self.allowed = True  # False while a newer release's save is being left alone
        self.found = False
        self.starved = 0  # a save found no room in the heap: 1, or 2 if it was important
        self.loaded = False
        # Made now, for a heap that is nearly full may never have a gap this wide again.
        self._record = memoryview(bytearray(RECORD_SIZE))
        self.session = session
        self.warn = warn
        self.slots = board.slots
        self.erase_unit = board.erase_unit  # a larger one is inside the chip, and wears fast
        self.bookmark = (-1, 0, b"")  # where the Store left off
        self._store: Store | None = None  # kept only on a computer
        self._drive = READY  # how the last write went, here and to nvm
        self._nvm = WORN if flash.nvm is None or len(flash.nvm) < RECORD_SIZE else READY
        self._interval = _FRAIL_NVM if board.nvm_erases < 100_000 else _STURDY_NVM
        self._debt = 0  # how far nvm's erases are ahead of their ration, in milliseconds
        self._unsaved_for = 0
        self._wait = 0
        self._cable = 0  # counts down once the computer has gone
        self._news = 0
        self._warned = False

    def load(self, restore: int) -> bool:
        """Restore the newest good save, and return whether a game was resumed."""
        from storehouse.saves.recovery import recover

        session = self.session if restore else None
        found, resumed, ready = recover(
            session, restore == EVERYTHING, self.slots, self.erase_unit, flash.nvm, self._record
        )
        self.found = found.found
        self.allowed = not found.newer
        self.bookmark = found.at, found.sequence, found.stamp
        self._drive = READY if ready else REFUSED
        return resumed

    def prepare(self) -> None:
        """Make the save file now, and not in the middle of play."""
        if self._drive != READY:
            self._save(False, False)

    def place(self) -> int:
        """Where the next save would go."""
        if self.allowed and self._drive <= SAVED:
            return DRIVE
        return NVM if self.allowed and self._nvm <= SAVED else NOWHERE

    def at_risk(self) -> bool:
        """Whether there is a change that a short pause would not save."""
        return self.session.unsaved and (self.erase_unit > 4096 or self.place() != DRIVE)

    def tick(self, elapsed: int) -> None:
        self._wait = max(self._wait - elapsed, 0)
        self._debt = max(self._debt - elapsed, 0)
        self._unsaved_for = min(self._unsaved_for + elapsed, _SPARING) * self.session.unsaved
        if flash.connected():
            self._cable = _CABLE_GONE
            self._drive = REFUSED  # even if it had failed, for the computer may make room
            if self._news == UNPLUGGED:
                self._news = 0
            if not (self._store or self._wait):
                self._save(False, False)  # which only loads the Store
        elif self._cable:
            self._cable = max(self._cable - elapsed, 0)
            # Here, and not when still, for a search may run on for many seconds.
            if not self._cable and self.allowed:
                self._save(self.session.unsaved, True)
                if self._drive == REFUSED:
                    self._news = UNPLUGGED

    def when_still(self, idle: int) -> int:
        """Call between animations, with the time since the last press. Returns any news, once."""
        if self.session.unsaved and not self._wait:
            if self.place() != DRIVE:
                if self._unsaved_for >= self._interval:
                    self.save(True)
                elif idle >= LONG_IDLE:
                    self.game_ended()
            elif self.erase_unit > 4096:
                if idle >= LONG_IDLE or self._unsaved_for >= _SPARING:
                    self.save(False)
            elif idle >= _SHORT_IDLE or self._unsaved_for >= _NON_STOP:
                self.save(False)
        news, self._news = self._news, 0
        # In a pause, because a press or a new screen would wipe the message unread.
        if news or self._warned or idle < _SHORT_IDLE or not self.session.unsaved:
            return news
        self._warned = self.allowed and self.place() == NOWHERE
        return CANNOT_SAVE if self._warned else 0

    def menu_opened(self) -> None:
        if self.erase_unit > 4096:
            self.save(False)

    def game_ended(self) -> None:
        """Save, unless that would take nvm past its ration of erases."""
        self.save(self._debt < self._interval * 15 // 8)

    def save(self, important: bool) -> bool:
        """Save if anything changed. Only an important save is worth an erase of nvm."""
        if self.session.unsaved:
            self._save(True, important)
        return not self.session.unsaved

    def retry(self) -> None:
        """Make the save that was starved, now that there is room."""
        self.save(self.starved > 1)
        self.starved = 0

    def close(self) -> None:
        """Save, and let go of the drive."""
        self.save(True)
        flash.close()

    def _save(self, write: bool, important: bool) -> None:
        if not self.allowed:
            return
        self.starved = 0
        self.loaded = True
        try:
            self._write(write, important)
        except MemoryError:
            self._wait = _RETRY
            self.starved = write + important

    def _write(self, write: bool, important: bool) -> None:
        store = self._store
        if not store:
            from storehouse.saves.store import Store

            store = Store(self.slots, self.erase_unit, self.bookmark, self._set_up, self._record)
        # A computer may replace the game's files just before it restarts the program,
        # so the last save cannot count on importing anything.
        self._store = store if flash.connected() else None
        session, outcome = self.session, FAILED
        try:
            if self._drive != FAILED:
                self._drive = READY  # if memory runs out, the drive is not to blame
                outcome = self._drive = store.to_drive(session, write)
                # When the drive first fails, the player should soon know if nvm does too.
                important |= outcome == FAILED
            if outcome != SAVED and important and session.unsaved:
                if self._nvm != WORN:
                    outcome = self._nvm = store.to_nvm(session)
                # To last a year, nvm is erased a little more often than once an interval.
                self._debt = min(self._debt + self._interval * 15 // 16, self._interval * 45 // 16)
                self._unsaved_for = 0
        finally:
            self.bookmark = store.at, store.sequence, store.stamp
        if outcome == SAVED:
            session.unsaved = False
            self._unsaved_for = 0
        elif write:
            self._wait = _RETRY

    def _set_up(self) -> None:
        self._news = SET_UP
        self.warn()
