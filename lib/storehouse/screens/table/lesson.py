"""Teach me: a step at a time on the real table, with a session of its own that is never saved."""

from micropython import const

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

# A title, what to know, what to do, the button that does it, and the pile that it plays from.
_STEPS = (
    (
        "Send it home",
        "Each Two starts a foundation, which goes up in suit to the Ace. Get every card there.",
        b"$1 sends the framed 3 home",
        A,
        RESERVE,
    ),
    (
        "Build down",
        "The columns go down in suit. Park cards there, to reach the ones beneath.",
        b"$1 puts the 9 on the 10",
        A,
        RESERVE,
    ),
    (
        "The storehouse",
        "When a column is emptied, the storehouse fills the space. Try to use it all up.",
        b"<> to the 3, then $1",
        A,
        0,
    ),
    ("Draw", "When nothing fits, turn a card from the stock onto the waste.", b"$2 draws", B, 0),
    ("The waste", "Its top card plays like any other.", b"$1 sends it home", A, WASTE),
    (
        "Redeal",
        "Later on, the stock runs out. The waste then becomes the stock again, but only twice.",
        b"$2 redeals",
        B,
        STOCK,
    ),
    ("Undo", "Any move can be taken back, as far as the deal.", b"$3 undoes", SELECT, 0),
    ("That is all", "Stuck? The menu has Hint, and How to play. Good luck!", b"", 0, 0),
)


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
        for _, _, _, button, pile in _STEPS[: self.row]:  # if something interrupted it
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
        _, _, task, button, pile = _STEPS[self.row]
        if button == SELECT and self._undo_in_menu:
            task = b"$4 for the menu's Undo"
            if press == START and not self.panel.is_open:
                press = SELECT
        if self.panel.is_open:
            if press == A and button:
                self.legend = task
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
            self._refuse(b"<> to the other card first" if press == button else task)

    def _skip_to(self, pile: int) -> None:
        """The redeal's step comes once the whole stock is drawn."""
        while pile == STOCK and self._table.size[STOCK]:
            self.session.play(DRAW, False)

    def _explain(self) -> None:
        title, text, _, button, pile = _STEPS[self.row]
        self._skip_to(pile)
        self.draw()
        lines = wrap(text, COLUMNS)
        self.panel.open(title, len(lines))
        self.panel.set_title(title, f"{self.row + 1}/{len(_STEPS)}")
        for i, line in enumerate(lines):
            self.panel.write(i, line)
        self.bars.set_legend(b"$1 try it  $2 leave" if button else b"$1 done")
