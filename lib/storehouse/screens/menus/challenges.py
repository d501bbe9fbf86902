"""The map of the challenges, with the chosen one's game and how hard it is."""

from storehouse.display.challenge_map import MAP_LINES, ChallengeMap
from storehouse.display.panel import CHOICE, LINES
from storehouse.display.tiles import DOT, RING, STAR, TICK
from storehouse.play.challenges import CHALLENGES, challenge
from storehouse.play.lists import STAGE_SIZE, STARRED, count_won, mark_of, next_to_win
from storehouse.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context

STAGES = ("Porch", "Pantry", "Cellar", "Granary", "Loft", "Vault")
_LEVELS = ("Gentle", "Easy", "Tricky", "Hard", "Fiendish")
_LEAST_EASE = (90, 65, 35, 8)  # of each level but the last


class Challenges(Menu):
    """`chosen` is the number of the marked challenge."""

    remembered = ("chosen",)
    legend = b"<>^` choose  $1 play  $2 back"

    def __init__(self, context: "Context") -> None:
        super().__init__(context, "Challenges")
        session = self.session
        in_hand = 0 if session.table.is_won() else session.attempt.challenge
        self.chosen = (
            min(in_hand, CHALLENGES) or next_to_win(session.statistics.marks, CHALLENGES, 0) or 1
        )

    def enter(self) -> None:
        statistics = self.session.statistics
        marks = bytes([mark_of(statistics.marks, number) for number in range(1, CHALLENGES + 1)])
        stages = [
            (name, min(STAGE_SIZE, CHALLENGES - i * STAGE_SIZE)) for i, name in enumerate(STAGES)
        ]
        self.bars.set_legend(self.legend)
        self.panel.open(self.title, LINES)
        self.panel.set_title(self.title, f"{count_won(statistics.marks)} of {CHALLENGES}")
        self._map = ChallengeMap(self.context.scene, stages, marks)
        self.draw()

    def draw(self) -> None:
        mark, ease = mark_of(self.session.statistics.marks, self.chosen), challenge(self.chosen)[3]
        level = sum([ease < least for least in _LEAST_EASE])
        dots = chr(DOT) * (level + 1) + chr(RING) * (len(_LEAST_EASE) - level)
        won = (f"no help {chr(STAR)}" if mark == STARRED else f"won {chr(TICK)}") if mark else ""
        self._map.mark(self.chosen - 1)
        self.panel.write(MAP_LINES, f"{self.chosen} {challenge(self.chosen)[0].name}", "", CHOICE)
        self.panel.write(MAP_LINES + 1, f"{dots} {_LEVELS[level]}", won)

    def left_or_right(self, direction: int) -> None:
        self.chosen = (self.chosen - 1 + direction) % CHALLENGES + 1
        self.draw()

    def up_or_down(self, direction: int) -> None:
        self.left_or_right(direction * STAGE_SIZE)

    def choose(self) -> None:
        rules, redeal, deal, _ = challenge(self.chosen)
        self.context.ask_for_game(rules, redeal, deal, self.chosen)
