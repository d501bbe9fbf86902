"""Teach me: a step at a time on the real table, with a session of its own that is never saved."""

from micropython import const

from storehouse import late
from storehouse.assets import FOLDER
from storehouse.display.panel import COLUMNS
from storehouse.display.text import wrap
from storehouse.engine.legal import turn_move
from storehouse.engine.moves import DRAW, RESERVE, STOCK, WASTE
from storehouse.engine.rules import GAMES, SHUFFLE
from storehouse.hardware.roles import REPEAT, SELECT, START, A, B
from storehouse.play.cursor import Cursor
from storehouse.play.session import Session
from storehouse.play.settings import ASSIST, CLOCK, OPEN_STOCK
from storehouse.screens.table.table import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App

_DEAL = const(10612)  # of Storehouse: its first moves are the steps below, and no others fit
_MOVES = const(40)  # it makes fewer
_ADMIRE = const(500)  # milliseconds to look at a move, before the next step covers it

# For each step, the button that does it and the pile that it plays from. Its line in
# assets/lesson.txt has a title, what to know and what to do.
_BUTTONS = (A, A, A, B, A, B, SELECT, 0)
_PILES = (RESERVE, RESERVE, 0, 0, WASTE, STOCK, 0, 0)


class Lesson(TableScreen):
    """Its `row` is the step."""

    def __init__(self, app: "App") -> None:
        session = Session(_MOVES, app.session.settings)
        session.settings[ASSIST] = session.settings[OPEN_STOCK] = session.settings[CLOCK] = 0
        session.deal(GAMES[0], SHUFFLE, _DEAL)
        super().__init__(app, session, Cursor(session), app.guard)
        self._undo_in_menu = not app.handheld.labels[2]
        self._wait = 0  # until the next step, once this one is done

    def enter(self, then: object = None) -> None:
        for step in range(self.row):  # if something interrupted it
            button, pile = _BUTTONS[step], _PILES[step]
            self._skip_to(pile)
            self.cursor.go_to(pile)
            if button == SELECT:
                self.session.game.undo()
            else:
                self.session.play(
                    self.cursor.move if button == A else turn_move(self._table), False
                )
        self._explain()

    def step(self, elapsed: int, hurry: bool) -> bool:
        if super().step(elapsed, hurry):
            return True
        if self._wait:
            self._wait = 0 if hurry else max(self._wait - elapsed, 0)
            if not self._wait:
                self._buttons.forget()
                self.row += 1
                self._explain()
        return self._wait > 0

    def busy(self) -> bool:
        return self._wait > 0

    def pause(self, paused: bool) -> None:
        """The lesson has no clock to stop, and its words stay in view."""

    def press(self, press: int) -> None:
        button, pile = _BUTTONS[self.row], _PILES[self.row]
        if button == SELECT and self._undo_in_menu:
            self.legend = b"$4 for the menu's Undo"
            if press == START and not self.panel.is_open:
                press = SELECT
        if self.panel.is_open:
            if press == A and button:
                super().enter()
            elif press in (A, B, START):
                self.app.back()
        elif press == START:
            self.app.back()
        elif press & ~REPEAT < A:  # a direction
            super().press(press)
        elif press == button and (button != A or self.cursor.pile == pile):
            self._wait = _ADMIRE
            super().press(press)
        elif press < REPEAT:
            self._refuse(b"<> to the other card first" if press == button else self.legend)

    def _skip_to(self, pile: int) -> None:
        """The redeal's step comes once the whole stock is drawn."""
        while pile == STOCK and self._table.size[STOCK]:
            self.session.play(DRAW, False)

    def _explain(self) -> None:
        with open(FOLDER + "lesson.txt") as file:
            for _ in range(self.row + 1):
                title, text, task = file.readline().strip().split("|")
        self.legend = bytes(task, "utf-8")
        self._skip_to(_PILES[self.row])
        if self.row or late.tight:  # or else the first words come at once, over the last table
            self.draw()
        self.bars.show_time(-1)
        lines = wrap(text, COLUMNS)
        self.panel.open(title, len(lines))
        self.panel.set_title(title, f"{self.row + 1}/{len(_PILES)}")
        for i, line in enumerate(lines):
            self.panel.write(i, line)
        self.bars.set_legend(b"$1 try it  $2 leave" if task else b"$1 done")
