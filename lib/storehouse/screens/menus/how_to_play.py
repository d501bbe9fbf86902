"""The rules and the controls, read from a file.

There a page starts with "# Title", and ends at a blank line.
 A line that starts with "[word] " is shown only if that word
is among `_facts`. One that starts with "= " is cards: 9H is a card, 9H2 a run of two that ends
with it, ## a back, __ a space, and > an arrow.
"""

from micropython import const

from storehouse.assets import FOLDER
from storehouse.display.deck import BACK, SLOT
from storehouse.display.figure import lines_needed, show_cards
from storehouse.display.panel import COLUMNS, LINES
from storehouse.display.text import wrap
from storehouse.engine.cards import TWO, card_of
from storehouse.engine.rules import REDEALS
from storehouse.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App

_PAGES = const(10)  # counting them would take a board 26 ms


class HowToPlay(Menu):
    """Its `row` is the page."""

    legend = b"<> page  $2 back  $4 close"

    def __init__(self, app: "App") -> None:
        super().__init__(app, "", "", [])
        table = app.session.table
        self._scene = app.scene
        self._labels = app.handheld.labels
        self._facts = (
            REDEALS[table.redeal],
            "safe" if table.rules.plays_are_safe else "twins",
            "stock" if table.rules.stock_plays else "no-stock",
            "undo" if self._labels[2] else "no-undo",
        )

    def enter(self) -> None:
        self.bars.set_legend(self.legend)
        self.draw()

    def draw(self) -> None:
        rules, panel = self.session.table.rules, self.panel
        text, cards = "", []
        with open(FOLDER + "how_to_play.txt") as file:
            page = -1
            while page < self.row:
                title = file.readline()
                page += title[0] == "#"
            while line := file.readline().strip():
                if line[0] == "[":
                    fact, line = line[1:].split("] ", 1)
                    if fact not in self._facts:
                        continue
                if line[0] == "=":
                    cards = [_pile(word) for word in line.split()[1:]]
                else:
                    text += line + "\n"
        title = title[2:].strip().replace("$G", rules.name)
        text = text.strip().replace("$C", str(rules.columns)).replace("$R", str(rules.reserve))
        for i, label in enumerate(self._labels):
            text = text.replace(f"${i + 1}", label)
        lines = wrap(text, COLUMNS)
        panel.open(title, LINES)
        panel.set_title(title, f"{self.row + 1}/{_PAGES}")
        for i in range(max(len(lines), LINES)):
            panel.write(i, lines[i] if i < len(lines) else "")
        if cards:
            show_cards(self._scene, LINES - lines_needed(self._scene), cards)

    def across(self, direction: int) -> None:
        self.row = (self.row + direction) % _PAGES
        self.draw()

    def along(self, direction: int) -> None:
        self.across(direction)

    def choose(self) -> None:
        self.across(1)


def _pile(word: str) -> "tuple[int, int] | None":
    if word == ">":
        return None
    if word in ("##", "__"):
        return BACK if word == "##" else SLOT, 1
    return card_of(TWO + "23456789TJQKA".index(word[0]), "CDHS".index(word[1])), int(word[2:] or 1)
