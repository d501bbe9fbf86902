"""Everything that a save holds: the games, the clock, the settings and the statistics.

Only what a press needs is here. `statistics` and `waiting` hold the rarer work on it.
"""

from array import array

from micropython import const

from storehouse.engine.game import HISTORY, Game
from storehouse.engine.moves import FOUNDATION, SHOWN
from storehouse.engine.rules import GAMES, Rules
from storehouse.play.packing import NOTES_AT, STANDING_AT
from storehouse.play.settings import OPEN_STOCK

# The statistics are one row of these for each game and redeal rule. Saves hold them by
# their place, so a new one goes at the end. It starts at zero.
PLAYED = const(0)
WINS = const(1)
STREAK = const(2)
BEST_STREAK = const(3)
BEST_TIME = const(4)
FEWEST_MOVES = const(5)
BEST_SCORE = const(6)
SCORES = const(7)  # how many deals have one
SCORES_SUM = const(8)
UNWINNABLE = const(9)
ROW = const(10)

# How a deal stands in the statistics. Undoing, retrying and switching off leave this alone,
# so they cannot count it twice.
UNCOUNTED = const(0)
COUNTED = const(1)  # as played
CREDITED = const(2)  # as won
RETURNED = const(3)  # it was given up earlier, and has had no move since

# Bits of `notes`. The first two are about this attempt, and the others about the deal.
STARTED = const(1)
HELPED = const(2)
HOPELESS = const(4)
HOPELESS_COUNTED = const(8)

LONGEST_GAME = const(359_999)  # 99:59:59


class Session:
    def __init__(self, history: int = HISTORY, settings: "bytearray | None" = None) -> None:
        """It keeps `history` moves, and starts with a copy of `settings` or with the defaults."""
        if not settings:
            from storehouse.play.settings import SETTINGS  # its words need not stay in the heap

            settings = bytearray([setting.default for setting in SETTINGS])
        self.game = Game(history)
        self.table = self.game.table
        self.settings = bytearray(settings)
        self.statistics = array("i", bytes(8 * ROW * len(GAMES)))
        self.waiting = [b""] * len(GAMES)  # each solitaire's game, packed, while another is up
        self.marks = b""  # a byte for each challenge, up to the last one won
        self.recent = b""  # the deals that were left last, so that none counts twice
        self.unsaved = False
        self.revision = 0  # differs after every change of position
        self.origin = b""  # the packed position after `origin_at` moves, to spare finding it
        self.origin_at = 0
        self.resume(UNCOUNTED, 0, 0, 0, 0, 0)

    def resume(
        self, standing: int, scored: int, notes: int, challenge: int, seconds: int, shown_at: int
    ) -> None:
        """Take up the game that has just been laid on the table."""
        self.standing = standing
        self.scored = scored  # what the statistics have for this deal so far
        self.notes = notes
        self.challenge = challenge
        self.seconds = seconds
        self.shown_at = shown_at  # the first move of "Show me", from 1. It outlasts the history.
        self._milliseconds = 0
        self.changed()

    def row_of(self, rules: Rules, redeal: int) -> int:
        """Where a game's row starts in the statistics."""
        return (2 * rules.index + redeal) * ROW

    def sources(self) -> bytes:
        """The piles whose top card the player can see and play."""
        return self.table.rules.sources(self.settings[OPEN_STOCK] == 1)

    def tick(self, elapsed: int) -> None:
        """The clock runs from the player's first move to the winning one."""
        if self.notes & STARTED and not self.table.is_won():
            self._milliseconds += elapsed
            self.seconds = min(self.seconds + self._milliseconds // 1000, LONGEST_GAME)
            self._milliseconds %= 1000

    def deal(self, rules: Rules, redeal: int, number: int, challenge: int = 0) -> None:
        """Move on to another deal, or retry the current one.

        For another solitaire, the present game is put by and that one's is given up.
        """
        table = self.table
        if table.size[FOUNDATION]:  # or nothing has been dealt yet
            if rules is not table.rules:
                from storehouse.play.waiting import make_way

                make_way(self, rules)
            from storehouse.play.statistics import change_deal

            change_deal(self, rules, redeal, number, challenge)
        self.game.deal(rules, redeal, number, hasty=True)
        self.origin_at = 0
        notes = self.notes & ~(STARTED | HELPED)
        self.resume(self.standing, self.scored, notes, challenge or self.challenge, 0, 0)

    def play(self, move: int, own: bool) -> None:
        """Play a legal move. The player's first own move makes the game count."""
        if self.game.play(move):
            raise ValueError("illegal move")
        if not 0 < self.shown_at < self.moves_made():
            self.shown_at = self.moves_made() if move & SHOWN else 0
        if own:
            self.notes |= STARTED
            if self.standing == UNCOUNTED:
                self.statistics[self.row_of(self.table.rules, self.table.redeal) + PLAYED] += 1
            if self.standing != CREDITED:
                self.standing = COUNTED
        self.changed()

    def changed(self) -> None:
        """Call after any change of position."""
        self.unsaved = True
        self.revision = (self.revision + 1) & 0xFFFFFF

    def note_help(self) -> None:
        """An undo, a hint or a verdict was used."""
        if self.challenge and not self.notes & HELPED:
            self.unsaved = True  # or switching off would wipe the slate
        self.notes |= HELPED

    def was_shown(self) -> bool:
        """Whether "Show me" played any of the moves that stand."""
        return 0 < self.shown_at <= self.moves_made()

    def in_progress(self, rules: "Rules | None" = None) -> bool:
        """Whether giving this game up, or another solitaire's, would lose something."""
        if rules and rules is not self.table.rules:
            data = self.waiting[rules.index]
            return bool(data and (data[STANDING_AT] == COUNTED or data[NOTES_AT] & STARTED))
        return (self.standing == COUNTED or self.game.total > 0) and not self.table.is_won()

    def challenge_mark(self, number: int) -> int:
        return self.marks[number - 1] if 0 < number <= len(self.marks) else 0

    def moves_made(self) -> int:
        return self.game.dropped + self.game.done

    def score(self) -> int:
        """The cards home, with the Twos."""
        return sum(self.table.size[FOUNDATION:])
