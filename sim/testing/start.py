"""The game that a handheld's options ask for."""

from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from typing import TYPE_CHECKING, Any, Self, TypeVar

from storehouse.engine.moves import SHOWN
from storehouse.engine.rules import GAMES, SHUFFLE, Rules
from storehouse.play.settings import ASSIST, SETTINGS

from ..common.errors import UserError
from ..records.choices import excerpt, read_deal, read_game, read_redeal
from ..records.files import read_record_file
from ..records.reader import Record
from ..virtual.device import Device

if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.screens.context import Context
    from storehouse.screens.menu import Menu

ASSISTS = SETTINGS[ASSIST].values

_T = TypeVar("_T")


@dataclass(frozen=True)
class Start:
    game: int  # its place in GAMES, for the board has Rules of its own
    redeal: int
    deal: int  # or 0 for any
    assist: int | None
    moves: tuple[int, ...] | None = None

    @classmethod
    def asked_for(
        cls,
        game: str | None,
        redeal: str | None,
        deal: int | str | None,
        assist: str | None,
        record: str | PathLike[str] | None,
    ) -> Self | None:
        """None if nothing is asked for. Raises UserError for anything that is wrong."""
        level = _read(_read_assist, assist, None)
        names_a_game = (game, redeal, deal) != (None, None, None)
        if record is not None:
            if names_a_game:
                raise UserError("a record has its own game, redeal and deal: give it or them")
            read = read_record_file(record)
            return cls(read.rules.index, read.redeal, read.deal, level, _moves_of(read))
        if not names_a_game and level is None:
            return None
        return cls(
            _read(read_game, game, GAMES[0]).index,
            _read(read_redeal, redeal, SHUFFLE),
            _read(read_deal, deal, 0),
            level,
        )

    def begin(self, device: Device, ask_first: bool) -> None:
        """Do what the menus would. Only with `ask_first` can the player keep a game instead."""
        app, rules = device.app, device.rules(self.game)
        assert app
        if self.assist is not None:
            app.session.change_setting(ASSIST, self.assist)
        if not (ask_first and app.session.in_progress(rules)):
            self._deal(app, rules)
            return
        give_up = device.module("screens.routes").give_up

        def question(context: "Context") -> "Menu":
            """The game's own, with a Yes that also plays a record's moves."""
            menu: Menu = give_up(context, rules, self.redeal, self.deal, 0)
            _no, yes = menu.rows
            yes.action = lambda: self._deal(app, rules)
            return menu

        app.context.open(question, replace=True)

    def _deal(self, app: "App", rules: Rules) -> None:
        session, context = app.session, app.context
        if self.moves is None:
            context.new_game(rules, self.redeal, self.deal)
            return
        session.deal(rules, self.redeal, self.deal)
        for move in self.moves:
            session.play(move, False)
        context.begin_game(dealt=False)


def _moves_of(record: Record) -> tuple[int, ...]:
    """A win that needs no more presses is marked as shown, or it would count as the player's."""
    *_, end = record.tables()
    mark = SHOWN if end.only_columns_left() else 0
    return tuple(move | mark for move in record.moves)


def _read(read: Callable[[str], _T], value: Any, default: _T) -> _T:
    try:
        return default if value is None else read(str(value))
    except ValueError as error:
        raise UserError(str(error)) from None


def _read_assist(text: str) -> int:
    if text.lower() not in ASSISTS:
        raise ValueError(f"'{excerpt(text)}' is not an assist: choose {', '.join(ASSISTS)}")
    return ASSISTS.index(text.lower())
