"""A seeded button-masher for every board: `python -m sim.bench.mash [PRESSES [SEED]]`."""

import multiprocessing
import random
import sys
from collections import Counter
from typing import TYPE_CHECKING

from storehouse.engine.cards import FACE
from storehouse.engine.hints import hint
from storehouse.engine.moves import PILES
from storehouse.play.session import PLAYED, ROW, WINS

from ..bench.player import button_towards
from ..virtual.device import Device
from ..virtual.drive import USB_STATES
from ..virtual.models import BUTTONS, MODELS

if TYPE_CHECKING:
    from storehouse.app import App

_WEIGHTS = (4, 4, 2, 4, 8, 6, 2, 1)
_RUN = 12_500  # presses on one board from one seed
_WAY_OUT = 6  # presses of Start that must reach the table from anywhere


class Masher:
    """Raises AssertionError at the first fault. Every `paint_every` presses it checks pixels."""

    def __init__(self, device: Device, seed: int, paint_every: int) -> None:
        self.device = device
        self.presses = 0
        self.events: Counter[str] = Counter()
        self._random = random.Random(seed)
        self._buttons = [button for button in BUTTONS if device.model.has(button)]
        self._weights = [_WEIGHTS[BUTTONS.index(button)] for button in self._buttons]
        self._paint_every = paint_every

    @property
    def app(self) -> "App":
        assert self.device.app and not self.device.errors, "\n".join(self.device.console)
        return self.device.app

    def run(self, presses: int) -> None:
        actions = {
            self._tap: 600, self._hold: 30, self._chord: 30, self._wait: 10, self._play_well: 6,
            self._overflow: 1, self._power_cycle: 2, self._plug: 3, self._idle: 0.3,
            self._find_way_out: 6, self._change_game: 1,
        }  # fmt: skip
        next_paint = 0
        while self.presses < presses:
            action = self._random.choices(list(actions), list(actions.values()))[0]
            self.events[action.__name__[1:]] += 1
            action()
            self._check_cards()
            self._check_scene()
            if self.presses >= next_paint:
                next_paint = self.presses + self._paint_every
                self._check_pixels()

    def _button(self) -> str:
        self.presses += 1
        return self._random.choices(self._buttons, self._weights)[0]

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
        for _ in range(self._random.randrange(250)):
            app = self.app
            move = hint(app.session.table, app.session.sources())
            if not move or app.screen is not app.table_screen:
                self.events["game_over"] += not move
                return
            self.presses += 1
            self.device.hold(button_towards(app, move), 10)
            self._check_scene()

    def _change_game(self) -> None:
        choose = self._random.randrange
        self.app.new_game(self.device.rules(choose(3)), choose(2), choose(1, 10**9))
        self.device.wait(10)

    def _power_cycle(self) -> None:
        device = self.device
        if self._random.random() < 0.5:  # in the middle of a save, if one comes
            device.drive.in_mid_save = device.cut_power
            device.wait(1500)
            device.drive.in_mid_save = None
        device.power_off()
        device.power_on()

    def _plug(self) -> None:
        drive, state = self.device.drive, self._random.choice(USB_STATES)
        if self._random.random() < 0.5:
            drive.in_mid_save = lambda: setattr(drive, "usb", state)
        else:
            drive.usb = state

    def _find_way_out(self) -> None:
        for _ in range(_WAY_OUT):
            self.device.settle()
            if self.app.screen is self.app.table_screen and not self.app.paused:
                return
            self.presses += 1
            self.device.hold("START", 120)
        raise AssertionError(f"no way out of {self.app.screen}")

    def _check_cards(self) -> None:
        session = self.app.session
        table, figures = session.table, session.statistics
        cards = Counter(
            table.card_at(pile, depth) & FACE
            for pile in range(PILES)
            for depth in range(table.size[pile])
        )
        assert len(cards) == 52 and set(cards.values()) == {table.rules.decks}, "a card is lost"
        assert all(w <= p for w, p in zip(figures[WINS::ROW], figures[PLAYED::ROW], strict=True))
        assert not self.device.drive.writable_by_board, "the computer could not write"

    def _check_scene(self) -> None:
        """With the cards at rest, drawing the table from nothing must change nothing."""
        app = self.app
        if app.screen is app.table_screen and not app.busy():
            before, view, cursor = self.device.scene(), app.scene.table, app.table_screen.cursor
            view.forget()
            view.draw(app.session.table)
            app.scene.bars.show_pass(app.session.table.pass_number)
            if not app.table_screen.dealer.over:
                view.mark(cursor.pile, cursor.move)
            assert view.flying.hidden and self.device.scene() == before, "the table is stale"

    def _check_pixels(self) -> None:
        """What the next press leaves on the panel must equal a full repaint."""
        device = self.device
        device.frame()
        self._tap()
        device.wait(10)
        before = device.frame()
        assert device.display is not None
        device.display.repaint()
        assert device.frame() == before, "the panel differs from a full redraw"
        self.events["pixel_checks"] += 1


def _mash(job: tuple[str, int, int]) -> Counter[str]:
    board, seed, presses = job
    with Device(MODELS[board], seed=seed) as device:
        masher = Masher(device, seed, paint_every=500)
        try:
            masher.run(presses)
        except AssertionError as error:
            raise AssertionError(
                f"{board}, seed {seed}, press {masher.presses}: {error}"
            ) from error
    return masher.events + Counter(presses=masher.presses)


def main(presses: int = 1_000_000, seed: int = 1) -> None:
    boards = [model.id for model in MODELS.values() if model.has_display]
    runs = max(-(-presses // _RUN), len(boards))
    jobs = [(boards[i % len(boards)], seed + i, -(-presses // runs)) for i in range(runs)]
    total: Counter[str] = Counter()
    with multiprocessing.Pool() as pool:
        for events in pool.imap_unordered(_mash, jobs):
            total += events
            print(f"{total['presses']:,} presses", flush=True)
    print("No faults.", ", ".join(f"{name} {count:,}" for name, count in sorted(total.items())))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
