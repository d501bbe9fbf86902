"""What a screen may use, and the few things that it may ask of the game as a whole."""

from storehouse.play.challenges import challenge
from storehouse.play.cursor import Cursor
from storehouse.play.guard import Guard
from storehouse.play.settings import (
    BRIGHTNESS,
    SWAP_A_AND_B,
    TABLE_COLOUR,
    TWO_COLOURS,
    VOLUME,
    WINNABLE_ONLY,
)
from storehouse.screens import routes
from storehouse.screens.navigator import Navigator
from storehouse.screens.table_actions import NO_ACTION, START_DEALT, START_RESUMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVarTuple, Unpack

    from storehouse.display.scene import Scene
    from storehouse.engine.rules import Rules
    from storehouse.hardware.handheld import Handheld
    from storehouse.play.session import Session
    from storehouse.saves.autosave import Autosave
    from storehouse.screens.navigator import Screen

    Arguments = TypeVarTuple("Arguments")

_BACKLIGHT = (0.15, 0.3, 0.5, 0.75, 1.0)  # for each value of the setting


class Context:
    """Screens call the methods of these parts, and never set their fields.

    `shown` is the session whose cards are on the table: `session`, or a puzzle's or the lesson's.
    """

    def __init__(
        self,
        handheld: "Handheld",
        scene: "Scene",
        session: "Session",
        autosave: "Autosave",
        can_quit: bool,
    ) -> None:
        self.handheld = handheld
        self.scene = scene
        self.session = self.shown = session
        self.autosave = autosave
        self.can_quit = can_quit
        self.running = True
        self.cursor = Cursor(session)
        self.guard = Guard(session)
        self.navigator = Navigator(lambda: routes.table(self))

    # Going to another screen

    def open(
        self,
        route: "Callable[[Context, Unpack[Arguments]], Screen]",
        *arguments: "Unpack[Arguments]",
        replace: bool = False,
    ) -> None:
        """B leads back to this screen or, with `replace`, straight to the table."""
        self.navigator.open(lambda: route(self, *arguments), replace)

    def back(self) -> None:
        self.navigator.back()

    def back_to_table(self, action: int = NO_ACTION) -> None:
        """Close every screen. `action` is one of the `table_actions`."""
        self.navigator.close_all(lambda: routes.table(self, action))

    # Changing the game

    def ask_for_game(self, rules: "Rules", redeal: int, deal: int = 0, challenge: int = 0) -> None:
        """As `new_game`, but if that would give up a game, the player must agree first."""
        if self.session.in_progress(rules):
            self.open(routes.give_up, rules, redeal, deal, challenge)
        else:
            self.new_game(rules, redeal, deal, challenge)

    def play_challenge(self, number: int) -> None:
        """One that was begun carries on where it was left."""
        rules, redeal, deal, _ = challenge(number)
        attempt = self.session.unfinished_attempt(rules)
        if attempt and attempt.challenge == number:
            self.resume_game(rules)
        else:
            self.ask_for_game(rules, redeal, deal, number)

    def new_game(self, rules: "Rules", redeal: int, deal: int = 0, challenge: int = 0) -> None:
        """With no `deal` number, any will do."""
        if not deal and self.session.settings[WINNABLE_ONLY]:
            self.open(routes.winnable_deal, rules, redeal, replace=True)
        else:
            self.session.deal(rules, redeal, deal or self.handheld.random_deal(), challenge)
            self.begin_game(dealt=True)

    def resume_game(self, rules: "Rules") -> None:
        """Take up this solitaire's game, which is waiting or was left for a puzzle."""
        self.session.switch_to(rules)
        self.begin_game(dealt=False)

    def begin_game(self, dealt: bool) -> None:
        """Go to the table, and start on the session's game or puzzle."""
        self.show(self.session)
        self.back_to_table(START_DEALT if dealt else START_RESUMED)

    def play_puzzle(self, number: int, afresh: bool = False) -> None:
        """The puzzle in hand carries on where it was left, unless it is started `afresh`."""
        self.session.take_up_puzzle(number, afresh)
        self.begin_game(dealt=False)

    def show(self, session: "Session") -> None:
        """Turn the cursor and the guard to this session's cards."""
        self.shown = session
        self.guard.new_deal(session)
        self.cursor.new_deal(session)

    def end_game(self, route: "Callable[[Context, int], Screen]") -> None:
        """Count the game, and open a screen with the records that it broke."""
        self.open(route, self.session.end_game(), replace=True)
        self.autosave.save_soon()

    # The rest

    def apply_settings(self) -> None:
        settings, handheld = self.session.settings, self.handheld
        handheld.sound.set_volume(settings[VOLUME])
        handheld.set_brightness(_BACKLIGHT[settings[BRIGHTNESS]])
        if settings[SWAP_A_AND_B] != handheld.buttons.swapped:
            handheld.swap_a_and_b(settings[SWAP_A_AND_B] == 1)
            self.scene.bars.set_labels(handheld.labels)
        self.scene.set_colours(settings[TWO_COLOURS], settings[TABLE_COLOUR])

    def save_everything(self) -> bool:
        """Save now, even if only the clock has moved. Returns whether all is saved."""
        self.session.mark_unsaved()
        return self.autosave.save()

    def quit(self) -> None:
        """Save, let go of the drive, and end the game's loop."""
        self.session.mark_unsaved()
        self.autosave.close()
        self.running = False
