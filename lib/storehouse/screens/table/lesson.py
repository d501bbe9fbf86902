"""Teach me: a step at a time on the real table, with a session of its own that is never saved."""

from micropython import const

from storehouse import ASSETS
from storehouse.display.caption import Caption
from storehouse.engine.advice import foundation_move, space_move
from storehouse.engine.moves import DRAW, FOUNDATION, RESERVE, STOCK, WASTE, move_of
from storehouse.engine.rules import SHUFFLE
from storehouse.hardware.roles import DOWN, LEFT, REPEAT, RIGHT, SELECT, START, UP, A, B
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
_SPACE_DEAL = const(5850)  # once the hints have used up its storehouse
_TIGHT_DEAL = const(62211)
_TIGHT_DRAWS = const(6)  # which turn up the twin of the storehouse's second card

_HISTORY = const(2)  # the lesson undoes only one move
_ADMIRE = const(500)  # milliseconds to look at a move before the next step

# For each step, the button that does it and, for A, the piles that the card goes from and to.
# Its line in assets/lesson.txt has a title, what to know, what to do, and how to reach the card.
_STEPS: "tuple[tuple[int, ...], ...]" = (
    (A, RESERVE, FOUNDATION), (A, RESERVE, 1), (A, 0, FOUNDATION), (B,), (A, WASTE, FOUNDATION),
    (B,), (SELECT,), (A, WASTE, 2), (A, RESERVE, 1), (A, RESERVE, 0),
)  # fmt: skip
_REDEAL_STEP = const(5)
_SPACE_STEP = const(7)
_CHOICE_STEP = const(8)
_HOLD_BACK_STEP = const(9)


class Lesson(TableScreen):
    """It has two parts: the basics in Storehouse, and then the choices of Tight Double."""

    can_be_interrupted = False

    def __init__(self, context: "Context", from_welcome: bool, rules: "Rules") -> None:
        two_decks = rules.decks == 2
        session = Session(context.session.settings, _HISTORY, counts=False)
        session.change_setting(ASSIST, NO_ASSIST)
        session.change_setting(OPEN_STOCK, 0)
        session.deal(rules, SHUFFLE, _TIGHT_DEAL if two_decks else _STOREHOUSE_DEAL)
        context.show(session)
        super().__init__(context)
        self.number = _CHOICE_STEP if two_decks else 0  # of the step
        self._draw_cards(_TIGHT_DRAWS if two_decks else 0)
        self._from_welcome = from_welcome
        self._caption = Caption(context.scene)
        self._wait = 0  # until the next step, once this one is done

    def enter(self) -> None:
        with open(ASSETS + "lesson.txt", "rb") as file:
            for _ in range(self.number + 1):
                line = file.readline()
        title, text, self._task, self._way_to_card = line.strip().split(b"|")
        if self._undo_is_in_menu():
            self._task = b"$4 for the menu's Undo"
        self.legend = self._task
        super().enter()
        self._show_task()
        self.bars.show_heading(self._heading(str(title, "ascii")))
        self._caption.show(str(text, "ascii"))

    def leave(self) -> None:
        self._caption.close()
        self.context.show(self.context.session)

    def step(self, elapsed: int, hurry: bool) -> bool:
        if super().step(elapsed, hurry):
            return True
        if not self._wait:
            return False
        self._wait = 0 if hurry else max(self._wait - elapsed, 0)
        if not self._wait:
            self._next_step()
        return True

    def busy(self) -> bool:
        return self._wait > 0

    def press(self, press: int) -> None:
        if press == START and self._undo_is_in_menu():
            press = SELECT
        if press == START:
            self._close()
        elif press & ~REPEAT in (LEFT, RIGHT, UP, DOWN):
            super().press(press)
            self._show_task()
        elif press != _STEPS[self.number][0]:
            if not press & REPEAT:
                self.refuse(self.legend)
        elif press == A and self.cursor.move != self._move():
            self.point_at(self._move(), self._task)  # so that the next A plays it
            self.legend = self._task
        else:
            self._wait = _ADMIRE
            super().press(press)

    def _show_task(self) -> None:
        """If the frame is not on the step's move, say how to get it there."""
        step, self.legend = _STEPS[self.number], self._task
        if step[0] == A and self.cursor.pile != step[1]:
            self.legend = self._way_to_card
        elif step[0] == A and self.cursor.move != self._move():
            self.legend = b"^ or ` for its other place"
        self.bars.set_legend(self.legend)

    def _heading(self, title: str) -> str:
        """The way out is named here, because the task alone can fill the footer."""
        count = f"{self.number + 1}/{len(_STEPS)}  "
        way_out = "" if self._undo_is_in_menu() else self.context.handheld.labels[3] + " close"
        room = self.bars.status.width - len(count) - len(way_out)
        title = title if len(title) + 2 <= room else ""
        return count + title + " " * (room - len(title)) + way_out

    def _next_step(self) -> None:
        context, session = self.context, self.session
        self.number += 1
        if self.number == len(_STEPS):
            if self._from_welcome:
                context.autosave.resume()
            context.open(routes.what_next, replace=True)
            return
        if self.number == _CHOICE_STEP:
            context.open(routes.lesson, self._from_welcome, True, replace=True)
            return
        if self.number == _REDEAL_STEP:
            self._draw_cards(session.table.size[STOCK])
        elif self.number == _SPACE_STEP:
            session.deal(session.table.rules, SHUFFLE, _SPACE_DEAL)
            while not space_move(session.table):
                session.play(session.hint(), False)
        elif self.number == _HOLD_BACK_STEP:
            self.cursor.go_to(WASTE)
        self.enter()

    def _close(self) -> None:
        if self._from_welcome:
            self.context.open(routes.welcome, replace=True)
        else:
            self.context.back_to_table()

    def _draw_cards(self, count: int) -> None:
        for _ in range(count):
            self.session.play(DRAW, False)

    def _move(self) -> int:
        _, source, target = _STEPS[self.number]
        if target == FOUNDATION:
            return foundation_move(self.session.table, source)
        return move_of(source, target)

    def _undo_is_in_menu(self) -> bool:
        return _STEPS[self.number][0] == SELECT and not self.context.handheld.has_undo_button
