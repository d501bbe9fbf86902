"""A virtual handheld with a player's vocabulary."""

import dataclasses
import functools

import reading
from sim.bench.player import button_towards
from sim.records.positions import position
from sim.virtual.device import Device
from sim.virtual.drive import Drive
from sim.virtual.models import MODELS
from storehouse.engine.advice import simple_move
from storehouse.engine.moves import STOCK
from storehouse.engine.notation import card_text, move_text, parse_move
from storehouse.engine.rules import GAMES
from storehouse.engine.table import Table
from storehouse.play.session import ROW, row_of

STOREHOUSE, DOUBLE, TIGHT = range(3)
BOARDS = [model.id for model in MODELS.values() if model.has_display]
SIZES = ["pybadge", "pimoroni_picosystem", "pajenicko_picopad"]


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


class Handheld(Device):
    def __init__(self, board="pybadge", seed=1, lazy=True, files=None, usb="absent", **changes):
        model = dataclasses.replace(MODELS[board], **changes)
        drive = Drive(model)
        drive.files.update({name: bytearray(data) for name, data in (files or {}).items()})
        drive.usb = usb
        super().__init__(model, drive, seed, lazy)

    @property
    def session(self):
        assert self.app, "\n".join(self.console)
        return self.app.session

    @property
    def table(self):
        return self.session.table

    @property
    def cursor(self):
        return self.app.table_screen.cursor

    def position(self):
        return position(self.table)

    def moves(self):
        game = self.session.game
        return [move_text(game.move(index)) for index in range(game.done)]

    def figures(self, game=STOREHOUSE, redeal=0):
        """Played, won, streak, best streak, best time and fewest moves."""
        return list(self.session.statistics[row_of(game, redeal) :][:ROW])

    def words(self):
        return reading.words(self)

    def press(self, buttons):
        for button in buttons.split():
            self.tap(button)
            self.settle()

    def restart(self):
        self.power_off()
        self.power_on()
        self.settle()

    def deal(self, game, number, redeal=0, **settings):
        """Skip the menus."""
        names = self.interpreter.modules["storehouse.play.settings"]
        for name, value in settings.items():
            self.session.settings[getattr(names, name.upper())] = value
        self.app.apply_settings()
        self.app.new_game(self.rules(game), redeal, number)
        self.settle()

    def choose(self, name):
        """Move to the row of the open menu that starts with `name`, and press A."""
        menu = self.app.screen
        (row,) = [i for i, row in enumerate(menu.rows) if row[0].startswith(name)]
        while menu.row != row:
            self.press("DOWN" if (row - menu.row) % len(menu.rows) <= len(menu.rows) / 2 else "UP")
        assert name in self.words()
        self.press("A")

    def menu(self, *names):
        self.press("START")
        for name in names:
            self.choose(name)

    def make(self, moves):
        """Make moves by the buttons."""
        for text in moves.split():
            move, done = parse_move(self.table, text), self.session.game.done
            for _ in range(100):
                self.press(button_towards(self.app, move))
                if self.session.game.done != done:
                    break
            assert self.moves()[done] == text

    def next_button(self):
        move = simple_move(self.table, self.session.sources())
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
