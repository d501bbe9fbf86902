"""The maps of the challenges and of the puzzles, with the chosen one's game and how hard it is."""

from storehouse.display.map import MAP_LINES, MapPicture
from storehouse.display.panel import CHOICE, LINES
from storehouse.display.tiles import DOT, RING, STAR, TICK
from storehouse.engine.rules import GAMES
from storehouse.hardware.roles import DOWN, LEFT, REPEAT, RIGHT, START, UP, A, B
from storehouse.play.challenges import CHALLENGES, challenge
from storehouse.play.lists import (
    PUZZLE_LIST,
    STAGE_SIZE,
    STARRED,
    count_won,
    line_of,
    mark_of,
    next_to_win,
)
from storehouse.play.puzzles import PUZZLES
from storehouse.screens.navigator import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.screens.context import Context

_LEVELS = ("Gentle", "Easy", "Tricky", "Hard", "Fiendish")
_LEAST_EASE = (90, 65, 35, 8)  # of a challenge, at each level but the last
_STEPS = {LEFT: -1, RIGHT: 1, UP: -STAGE_SIZE, DOWN: STAGE_SIZE}


class Map(Screen):
    """`chosen` is the marked one's number: the one in hand, or else the next that is not won."""

    remembered = ("chosen",)
    count = 0
    stages: "tuple[str, ...]" = ()

    def __init__(
        self, context: "Context", title: str, marks: bytes, last: int, is_in_hand: bool
    ) -> None:
        """`last` is the one that was played last, or 0."""
        self.context = context
        self.panel = context.scene.panel
        self.title = title
        self._marks = marks
        last = min(last or len(marks), self.count)
        self.chosen = (0 if is_in_hand else next_to_win(marks, self.count, last)) or last

    def describe(self, number: int) -> "tuple[Rules, int]":
        """Its game, and its place in _LEVELS."""
        raise NotImplementedError

    def play(self, number: int) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        count = self.count
        stages = [
            (name, min(STAGE_SIZE, count - i * STAGE_SIZE)) for i, name in enumerate(self.stages)
        ]
        self.context.scene.bars.set_legend(b"<>^` choose  $1 play  $2 back")
        self.panel.open(self.title, LINES)
        self.panel.set_title(self.title, f"{count_won(self._marks)} of {count}")
        self._picture = MapPicture(self.context.scene, stages, self._marks + bytes(count))
        self._draw()

    def leave(self) -> None:
        self.panel.clear_picture()

    def press(self, press: int) -> None:
        self.context.scene.bars.restore()
        if press == B:
            self.context.back()
        elif press == START:
            self.context.back_to_table()
        elif press == A:
            self.leave()  # which frees the picture's heap for the change of game
            self.play(self.chosen)
        elif press & ~REPEAT in _STEPS:
            self.chosen = (self.chosen - 1 + _STEPS[press & ~REPEAT]) % self.count + 1
            self._draw()

    def _draw(self) -> None:
        mark, (rules, level) = mark_of(self._marks, self.chosen), self.describe(self.chosen)
        dots = chr(DOT) * (level + 1) + chr(RING) * (len(_LEVELS) - 1 - level)
        won = (f"no help {chr(STAR)}" if mark == STARRED else f"won {chr(TICK)}") if mark else ""
        self._picture.mark(self.chosen - 1)
        self.panel.write(MAP_LINES, f"{self.chosen} {rules.name}", "", CHOICE)
        self.panel.write(MAP_LINES + 1, f"{dots} {_LEVELS[level]}", won)


class Challenges(Map):
    count = CHALLENGES
    stages = ("Porch", "Pantry", "Cellar", "Granary", "Loft", "Vault")

    def __init__(self, context: "Context") -> None:
        session = context.session
        last = session.attempt.challenge
        is_in_hand = last > 0 and not session.table.is_won()
        super().__init__(context, "Challenges", session.statistics.marks, last, is_in_hand)

    def describe(self, number: int) -> "tuple[Rules, int]":
        rules, _, _, ease = challenge(number)
        return rules, sum([ease < least for least in _LEAST_EASE])

    def play(self, number: int) -> None:
        self.context.play_challenge(number)


class Puzzles(Map):
    count = PUZZLES
    stages = ("Latch", "Bolt", "Padlock", "Safe")

    def __init__(self, context: "Context") -> None:
        solved, last = context.session.solved, context.session.puzzle[0]
        super().__init__(context, "Puzzles", solved, last, last > 0 and not mark_of(solved, last))

    def describe(self, number: int) -> "tuple[Rules, int]":
        rules = GAMES[int(line_of(PUZZLE_LIST, number)[0])]
        return rules, (number - 1) * len(_LEVELS) // PUZZLES

    def play(self, number: int) -> None:
        self.context.play_puzzle(number)
