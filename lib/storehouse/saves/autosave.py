"""When to save. Flash wears out, so that depends on where the save would go."""

from micropython import const

import storehouse.hardware.flash as flash
from storehouse.saves.store import DRIVE, NOWHERE, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from storehouse.hardware.boards import Board
    from storehouse.play.session import Session

# How much of the last save a start restores.
NOTHING = const(0)
PLAYER = const(1)  # all but the game on the table
EVERYTHING = const(2)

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
    """`warn` is called before a risky moment, to say "keep the power on"."""

    def __init__(self, session: "Session", board: "Board", warn: "Callable[[], None]") -> None:
        self.allowed = True  # False while a newer release's save is being left alone
        self.found = False
        self.store = Store(board, self._set_up)
        self.warn = warn
        self._session = session
        self._sparing = board.erase_unit > 4096  # flash inside the chip lasts a tenth as long
        self._interval = _FRAIL_NVM if board.nvm_erases < 100_000 else _STURDY_NVM
        # To last a year, nvm may be erased once in this many milliseconds, with two in hand.
        self._ration = self._interval * 15 // 16
        self._debt = 0
        self._unsaved_for = 0
        self._wait = 0
        self._cable = 0  # counts down once the computer has gone
        self._news = 0
        self._warned = False

    def load(self, restore: int) -> bool:
        """Restore the newest good save, and return whether a game was resumed."""
        found, resumed = self.store.load(self._session if restore else None, restore == EVERYTHING)
        self.found = found.found
        self.allowed = not found.newer
        return resumed

    def prepare(self) -> None:
        """Make the save file now, and not in the middle of play."""
        self._save(False, False)

    def place(self) -> int:
        return self.store.place() if self.allowed else NOWHERE

    def at_risk(self) -> bool:
        """Whether there is a change that a short pause would not save."""
        return self._session.unsaved and (self._sparing or self.place() != DRIVE)

    def tick(self, elapsed: int) -> None:
        store = self.store
        store.watch()
        self._wait = max(self._wait - elapsed, 0)
        self._debt = max(self._debt - elapsed, 0)
        if self._session.unsaved:
            self._unsaved_for = min(self._unsaved_for + elapsed, _SPARING)
        else:
            self._unsaved_for = 0
        if store.connected:
            self._cable = _CABLE_GONE
            if self._news == UNPLUGGED:
                self._news = 0
        elif self._cable:
            self._cable = max(self._cable - elapsed, 0)
            # Here, and not when still, for a search may run on for many seconds.
            if not self._cable and self.allowed:
                self._save(self._session.unsaved, True)
                if store.refused:
                    self._news = UNPLUGGED

    def when_still(self, idle: int) -> int:
        """Call between animations, with the time since the last press. Returns any news, once."""
        if self._session.unsaved and not self._wait:
            if self.place() != DRIVE:
                if self._unsaved_for >= self._interval:
                    self.save(True)
                elif idle >= LONG_IDLE:
                    self.game_ended()
            elif self._sparing:
                if idle >= LONG_IDLE or self._unsaved_for >= _SPARING:
                    self.save(False)
            elif idle >= _SHORT_IDLE or self._unsaved_for >= _NON_STOP:
                self.save(False)
        news, self._news = self._news, 0
        # In a pause, because a press or a new screen would wipe the message unread.
        if news or self._warned or idle < _SHORT_IDLE or not self._session.unsaved:
            return news
        self._warned = self.store.place() == NOWHERE
        return CANNOT_SAVE if self._warned else 0

    def menu_opened(self) -> None:
        if self._sparing:
            self.save(False)

    def game_ended(self) -> None:
        """Save, unless that would take nvm past its ration of erases."""
        self.save(self._debt < 2 * self._ration)

    def save(self, important: bool) -> bool:
        """Save if anything changed. Only an important save is worth an erase of nvm."""
        if self._session.unsaved:
            self._save(True, important)
        return not self._session.unsaved

    def close(self) -> None:
        """Save, and let go of the drive."""
        self.save(True)
        flash.close()

    def _save(self, write: bool, important: bool) -> None:
        store, session = self.store, self._session
        if not self.allowed:
            return
        failed = store.failed
        saved = store.to_drive(session, write)
        # When the drive first fails, the player should soon know if nvm does too.
        if not saved and session.unsaved and (important or store.failed > failed):
            saved = store.to_nvm(session)
            self._debt = min(self._debt + self._ration, 3 * self._ration)
            self._unsaved_for = 0
        if saved:
            session.unsaved = False
            self._unsaved_for = 0
        elif write:
            self._wait = _RETRY

    def _set_up(self) -> None:
        self._news = SET_UP
        self.warn()
