"""A virtual handheld that is switched on, takes the steps of a script, and says what it shows."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Self

from storehouse.engine.notation import move_text
from storehouse.engine.rules import GAMES

from .. import wirings
from ..common.errors import UserError
from ..records import positions
from ..records.choices import excerpt
from ..virtual import pictures
from ..virtual.device import Device
from ..virtual.drive import Drive
from ..virtual.models import MODELS, Model
from . import crashes, reports, steps
from .choose_step import buttons_to_choose
from .play_step import MovePlayer
from .screen import visible_lines
from .start import Start

if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.play.session import Session

_STEP = 10  # milliseconds from one turn of the game's loop to the next
_LONGEST_START = 5000
# The screens that a start may open, and their routes.
_QUESTIONS = {"Welcome": "welcome", "NewerSave": "newer_save"}
_WIRING = "storehouse_board.py"
_USUAL_BOARD = "pybadge"
_WIRED_BOARD = "raspberry_pi_pico"  # every ready-made wiring is for its pins


class Handheld(Device):
    """The keywords are the options of `storehouse run`, and docs/testing.md has the rest.

    A crash raises GameCrashed from the step that met it, and from everything after.
    `ask_first` is for the window: the player must agree before the options give up a game.
    """

    def __init__(
        self,
        board: str | Model | None = None,
        *,
        wiring: str | None = None,
        game: str | None = None,
        redeal: str | None = None,
        deal: int | str | None = None,
        assist: str | None = None,
        record: str | PathLike[str] | None = None,
        data: str | PathLike[str] | None = None,
        first_run: bool = False,
        files: Mapping[str, str | bytes] | None = None,
        seed: int | None = None,
        allow_crash: bool = False,
        ask_first: bool = False,
    ) -> None:
        model = model_of(board, wiring)
        files = dict(files or {})
        if wiring is not None:
            files[_WIRING] = wirings.read(wiring)
        start = Start.asked_for(game, redeal, deal, assist, record)
        self.allow_crash = allow_crash
        self._first_run = first_run
        self._crash_raised = False
        self._player = MovePlayer(self._tap_and_settle)
        folder = None if data is None else Path(data) / model.id
        super().__init__(model, Drive(model, folder), seed)
        try:
            self._fill_drive(files)
            self._before_power(folder)
            self.power_on()
            if start:
                self._begin(start, ask_first)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
        if not self._crash_raised:
            self._check()

    def close(self) -> None:
        """Cut the power, and let go of the data folder."""
        self.power_off()
        self.drive.close()

    def press(self, script: str) -> None:
        """Take the steps. Unless the last is a wait, go on until the cards stop."""
        __tracebackhide__ = True
        todo = steps.parse(script)
        self._check()
        for step in todo:
            self._take(step)
        if not (todo and todo[-1].action == "wait"):
            self.settle()

    def choose(self, name: str) -> None:
        """Move to a row of the open menu by the buttons, and press A."""
        self.settle()
        if self._game().pause.is_on:
            self._take(steps.Step("tap", "B"))  # which only wakes it
        for button in buttons_to_choose(self._game().navigator.screen, name):
            self._take(steps.Step("tap", button))

    def power_cycle(self) -> None:
        """Switch off with no warning, and on again."""
        self.power_off()
        self.power_on()
        self.settle()

    def screenshot(self, path: str | PathLike[str]) -> None:
        """Write a PNG of the panel, a pixel for a pixel."""
        Path(path).write_bytes(pictures.png(self.frame(), self.panel.width))

    @property
    def session(self) -> "Session":
        return self._game().session

    @property
    def shown_session(self) -> "Session":
        """The one whose cards are on the table: a puzzle's, or else the player's."""
        return self._game().context.shown if self.puzzle else self.session

    @property
    def puzzle(self) -> int | None:
        return self.session.puzzle_on_table() or None

    @property
    def moves(self) -> list[str]:
        game = self.shown_session.game
        return [move_text(game.move(index)) for index in range(game.done)]

    @property
    def forgotten(self) -> int:
        """How many moves came before `moves`, and are no longer kept."""
        return self.shown_session.game.dropped

    @property
    def position(self) -> positions.Position:
        return positions.position(self.shown_session.table)

    @property
    def screen(self) -> list[str]:
        self._check()
        return visible_lines(self.display) if self.display else []

    @property
    def statistics(self) -> reports.Statistics:
        return reports.statistics(self.session, map(self.rules, range(len(GAMES))))

    @property
    def settings(self) -> dict[str, str]:
        return reports.settings(self.session)

    # Device's own, with a look for a crash after whatever lets the program run.

    def wait(self, milliseconds: int) -> None:
        __tracebackhide__ = True
        super().wait(milliseconds)
        self._check()

    def power_on(self) -> None:
        super().power_on()
        self._started()

    def reload(self) -> None:
        super().reload()
        self._started()

    def _fill_drive(self, files: Mapping[str, str | bytes]) -> None:
        """The files last only for this run: those in a data folder are left as they are."""
        for name, data in files.items():
            content = data.encode() if isinstance(data, str) else data
            self.drive.files["/" + name.removeprefix("/")] = bytearray(content)

    def _before_power(self, folder: Path | None) -> None:
        """The game's own advice would not say where a simulator's drive is."""
        if not (self.model.has_display or "/" + _WIRING in self.drive.files):
            where = folder / "CIRCUITPY" if folder else "`files`"
            raise UserError(f"{self.model.id} needs a {_WIRING} in {where}, or a ready-made wiring")

    def _started(self) -> None:
        self._check()
        while self.running and not (self.app or self.errors) and self.now < _LONGEST_START:
            self.wait(_STEP)
        app = self.app
        if app and self.screen_name == "Welcome" and not self._first_run:
            app.autosave.resume()
            app.context.begin_game(dealt=True)
            app.navigator.arrive()
            app.autosave.prepare()

    def _begin(self, start: Start, ask_first: bool) -> None:
        self.wait(_STEP)  # as a menu would take, so that the game pauses when scripts expect
        if ask_first:
            self.settle()  # the saved game may be about to finish by itself
        app, opening = self._game(), self.screen_name
        start.begin(self, ask_first)
        app.navigator.arrive()
        self.settle()
        if opening in _QUESTIONS:  # which the new game has closed
            app.context.open(getattr(self.module("screens.routes"), _QUESTIONS[opening]))
            self.settle()

    def _take(self, step: steps.Step) -> None:
        __tracebackhide__ = True
        match step.action:
            case "wait":
                self.wait(step.milliseconds)
                return
            case "tap":
                self.tap(self.button_for(step.what))
            case "hold":
                self.hold(self.button_for(step.what), step.milliseconds)
            case "choose":
                self.choose(step.what)
            case "play":
                self.settle()
                self._player.play(self._game(), step.what)
            case event:
                getattr(self, event)()
        # Not till the cards stop: a script can press during a slide, or cancel a search.
        while self.running and self.app and self.app.handheld.buttons.has_more():
            self.wait(_STEP)

    def _tap_and_settle(self, button: str) -> "App":
        __tracebackhide__ = True
        self.tap(self.button_for(button))
        self.settle()
        return self._game()

    def _game(self) -> "App":
        __tracebackhide__ = True
        self._check()
        if self.app is None:
            raise UserError("\n".join(["the game is not running", *self.console[-1:]]))
        return self.app

    def _check(self) -> None:
        __tracebackhide__ = True
        if not self.allow_crash and (failure := crashes.first_failure(self.errors)):
            self._crash_raised = True
            raise failure


def model_of(board: str | Model | None, wiring: str | None) -> Model:
    if board is None:
        board = _USUAL_BOARD if wiring is None else _WIRED_BOARD
    model = board if isinstance(board, Model) else MODELS.get(board)
    if model is None:
        raise UserError(f"'{excerpt(str(board))}' is not a board: choose {', '.join(MODELS)}")
    if wiring is not None and model.id != _WIRED_BOARD:
        raise UserError(f"a wiring is for {_WIRED_BOARD}, not {model.id}: leave the board out")
    return model
