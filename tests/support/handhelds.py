"""The installed virtual handheld, with a player's vocabulary."""

import dataclasses
import functools

import reading
from sim import testing
from sim.testing.player import button_towards
from sim.virtual.models import MODELS, Model
from storehouse.engine.advice import simple_move
from storehouse.engine.moves import STOCK
from storehouse.engine.notation import card_text, parse_move
from storehouse.engine.rules import GAMES
from storehouse.engine.table import Table
from storehouse.play import settings

STOREHOUSE, DOUBLE, TIGHT = range(3)
BOARDS = [model.id for model in MODELS.values() if model.has_display]
# The first board with each size of screen.
SIZES = sorted({(MODELS[id].width, MODELS[id].height): id for id in reversed(BOARDS)}.values())

_MODEL_FIELDS = {field.name for field in dataclasses.fields(Model)}


@functools.cache
def first_deal(game, won):
    """The first deal that simple play wins, or loses."""
    table = Table()
    for number in range(1, 1000):
        table.deal(GAMES[game], 0, number)
        while move := simple_move(table, table.rules.sources(False)):
            table.make(move)
        if table.is_won() == won:
            return number
    raise AssertionError


class Handheld(testing.Handheld):
    """Takes the public class's keywords, and any field of the board's Model to change.

    It is seeded, and the cards stop after every press.
    """

    def __init__(self, board="pybadge", seed=1, lazy=True, usb="absent", **options):
        changes = {name: options.pop(name) for name in _MODEL_FIELDS & set(options)}
        self._at_first = lazy, usb
        super().__init__(dataclasses.replace(MODELS[board], **changes), seed=seed, **options)
        self.settle()

    def _before_power(self, _folder):
        self.lazy, self.drive.usb = self._at_first

    @property
    def table(self):
        return self.shown_session.table

    @property
    def cursor(self):
        return self.app.context.cursor

    @property
    def open_screen(self):
        return self.app.navigator.screen

    @property
    def at_table(self):
        return self.app.navigator.at_table()

    def figures(self, game=STOREHOUSE, redeal=0):
        return self.session.statistics.figures(self.rules(game), redeal)

    def words(self):
        return " ".join(self.screen)

    def press(self, script):
        for step in script.split():
            super().press(step)

    def deal(self, game, number, redeal=0, **changes):
        """Skip the menus. A setting is given as in `open_stock=1`."""
        for name, value in changes.items():
            self.session.change_setting(getattr(settings, name.upper()), value)
        self.app.context.apply_settings()
        self.app.context.new_game(self.rules(game), redeal, number)
        self.settle()

    def choose(self, name):
        super().choose(name)
        self.settle()

    def menu(self, *names):
        self.press("START")
        for name in names:
            self.choose(name)

    def make(self, moves):
        """Make moves by the buttons."""
        for text in moves.split():
            move, done = parse_move(self.table, text), self.shown_session.game.done
            for _ in range(100):
                self.press(button_towards(self.app, move))
                if self.shown_session.game.done != done:
                    break
            assert self.moves[done] == text

    def next_button(self):
        move = simple_move(self.table, self.shown_session.sources())
        return button_towards(self.app, move) if move else None

    def play(self, until=lambda: False):
        """Simple play by the buttons, to the end of the game."""
        while not until() and (button := self.next_button()):
            self.press(button)

    def play_into_the_finish(self):
        """Stop with the automatic finish under way."""
        while not self.table.only_columns_left():
            self.settle()
            button = self.next_button()
            self.set_button(button, True)
            self.set_button(button, False)
            self.wait(10)
        assert not self.table.is_won()

    def assert_cards_on_screen(self):
        table, expected = self.table, {}
        for pile in self.app.scene.table.grids:
            hidden = pile == STOCK and self.session.sources()[-1] != STOCK
            depths = sorted({table.size[pile] - 1 if pile < STOCK else 0, 0}, reverse=True)
            seen = table.size[pile] and not hidden
            expected[pile] = [card_text(table.card_at(pile, depth)) for depth in depths if seen]
        assert reading.cards_shown(self) == expected
