"""What the lesson does not teach, read from a file.

In the file, a page starts with "# Title" and ends at a blank line. A line that starts with
"[word] " is shown only if that word is among `_facts`. One that starts with "= " is a picture:
9H is a card, 9H2 a run of two that ends with it, ## a back, __ a space, and > an arrow.
"""

from micropython import const

from storehouse import ASSETS
from storehouse.display.deck import BACK, SLOT
from storehouse.display.figure import lines_needed, show_cards
from storehouse.display.panel import COLUMNS, LINES
from storehouse.display.text import wrap
from storehouse.engine.cards import TWO, card_of
from storehouse.engine.rules import REDEALS
from storehouse.screens.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context

_PAGES = const(6)  # counting them would mean reading the whole file


class HowToPlay(Menu):
    remembered = ("shown",)
    legend = b"<> page  $2 back  $4 close"

    def __init__(self, context: "Context") -> None:
        super().__init__(context)
        table = self.session.table
        self.shown = 0  # the page
        self._facts = (
            REDEALS[table.redeal],
            "safe" if table.rules.plays_are_safe else "twins",
            "stock" if table.rules.stock_plays else "no-stock",
        )

    def enter(self) -> None:
        self.bars.set_legend(self.legend)
        self.draw()

    def draw(self) -> None:
        scene, panel = self.context.scene, self.panel
        text, cards = "", []
        with open(ASSETS + "how_to_play.txt") as file:
            page = -1
            while page < self.shown:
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
        title, text = title[2:].strip(), text.strip()
        for i, label in enumerate(self.context.handheld.labels):
            text = text.replace(f"${i + 1}", label)
        lines = wrap(text, COLUMNS)
        panel.open(title, LINES)
        panel.set_title(title, f"{self.shown + 1}/{_PAGES}")
        for i in range(max(len(lines), LINES)):
            panel.write(i, lines[i] if i < len(lines) else "")
        if cards:
            show_cards(scene, LINES - lines_needed(scene), cards)

    def left_or_right(self, direction: int) -> None:
        self.shown = (self.shown + direction) % _PAGES
        self.draw()

    def up_or_down(self, direction: int) -> None:
        self.left_or_right(direction)

    def choose(self) -> None:
        self.left_or_right(1)


def _pile(word: str) -> "tuple[int, int] | None":
    if word == ">":
        return None
    if word in ("##", "__"):
        return BACK if word == "##" else SLOT, 1
    return card_of(TWO + "23456789TJQKA".index(word[0]), "CDHS".index(word[1])), int(word[2:] or 1)
