"""Mashes one handheld's buttons, cable and power switch, and checks it after each thing done."""

from collections.abc import Callable

from ..virtual.device import Device
from ..virtual.drive import USB_STATES
from .checks import StatisticsCheck, check_cards, check_pixels, check_scene
from .scenarios import ScenarioRunner


class Masher(ScenarioRunner):
    """Raises AssertionError at the first fault. Every `paint_every` presses it checks pixels."""

    def __init__(self, device: Device, seed: int, paint_every: int) -> None:
        super().__init__(device, seed)
        self._paint_every = paint_every
        self._next_paint = 0

    def run(self, presses: int) -> None:
        actions = {
            self._tap: 600, self._hold: 30, self._chord: 30, self._wait: 10, self._play_well: 5,
            self._overflow: 1, self._power_cycle: 2, self._cable: 3, self._reload: 1,
            self._idle: 0.3, self._find_way_out: 6, self._change_game: 1, self._scenario: 4,
        }  # fmt: skip
        while self.presses < presses:
            self._do(self._random.choices(list(actions), list(actions.values()))[0])

    def run_scenarios(self) -> None:
        """Go to every screen, and press something there."""
        for _ in self._every_scenario():
            self._do(self._scenario)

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
