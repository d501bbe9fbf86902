"""Asks the solver whether a game can still be won and, if not, when it last could."""

from array import array

from micropython import const

from storehouse.engine.moves import PLAIN, REDEAL
from storehouse.engine.solver import LOSS, THINKING, UNKNOWN, WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from storehouse.engine.game import Game
    from storehouse.engine.solver import Solver

_KEEP_LOOKING = const(10)  # how many times as far that searches
_MOVES_A_SLICE = const(30)
_NEAR_THE_END = const(25)  # moves, within which even a two-deck search can try everything
_SETTING_UP = const(20)  # what a search costs to start, counted in positions


class Finding:
    """`verdict` is the solver's, for the position as it stands.

    `won_at` is the latest position with a known win, in moves since the deal, or -1. `line` is
    the way to win from there. With `is_exact`, the position after it is proved lost.
    """

    def __init__(self) -> None:
        self.verdict = UNKNOWN
        self.never_winnable = False
        self.won_at = -1
        self.won_in_pass = 0
        self.line = array("H")
        self.is_exact = False
        self.could_look_further = False


class Review:
    """Run `search` to its end, and then read `finding`. The game is never changed.

    The solver settles every position of a puzzle, so with `is_puzzle` the finding is always exact.
    """

    def __init__(
        self, game: "Game", solver: "Solver", keep_looking: bool, is_puzzle: bool = False
    ) -> None:
        self._is_puzzle = is_puzzle
        self.finding = Finding()
        self._game = game
        self._now = game.dropped + game.done
        self._solver = solver
        self._keep_looking = keep_looking
        self.limit = game.table.rules.limit * (_KEEP_LOOKING if keep_looking else 1)
        self._spent = 0
        # A lost game takes a search of the deal, and then more to find the turning point.
        self.budget = self.limit + game.table.rules.limit * 3 // 2

    def search(self) -> "Iterator[int]":
        """Yields after each short slice, with how many positions it has searched."""
        finding = self.finding
        finding.verdict = yield from self._solve(self._now, self.limit)
        if self._is_puzzle:
            yield from self._find_last_win()
        elif finding.verdict == LOSS:
            # The same search as at the start of a game, so the two cannot disagree.
            at_deal = (yield from self._solve(0, self.limit)) if self._now else LOSS
            finding.never_winnable = at_deal == LOSS
            if not finding.never_winnable:
                yield from self._find_turning_point()
        settled = finding.verdict == WIN or finding.never_winnable or finding.is_exact
        finding.could_look_further = not (settled or self._keep_looking)

    def _find_last_win(self) -> "Iterator[int]":
        """Halve the gap between the latest known win, at first the start, and the first loss."""
        finding, lost_at = self.finding, self._now
        finding.won_at = max(finding.won_at, 0)
        while lost_at - finding.won_at > 1:
            moves = (finding.won_at + lost_at) // 2
            if (yield from self._solve(moves, self.limit)) != WIN:
                lost_at = moves

    def _find_turning_point(self) -> "Iterator[int]":
        """Narrow the gap between the latest known win and the first position that is proved lost.

        With two decks a proof is seldom in reach, so finding no win says little. Many short
        searches from all over the gap then find later wins than a few long ones would.
        """
        finding, rules, lost_at, variation = self.finding, self._game.table.rules, self._now, 0
        while self._spent < self.budget:
            won_at = max(finding.won_at, self._game.dropped - 1)  # undo reaches no further
            if lost_at - won_at <= 1:
                break
            variation += 1
            # Steps of 62% of the way, wrapping, spread the searches evenly.
            moves = won_at + 1 + (lost_at - won_at - 1) * (variation * 62 % 100) // 100
            can_prove = rules.plays_are_safe or self._now - won_at < _NEAR_THE_END
            limit = self.limit // 4 + 1 if can_prove else 2 * (self._now - moves + _NEAR_THE_END)
            if (yield from self._solve(moves, limit, variation)) == LOSS:
                lost_at = moves
        finding.is_exact = 0 <= finding.won_at == lost_at - 1

    def _solve(self, moves: int, limit: int, variation: int = 0) -> "Generator[int, None, int]":
        """Search the position after so many moves, note any win, and return the verdict."""
        solver = self._solver
        yield from self._set_table(moves)
        pass_number = solver.table.pass_number
        solver.start(limit, variation)
        while solver.step() == THINKING:
            yield self._spent + solver.positions
        self._spent += solver.positions + _SETTING_UP
        if solver.verdict == WIN:
            self._note_win(moves, pass_number)
        return solver.verdict

    def _set_table(self, moves: int) -> "Iterator[int]":
        game, table = self._game, self._solver.table
        table.copy(game.table)
        yield self._spent
        if not moves and not self._is_puzzle:  # the history may not reach back to the deal
            table.lay_out()
            return
        for made in range(self._now, moves, -1):
            table.unmake(game.move(made - 1 - game.dropped))
            if not made % _MOVES_A_SLICE:
                yield self._spent

    def _note_win(self, moves: int, pass_number: int) -> None:
        """As far as the player went the solver's way, the game could still be won."""
        game, solver, finding = self._game, self._solver, self.finding
        same = 0
        while game.dropped <= moves + same < self._now and same < solver.length:
            move = solver.line[same] & PLAIN
            if move != game.move(moves + same - game.dropped) & PLAIN:
                break
            pass_number += move == REDEAL
            same += 1
        finding.won_at, finding.won_in_pass = moves + same, pass_number
        finding.line = solver.line[same : solver.length]
