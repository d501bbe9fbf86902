"""Mashes one handheld's buttons, cable and power switch, and checks it after each thing done."""

import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from storehouse.engine.rules import GAMES
from storehouse.play.settings import ANIMATION, SWAP_A_AND_B, WINNABLE_ONLY

from ..common.errors import UserError
from ..install.names import SAVES
from ..testing.choose_step import buttons_to_choose
from ..testing.player import button_towards
from ..virtual.device import Device
from ..virtual.drive import USB_STATES
from ..virtual.models import BUTTONS
from .checks import StatisticsCheck, check_cards, check_pixels, check_scene, running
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
    ("Cards left",),
)  # fmt: skip


class Masher:
    """Raises AssertionError at the first fault. Every `paint_every` presses it checks pixels.

    Chance alone would seldom find some screens, so now and then it runs an errand to one.
    `screens` counts the presses made on each.
    """

    def __init__(self, device: Device, seed: int, paint_every: int) -> None:
        self.device = device
        self.presses = 0
        self.events: Counter[str] = Counter()
        self.screens: Counter[str] = Counter()
        self._random = random.Random(seed)
        self._buttons = [button for button in BUTTONS if device.model.has(button)]
        self._weights = [_WEIGHTS[BUTTONS.index(button)] for button in self._buttons]
        self._paint_every = paint_every
        self._next_paint = 0
        self._errands: list[Callable[[], None]] = []

    @property
    def app(self) -> "App":
        return running(self.device)

    def run(self, presses: int) -> None:
        actions = {
            self._tap: 600, self._hold: 30, self._chord: 30, self._wait: 10, self._play_well: 5,
            self._overflow: 1, self._power_cycle: 2, self._cable: 3, self._reload: 1,
            self._idle: 0.3, self._find_way_out: 6, self._change_game: 1, self._errand: 4,
        }  # fmt: skip
        while self.presses < presses:
            self._do(self._random.choices(list(actions), list(actions.values()))[0])

    def run_errands(self) -> None:
        """Go to every screen, and press something there."""
        for _ in self._every_errand():
            self._do(self._errand)

    def _do(self, action: Callable[[], None]) -> None:
        self.events[action.__name__[1:]] += 1
        statistics = StatisticsCheck(self.device)
        action()
        statistics.after(self.device)
        check_cards(self.device)
        check_scene(self.device)
        if self.presses >= self._next_paint:
            self._next_paint = self.presses + self._paint_every
            self.device.frame()
            self._tap()
            self.device.wait(10)
            check_pixels(self.device)
            self.events["pixel_checks"] += 1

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

    def _hold(self) -> None:
        self.device.hold(self._button(), self._random.randrange(350, 900))

    def _chord(self) -> None:
        buttons = [self._button() for _ in range(self._random.randrange(2, 5))]
        for pressed in (True, False):
            for button in self._random.sample(buttons, len(buttons)):
                self.device.set_button(button, pressed)
                self.device.wait(self._random.choice((0, 0, 20, 450)))

    def _wait(self) -> None:
        self.device.wait(self._random.randrange(2500))

    def _idle(self) -> None:
        self.device.wait(61_000)

    def _overflow(self) -> None:
        for _ in range(self._random.randrange(33, 60)):
            button = self._button()
            self.device.set_button(button, True)
            self.device.set_button(button, False)
        self.device.settle()
        self.device.wait(20)
        assert not self.app.handheld.buttons.down, "a button is stuck after an overflow"

    def _play_well(self) -> None:
        """Random presses alone would seldom see the end of a game."""
        self._find_way_out()
        self._follow_hints(self._random.randrange(250))

    def _follow_hints(self, presses: int) -> None:
        for _ in range(presses):
            app = self.app
            move = app.session.hint()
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

    def _power_cycle(self) -> None:
        device = self.device
        if self._random.random() < 0.5:  # in the middle of a save, if one comes
            device.drive.in_mid_save = device.cut_power
            device.wait(1500)
            device.drive.in_mid_save = None
        device.power_off()
        device.power_on()

    def _cable(self) -> None:
        device, state = self.device, self._random.choice(USB_STATES)
        event = self._random.choice(
            (device.plug, device.unplug, device.eject, lambda: setattr(device.drive, "usb", state))
        )
        if self._random.random() < 0.5:
            device.drive.in_mid_save = event
        else:
            event()

    def _reload(self) -> None:
        self.device.plug()
        self.device.reload()

    def _find_way_out(self) -> None:
        for _ in range(_WAY_OUT):
            if (
                self.app.navigator.at_table()
            ):  # elsewhere, Start must cut short whatever is going on
                self.device.settle()
            if self.app.navigator.at_table() and not self.app.pause.is_on:
                return
            if self._screen_name() == "Welcome":  # which waits for an answer
                self._press("A")
            else:
                self._count()
                self.device.hold("START", 120)
        raise AssertionError(f"no way out of {self._screen_name()}")

    # Errands. News of the cable may cut one short, which is no fault.

    def _errand(self) -> None:
        if not self._errands:
            self._errands = self._every_errand()
            self._random.shuffle(self._errands)
        self._errands.pop()()
        self._tap()

    def _every_errand(self) -> list[Callable[[], None]]:
        return [
            *(partial(self._menu, *path) for path in _PATHS),
            *(partial(self._open, route) for route in plain_routes()),
            partial(self._lose, _LOST, "Could I have won?", "Show the better move"),
            partial(self._lose, _LOST, "Could I have won?", "Go back there"),
            partial(self._lose, _UNWINNABLE, "Find a winnable deal"),
            self._win, self._win_challenge, self._be_shown, self._be_led, self._give_up,
            self._find_deal, self._find_no_deal, self._swap_a_and_b, self._sleep,
            self._pull_cable, self._start_afresh, self._take_lesson,
        ]  # fmt: skip

    def _menu(self, *names: str) -> None:
        self._find_way_out()
        self._press("START")
        for name in names:
            self._choose(name)

    def _choose(self, name: str) -> None:
        self.device.settle()
        try:
            *directions, _ = buttons_to_choose(self.app.navigator.screen, name)
        except UserError:
            self.events["errand_cut_short"] += 1
            return
        for button in directions:
            self._press(button)
        self._count()
        button = self.device.button_for("A")
        self.device.set_button(button, True)
        self.device.set_button(button, False)
        self.device.wait(10)  # and no longer, or a search would be over before the next press

    def _open(self, name: str, *arguments: object) -> None:
        """By its route, for no press can be sure to reach some screens."""
        self._find_way_out()
        route = getattr(self.device.interpreter.modules["storehouse.screens.routes"], name)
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
        self._press(self._random.choice(("A", "B", "UP")))
        device.wait(200)  # a paused game looks at its buttons less often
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
