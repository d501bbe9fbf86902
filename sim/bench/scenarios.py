"""The masher's scenarios, which lead to the screens that chance alone would seldom find."""

import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from storehouse.engine.rules import GAMES
from storehouse.play.puzzles import PUZZLES
from storehouse.play.settings import ANIMATION, SWAP_A_AND_B, WINNABLE_ONLY

from ..common.errors import UserError
from ..install.names import SAVES
from ..testing.choose_step import buttons_to_choose
from ..testing.player import button_towards
from ..virtual.device import Device
from ..virtual.models import BUTTONS
from .checks import check_scene, running
from .screens import plain_routes
from .tour import LESSON, STOREHOUSE

if TYPE_CHECKING:
    from storehouse.app import App

_WEIGHTS = (4, 4, 2, 4, 8, 6, 2, 1)
_WAY_OUT = 6  # presses of Start that must reach the table from anywhere
# Deals of Storehouse: the hints win one, lose one that can be won, and lose one that cannot.
_WON, _LOST, _UNWINNABLE = 3, 179, 1
_UNTIL_SLEEP = 665_000  # milliseconds

# The rows that lead from the main menu to its screens.
_PATHS = (
    ("Game",), ("Challenges",), ("How to play",), ("Deal by number",), ("Redeal rule",),
    ("Statistics",), ("Statistics", "Reset"), ("Settings",), ("Teach me",), ("Diagnostics",),
    ("Cards left",), ("Puzzles",),
)  # fmt: skip


class ScenarioRunner:
    """`screens` counts the presses made on each screen, and `events` whatever else was done.

    A notice about the cable may cut a scenario short, which is no fault.
    """

    def __init__(self, device: Device, seed: int) -> None:
        self.device = device
        self.presses = 0
        self.events: Counter[str] = Counter()
        self.screens: Counter[str] = Counter()
        self._random = random.Random(seed)
        self._buttons = [button for button in BUTTONS if device.model.has(button)]
        self._weights = [_WEIGHTS[BUTTONS.index(button)] for button in self._buttons]
        self._scenarios: list[Callable[[], None]] = []

    @property
    def app(self) -> "App":
        return running(self.device)

    def _screen_name(self) -> str:
        return type(self.app.navigator.screen).__name__

    def _count(self) -> None:
        self.presses += 1
        self.screens[self._screen_name()] += 1

    def _button(self) -> str:
        self._count()
        return self._random.choices(self._buttons, self._weights)[0]

    def _press(self, role: str) -> None:
        self._count()
        self.device.hold(self.device.button_for(role), 10)

    def _tap(self) -> None:
        button = self._button()
        self.device.set_button(button, True)
        self.device.wait(self._random.choice((0, 10, 10, 30)))
        self.device.set_button(button, False)
        self.device.wait(self._random.choice((0, 10, 20, 20, 200)))

    def _follow_hints(self, presses: int) -> None:
        for _ in range(presses):
            app = self.app
            move = app.context.shown.hint()
            if not move or not app.navigator.at_table():
                self.events["game_over"] += not move
                return
            self._press(button_towards(app, move))
            check_scene(self.device)

    def _change_game(self) -> None:
        choose = self._random.randrange
        self._deal(choose(len(GAMES)), choose(2), choose(1, 10**9))

    def _deal(self, game: int, redeal: int, number: int) -> None:
        self._find_way_out()
        self.app.context.new_game(self.device.rules(game), redeal, number)
        self.device.wait(10)

    def _find_way_out(self) -> None:
        for _ in range(_WAY_OUT):
            # Away from the table, Start must cut short whatever is going on.
            if self.app.navigator.at_table():
                self.device.settle()
            if self.app.navigator.at_table() and not self.app.pause.is_on:
                return
            if self._screen_name() == "Welcome":  # which waits for an answer
                self._press("A")
            else:
                self._count()
                self.device.hold("START", 120)
        raise AssertionError(f"no way out of {self._screen_name()}")

    def _scenario(self) -> None:
        if not self._scenarios:
            self._scenarios = self._every_scenario()
            self._random.shuffle(self._scenarios)
        self._scenarios.pop()()
        self._tap()

    def _every_scenario(self) -> list[Callable[[], None]]:
        return [
            *(partial(self._menu, *path) for path in _PATHS),
            *(partial(self._open, route) for route in plain_routes()),
            partial(self._lose, _LOST, "Could I have won?", "Show the better move"),
            partial(self._lose, _LOST, "Could I have won?", "Go back there"),
            partial(self._lose, _UNWINNABLE, "Find a winnable deal"),
            self._win, self._win_challenge, self._be_shown, self._be_led, self._give_up,
            self._find_deal, self._find_no_deal, self._swap_a_and_b, self._sleep,
            self._pull_cable, self._start_afresh, self._take_lesson, self._solve_puzzle,
        ]  # fmt: skip

    def _menu(self, *names: str) -> None:
        self._find_way_out()
        self._press("START")
        if self.app.session.puzzle_on_table() and names[0] != "Hint":
            self._choose("Back to your game")
            self._find_way_out()
            self._press("START")
        for name in names:
            self._choose(name)

    def _choose(self, name: str) -> None:
        self.device.settle()
        try:
            *directions, _ = buttons_to_choose(self.app.navigator.screen, name)
        except UserError:
            self.events["scenario_cut_short"] += 1
            return
        for button in directions:
            self._press(button)
        self._count()
        button = self.device.button_for("A")
        self.device.set_button(button, True)
        self.device.set_button(button, False)
        self.device.wait(10)  # and no longer, or a search would be over before the next press

    def _open(self, name: str, *arguments: object) -> None:
        """By its route, because no press can be sure to reach some screens."""
        self._find_way_out()
        route = getattr(self.device.module("screens.routes"), name)
        self.app.context.open(route, *arguments)
        self.device.wait(20)

    def _win(self) -> None:
        self._deal(0, 0, _WON)
        self.app.session.change_setting(ANIMATION, 1)
        self._follow_hints(1000)
        while self.app.navigator.at_table() and self.app.busy():
            self.device.wait(100)
        self._press("B")  # ends the celebration

    def _win_challenge(self) -> None:
        self._menu("Challenges", str(STOREHOUSE))
        if self._screen_name() == "GiveUp":
            self._choose("Yes")
        self._follow_hints(1000)
        self._choose("Next challenge")

    def _solve_puzzle(self) -> None:
        """By way of a dead end. Chance then takes over, in the next puzzle."""
        self._menu("Puzzles", str(self._random.randint(1, PUZZLES)))
        self._follow_hints(1000)
        for name in ("Hint", "Go back there"):
            self._choose(name)
        self._menu("Hint")
        self.device.settle()
        self._follow_hints(1000)
        self._choose("Next puzzle")

    def _lose(self, deal: int, *names: str) -> None:
        self._deal(0, 0, deal)
        self._follow_hints(1000)
        for name in names:
            self._choose(name)

    def _be_led(self) -> None:
        self._deal(0, 0, _LOST)
        self._menu("Can I still win?", "Next winning move")
        self._follow_hints(self._random.randrange(250))

    def _be_shown(self) -> None:
        self._deal(0, 0, _WON)
        self._menu("Can I still win?")
        self._press("UP")  # while it thinks
        self._choose("Show me")
        self.device.wait(self._random.randrange(1000))

    def _give_up(self) -> None:
        self._change_game()
        self._follow_hints(10)
        self._menu("Restart")

    def _find_deal(self) -> None:
        hardest = max(GAMES, key=lambda rules: rules.needs_care)  # so the search takes a while
        self._deal(hardest.index, 0, 1)
        self.app.session.change_setting(WINNABLE_ONLY, 1)
        self._menu("New deal")

    def _find_no_deal(self) -> None:
        self._open("no_deal_found", self.device.rules(0), 0)

    def _swap_a_and_b(self) -> None:
        self._menu("Settings", "Swap A and B")
        swapped = self.app.session.settings[SWAP_A_AND_B]
        assert self.device.button_for("A") == "AB"[swapped], "A and B do not follow the setting"

    def _sleep(self) -> None:
        """From a screen that some presses have led to."""
        device = self.device
        for _ in range(self._random.randrange(8)):
            self._tap()
        device.settle()
        device.wait(_UNTIL_SLEEP)
        if not self.app.pause.is_on:  # the game has only just come to rest
            return
        before = self._screen_name(), self.app.session.revision
        dark = not device.light
        self._count()
        # A paused game looks at its buttons less often, and would miss a quick flick of a stick.
        device.hold(self._random.choice(("A", "B", "UP")), 120)
        device.wait(100)
        assert before == (self._screen_name(), self.app.session.revision), "waking did more"
        assert device.light, "the backlight stayed off"
        self.events["woken_from_dark"] += dark

    def _take_lesson(self) -> None:
        """As far as a random step, where chance then takes over."""
        self._menu("Teach me")
        for button in LESSON.split()[: self._random.randrange(len(LESSON.split()) + 1)]:
            self.device.settle()
            self._press(button if self.device.model.has(button) else "START")

    def _pull_cable(self) -> None:
        self._find_way_out()
        self.device.plug()
        self.device.wait(100)
        self.device.unplug()
        self.device.wait(1000)

    def _start_afresh(self) -> None:
        """With no save, so that the board makes its own file and shows the welcome."""
        drive = self.device.drive
        drive.in_mid_save = None
        self.device.power_off()
        drive.files.pop("/" + SAVES, None)
        drive.put_nvm(b"\xff" * len(drive.nvm))
        self.device.power_on()
