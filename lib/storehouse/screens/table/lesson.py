"""Teach me: a step at a time on the real table, with a session of its own that is never saved."""

from micropython import const

from storehouse import ASSETS
from storehouse.display.caption import Caption
from storehouse.engine.moves import DRAW, FOUNDATION, RESERVE, STOCK, WASTE, source_of, target_of
from storehouse.engine.rules import SHUFFLE
from storehouse.hardware.roles import DOWN, LEFT, REPEAT, RIGHT, SELECT, START, UP, A, B
from storehouse.play.cursor import Cursor
from storehouse.play.session import Session
from storehouse.play.settings import ASSIST, NO_ASSIST, OPEN_STOCK
from storehouse.screens import routes
from storehouse.screens.table.table import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.screens.context import Context

# These deals open with the moves of the steps below.
_STOREHOUSE_DEAL = const(10612)
_TIGHT_DEAL = const(62211)
_TIGHT_DRAWS = const(6)  # which turn up the twin of the storehouse's second card

_HISTORY = const(40)  # the lesson makes fewer moves
_ADMIRE = const(500)  # milliseconds to look at a move before the next step

# For each step, the button that does it and, for A, the piles that the card goes from and to.
# Its line in assets/lesson.txt has a title, what to know, and what to do.
_STEPS = (
    (A, RESERVE, FOUNDATION), (A, RESERVE, 1), (A, 0, FOUNDATION), (B,), (A, WASTE, FOUNDATION),
    (B,), (SELECT,), (A, RESERVE, 1), (A, RESERVE, 0), (A,),
)  # fmt: skip
_REDEAL_STEP = const(5)
_CHOICE_STEP = const(7)
_HOLD_BACK_STEP = const(8)


class Lesson(TableScreen):
    """It has two parts: the basics in Storehouse, and then the choices of Tight Double."""

    can_be_interrupted = False

    def __init__(self, context: "Context", from_welcome: bool, rules: "Rules") -> None:
        two_decks = rules.decks == 2
        session = Session(context.session.settings, _HISTORY)
        session.change_setting(ASSIST, NO_ASSIST)
        session.change_setting(OPEN_STOCK, 0)
        session.deal(rules, SHUFFLE, _TIGHT_DEAL if two_decks else _STOREHOUSE_DEAL)
        super().__init__(context, session, Cursor(session))
        self.number = _CHOICE_STEP if two_decks else 0  # of the step
        self._draw_cards(_TIGHT_DRAWS if two_decks else 0)
        self._from_welcome = from_welcome
        self._caption = Caption(context.scene)
        self._wait = 0  # until the next step, once this one is done

    def enter(self) -> None:
        with open(ASSETS + "lesson.txt") as file:
            for _ in range(self.number + 1):
                title, text, task = file.readline().strip().split("|")
        if self._undo_is_in_menu():
            task = "$4 for the menu's Undo"
        elif self._is_last():
            task = "$1 starts a game" if self._from_welcome else "$1 back to your game"
        self.legend = bytes(task, "utf-8")
        super().enter()
        self.bars.show_heading(self._heading(title))
        self._caption.show(text)

    def leave(self) -> None:
        self._caption.close()

    def step(self, elapsed: int, hurry: bool) -> bool:
        if super().step(elapsed, hurry):
            return True
        if self._wait:
            self._wait = 0 if hurry else max(self._wait - elapsed, 0)
            if not self._wait:
                self.context.handheld.buttons.forget()
                self._next_step()
        return self._wait > 0

    def busy(self) -> bool:
        return self._wait > 0

    def press(self, press: int) -> None:
        step = _STEPS[self.number]
        if press == START and self._undo_is_in_menu():
            press = SELECT
        if press == START or (press in (A, B) and self._is_last()):
            self._end(start_game=press == A)
        elif press & ~REPEAT in (LEFT, RIGHT, UP, DOWN):
            super().press(press)
        elif press == step[0] and step[1:] == (self._marked_piles() if press == A else ()):
            self._wait = _ADMIRE
            super().press(press)
        elif not press & REPEAT:
            self.refuse(self.legend)

    def guard_objects(self) -> bool:
        return False

    def _heading(self, title: str) -> str:
        """The way out is named here, because the task alone can fill the footer."""
        count = f"{self.number + 1}/{len(_STEPS)}  "
        way_out = "" if self._undo_is_in_menu() else self.context.handheld.labels[3] + " close"
        room = self.bars.status.width - len(count) - len(way_out)
        title = title if len(title) + 2 <= room else ""
        return count + title + " " * (room - len(title)) + way_out

    def _next_step(self) -> None:
        self.number += 1
        if self.number == _CHOICE_STEP:
            self.context.open(routes.lesson, self._from_welcome, True, replace=True)
            return
        if self.number == _REDEAL_STEP:
            self._draw_cards(self.session.table.size[STOCK])
        elif self.number == _HOLD_BACK_STEP:
            self.cursor.go_to(WASTE)
        self.enter()

    def _end(self, start_game: bool) -> None:
        context = self.context
        if not self._from_welcome:
            context.back_to_table()
        elif start_game:
            context.autosave.resume()
            context.begin_game(dealt=True)
        else:
            context.open(routes.welcome, replace=True)

    def _draw_cards(self, count: int) -> None:
        for _ in range(count):
            self.session.play(DRAW, False)

    def _marked_piles(self) -> "tuple[int, int]":
        return source_of(self.cursor.move), min(target_of(self.cursor.move), FOUNDATION)

    def _undo_is_in_menu(self) -> bool:
        return _STEPS[self.number][0] == SELECT and not self.context.handheld.has_undo_button

    def _is_last(self) -> bool:
        return self.number == len(_STEPS) - 1
