"""Everything that a save holds, and everything that the player can do to it."""

from micropython import const

from storehouse.engine.game import HISTORY, Game
from storehouse.engine.hints import hint
from storehouse.engine.moves import CHAINED, FOUNDATION, NO_MOVE, PLAIN, SHOWN
from storehouse.engine.rules import GAMES, SHUFFLE
from storehouse.play.attempt import PLAYED, PRACTICE, UNTOUCHED, USED_UNDO, WON, Attempt
from storehouse.play.lists import TICKED, with_mark
from storehouse.play.packing import pack_to_wait, read_heading, unpack, with_counts_forgotten
from storehouse.play.scoring import count_ending, count_unwinnable, leave_deal, recognise_deal
from storehouse.play.settings import OPEN_STOCK
from storehouse.play.statistics import Statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from storehouse.engine.rules import Rules
    from storehouse.play.packing import Bytes

# `Session.puzzle` has the puzzle's number, 1 while it is on the table, and two bytes for each move.
PUZZLE_MOVES_AT = const(2)
PUZZLE_SIZE = const(PUZZLE_MOVES_AT + 2 * 170)


class _Change:
    """`with` one of these goes round each change of a session that takes more than one line.

    A computer's write or Ctrl-C can stop the program at any line, and neither is an Exception.
    `depth` then stays above 0 for good.
    """

    def __init__(self) -> None:
        self.depth = 0

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, _: object, error: object, __: object) -> None:
        if error is None or isinstance(error, Exception):
            self.depth -= 1


class Session:
    """The game on the table, a game waiting in each other solitaire, the puzzle in hand, settings
    and statistics.

    Anyone may read its fields, and only its own methods change them. That is how `unsaved` can
    be trusted.
    """

    def __init__(self, settings: "Bytes", history: int = HISTORY, counts: bool = True) -> None:
        """It keeps a copy of `settings`, and `history` moves to undo.

        The lesson and the puzzles count nothing, which saves the heap that statistics take.
        """
        self.game = Game(history)
        self.table = self.game.table
        self.attempt = Attempt()
        self.waiting = [b""] * len(GAMES)  # packed
        self.settings = bytearray(settings)
        self.statistics = Statistics(counts)
        self.puzzle = bytearray(PUZZLE_MOVES_AT)  # it grows when the player takes one up
        self.solved = b""  # the puzzles' marks
        self.revision = 0  # differs after every change of position
        self._changed = False
        self._change = _Change()

    # Saving

    @property
    def unsaved(self) -> bool:
        """Whether there is a change to save. One that was left half made must never be saved."""
        return self._changed and not self._change.depth

    def restore(self, settings: "Bytes", statistics: Statistics, waiting: "list[bytes]") -> None:
        """Take these from a save."""
        self.settings = bytearray(settings)
        self.statistics = statistics
        self.waiting = waiting
        self._changed = False

    def restore_puzzles(self, solved: bytes, puzzle: bytes) -> None:
        self.solved = solved
        if puzzle:
            self.puzzle = bytearray(puzzle + bytes(PUZZLE_SIZE - len(puzzle)))

    def resume(self, packed: "Bytes") -> bool:
        """Put a packed game on the table. If it is no good, an untouched deal is left there."""
        with self._change:
            try:
                self.attempt = unpack(self.game, packed)
            except ValueError:
                self._clear_table(GAMES[0])
                return False
            self._position_changed()
        return True

    def mark_saved(self) -> None:
        self._changed = False

    def mark_unsaved(self) -> None:
        """Have the next save written even if only the clock has moved."""
        self._changed = True

    def change_setting(self, setting: int, value: int) -> None:
        self._changed = True
        self.settings[setting] = value

    # Changing the deal

    def deal(self, rules: "Rules", redeal: int, number: int, challenge: int = 0) -> None:
        """Move on to another deal, or retry the current one.

        If it is of another solitaire, the present game waits, and that solitaire's is given up.
        """
        table = self.table
        with self._change:
            self.put_puzzle_aside()
            has_game = table.size[FOUNDATION] > 0 and self._change_solitaire(rules)
            if has_game and (redeal, number) == (table.redeal, table.number):
                if table.is_won():
                    self.end_game()
                if self.attempt.standing == WON:
                    self.attempt.standing = PRACTICE
                self.game.deal(rules, redeal, number, hasty=True)
                self.attempt.restart()
                self.attempt.challenge = challenge or self.attempt.challenge
            else:
                if has_game:
                    self._leave_deal()
                self.game.deal(rules, redeal, number, hasty=True)
                self.attempt = Attempt(challenge)
                recognise_deal(self.statistics, table, self.attempt)
            self._position_changed()

    def switch_to(self, rules: "Rules") -> bool:
        """Take up this solitaire's game, and let the present one wait. False if it has none."""
        with self._change:
            self.put_puzzle_aside()
            return self.has_game(rules) and self._change_solitaire(rules)

    def has_game(self, rules: "Rules") -> bool:
        """Whether this solitaire has a game on the table or waiting, even an untouched one."""
        return rules is self.table.rules or bool(self.waiting[rules.index])

    def unfinished_attempt(self, rules: "Rules") -> "Attempt | None":
        """The attempt at this solitaire's game, on the table or waiting, unless it is won."""
        if rules is self.table.rules:
            return None if self.table.is_won() else self.attempt
        return read_heading(self.waiting[rules.index])[0].attempt if self.has_game(rules) else None

    def in_progress(self, rules: "Rules") -> bool:
        """Whether giving up this solitaire's game would lose something."""
        attempt = self.unfinished_attempt(rules)
        if attempt is None:
            return False
        has_moves = self.game.total > 0 if rules is self.table.rules else attempt.started
        return attempt.standing == PLAYED or has_moves or attempt.taken_over

    def _change_solitaire(self, rules: "Rules") -> bool:
        """Returns whether this solitaire had a game. If not, the caller must deal one."""
        if rules is self.table.rules:
            return True
        if self.table.is_won():
            self._leave_deal()
        else:
            packed = pack_to_wait(self.game, self.attempt, self.winning_move() != NO_MOVE)
            self.waiting[self.table.rules.index] = packed
        packed = self.waiting[rules.index]
        self.waiting[rules.index] = b""
        if packed and not self.resume(packed):
            self._clear_table(rules)
            return False
        return bool(packed)

    def _leave_deal(self) -> None:
        self.end_game()
        leave_deal(self.statistics, self.table, self.attempt)

    def _clear_table(self, rules: "Rules") -> None:
        self.game.deal(rules, SHUFFLE, 1)
        self.attempt = Attempt()

    # The puzzle in hand. It is played in a session of its own, and only its moves are kept here.

    def puzzle_on_table(self) -> int:
        """Its number, or 0 while the player is at their game."""
        return self.puzzle[0] * self.puzzle[1]

    def take_up_puzzle(self, number: int, afresh: bool) -> None:
        with self._change:
            if afresh or number != self.puzzle[0]:
                self.puzzle = bytearray(PUZZLE_SIZE)
            self.puzzle[0], self.puzzle[1] = number, 1
            self._changed = True

    def put_puzzle_aside(self) -> None:
        self._changed |= self.puzzle[1] > 0
        self.puzzle[1] = 0

    def keep_puzzle_moves(self, game: Game) -> None:
        puzzle = self.puzzle
        with self._change:
            for index in range((PUZZLE_SIZE - PUZZLE_MOVES_AT) // 2):
                move = game.move(index) if index < game.done else NO_MOVE
                at = PUZZLE_MOVES_AT + 2 * index
                if move != puzzle[at] | puzzle[at + 1] << 8:
                    puzzle[at], puzzle[at + 1] = move & 0xFF, move >> 8
                    self._changed = True
                elif not move:
                    break

    def note_solved(self) -> None:
        self._changed = True
        self.solved = with_mark(self.solved, self.puzzle[0], TICKED)

    # Playing

    def play(self, move: int, by_player: bool) -> None:
        """Play a legal move. The player's first one starts the clock and makes the game count."""
        game, attempt = self.game, self.attempt
        total, on_winning_line = game.total, move & PLAIN == self.winning_move()
        with self._change:
            if game.play(move):
                raise ValueError("illegal move")
            if on_winning_line:
                game.total = total  # so that the rest of the line is still there
            if not attempt.was_shown(self.moves_made() - 1):
                attempt.first_shown_move = self.moves_made() if move & SHOWN else 0
            # The game's own moves are all marked, so any other was read from a record.
            attempt.taken_over |= not (by_player or move & (CHAINED | SHOWN))
            if by_player:
                attempt.started = True
                if attempt.standing == UNTOUCHED:
                    attempt.standing = PLAYED
                    figures = self.statistics.figures(self.table.rules, self.table.redeal)
                    figures.played += 1
            self._position_changed()

    def undo(self) -> int:
        """Take back one press and all that followed from it. Returns how many moves."""
        with self._change:
            count = self.game.undo()
            if count:
                self.note_help(USED_UNDO)
                self._position_changed()
        return count

    def redo(self) -> int:
        """Returns how many moves."""
        game, attempt = self.game, self.attempt
        with self._change:
            count = game.redo()
            for index in range(game.done - count, game.done):
                if game.move(index) & SHOWN and not attempt.first_shown_move:
                    attempt.first_shown_move = game.dropped + index + 1
            if count:
                self._position_changed()
        return count

    def go_back_to(self, moves: int) -> None:
        """Undo until the game is this many moves from its deal."""
        with self._change:
            self.game.seek(moves - self.game.dropped)
            self._position_changed()

    def tick(self, elapsed: int) -> None:
        """The clock runs from the player's first move to the winning one."""
        if self.attempt.started and not self.table.is_won():
            self.attempt.tick(elapsed)

    def stock_is_open(self) -> bool:
        return self.settings[OPEN_STOCK] == 1 and self.table.rules.stock_plays

    def sources(self) -> bytes:
        """The piles whose top card the player can see and play."""
        return self.table.rules.sources(self.stock_is_open())

    def moves_made(self) -> int:
        return self.game.dropped + self.game.done

    def score(self) -> int:
        """The cards home, with the Twos."""
        return sum(self.table.size[FOUNDATION:])

    def _position_changed(self) -> None:
        self._changed = True
        self.revision = (self.revision + 1) & 0xFFFFFF

    # Help

    def hint(self) -> int:
        """NO_MOVE only when the game is over."""
        return self.winning_move() or hint(self.table, self.sources())

    def set_winning_line(self, moves: "Sequence[int]") -> None:
        """Keep the solver's way to a win from here, for hints and "Show me" to follow.

        It takes the place of the moves to redo. So it is saved with them, undo leads back to it,
        and any other move ends it.
        """
        game, here = self.game, self.moves_made()
        with self._change:
            for move in moves:
                game.play(move & PLAIN | SHOWN)
            game.seek(here - game.dropped)
            if not self.was_shown():
                self.attempt.first_shown_move = 0
            self._changed = True

    def winning_move(self) -> int:
        """The next move of the winning line, or NO_MOVE if the player is not on one."""
        game = self.game
        if game.done < game.total and game.move(game.total - 1) & SHOWN:
            return game.move(game.done) & PLAIN
        return NO_MOVE

    def was_shown(self) -> bool:
        """Whether "Show me" played any of the moves that stand."""
        return self.attempt.was_shown(self.moves_made())

    def note_help(self, kind: int) -> None:
        """The player had this help, which costs a challenge its star."""
        if self.attempt.challenge and not self.attempt.help & kind:
            self._changed = True  # or switching off would hide it
        self.attempt.help |= kind

    # Counting

    def end_game(self) -> int:
        """Count the game as it stands, and return the records that it broke. Safe to repeat."""
        statistics = self.statistics
        figures = statistics.figures(self.table.rules, self.table.redeal)
        before = figures.numbers(), statistics.marks
        with self._change:
            records = count_ending(statistics, self.table, self.attempt, self.moves_made())
            self._changed |= (figures.numbers(), statistics.marks) != before
        return records

    def note_unwinnable(self) -> None:
        """The solver has proved that the deal on the table could never be won."""
        with self._change:
            self._changed |= not self.attempt.unwinnable
            self.attempt.unwinnable = True
            count_unwinnable(self.statistics, self.table, self.attempt)

    def reset_statistics(self) -> None:
        with self._change:
            self.statistics.reset()
            self.attempt.forget_counts()
            self.waiting = [packed and with_counts_forgotten(packed) for packed in self.waiting]
            self._changed = True
