"""Plays the game by its buttons, for the measurements."""

import replay
from firmware import Firmware
from player import button_towards

from storehouse.engine.advice import simple_move
from storehouse.hardware.roles import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from storehouse.app import App
    from storehouse.engine.rules import Rules

_ROLES = {
    "LEFT": LEFT, "RIGHT": RIGHT, "UP": UP, "DOWN": DOWN,
    "A": A, "B": B, "SELECT": SELECT, "START": START,
}  # fmt: skip
GAMES = "modules['storehouse.engine.rules'].GAMES"


class Rig:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.events: list[int] = Firmware.events

    def step(self, elapsed: int = 10) -> None:
        self.app.step(elapsed)

    def do(self, code: str) -> None:
        """What no button does. It is text, so that a recording can hold it."""
        replay.step(self.app, code)

    def set_button(self, name: str, pressed: bool) -> None:
        self.events.append(2 * list(self.app.handheld.buttons.roles).index(_ROLES[name]) + pressed)
        self.step()

    def settle(self) -> None:
        while self.app.busy():
            self.step()

    def warm_up(self) -> None:
        """Look at the first screen for as long as the game has code to load."""
        while self.app.chores:
            self.step()

    def press(self, name: str) -> None:
        self.set_button(name, True)
        self.set_button(name, False)
        self.settle()

    def tap(self, names: str) -> None:
        for name in names.split():
            self.press(name)

    def deal(self, rules: "Rules", number: int, redeal: int = 0) -> None:
        self.do(f"app.new_game({GAMES}[{rules.index}], {redeal}, {number})")
        self.step()
        self.settle()

    def set(self, setting: int, value: int) -> None:
        self.do(f"app.session.settings[{setting}] = {value}; app.apply_settings()")

    def close_menus(self) -> None:
        while not self.app.at_table():
            self.press("START")

    def next_button(self) -> str:
        """By simple play. Empty when the game is over."""
        session = self.app.session
        move = simple_move(session.table, session.sources())
        return button_towards(self.app, move) if move else ""

    def play_out(self, presses: int = 9999) -> None:
        while presses and (button := self.next_button()):
            self.press(button)
            presses -= 1

    def rows(self) -> "list[str]":
        menu: Any = self.app.screen
        return [menu.rows[index].name for index in range(len(menu.rows))]

    def go_to(self, name: str) -> None:
        """Mark the open menu's first row that starts with `name`."""
        rows = self.rows()
        found = [index for index, each in enumerate(rows) if each.startswith(name)]
        assert found, f"no row {name} among {rows}"
        while ahead := (found[0] - self.app.screen.row) % len(rows):
            self.press("DOWN" if 2 * ahead <= len(rows) else "UP")

    def choose(self, *names: str) -> None:
        for name in names:
            self.go_to(name)
            self.press("A")

    def menu(self, *names: str) -> None:
        """Choose a row of the main menu, from any screen, and then a row of each that follows."""
        self.close_menus()
        self.press("START")
        self.choose(*names)
