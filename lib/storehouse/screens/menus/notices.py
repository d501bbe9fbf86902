"""Notices that need an answer."""

from storehouse.hardware.roles import START, B
from storehouse.saves.nvm_clearing import clear_nvm
from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.screens.context import Context


class NewerSave(Menu):
    """Asks before a newer release's save is written over, or play that a restore could not see."""

    def __init__(self, context: "Context") -> None:
        store = context.autosave.store
        self._must_answer = store.restored and not store.newer
        if self._must_answer:
            self.legend = b"$1 choose"
            title = "Save restored"
            text = "It would replace play that no backup has."
            answers = [
                Row("Keep my play", self._carry_on),
                Row("Use the restored save", self._restore),
            ]
        else:
            title = "Newer save found"
            text = "A newer Storehouse made your last save, and this one cannot read it."
            answers = [
                Row("Keep it, do not save", context.back_to_table),
                Row("Replace it", self._carry_on),
            ]
        super().__init__(context, title, text, answers)

    def press(self, press: int) -> None:
        if not (self._must_answer and press in (B, START)):
            super().press(press)

    def _carry_on(self) -> None:
        """The game that is on the table becomes the save."""
        self.context.autosave.resume()
        self.context.begin_game(dealt=False)

    def _restore(self) -> None:
        clear_nvm()
        self.context.handheld.restart_with("everything")


class Unplugged(Menu):
    """A sleeping computer looks the same as a pulled cable, so only the player restarts."""

    def __init__(self, context: "Context") -> None:
        context.handheld.buttons.drain()  # drop any press from before this notice appeared

        def restart() -> None:
            context.quit()
            context.handheld.restart()

        text = "Your game is saved. Restart, to save on the drive again."
        answers = [Row("Restart now", restart), Row("Not now", context.back)]
        if context.session.unsaved:
            text = "Nothing can be saved until a restart, and that loses your latest moves."
            answers.reverse()
        super().__init__(context, "Cable unplugged?", text, answers)


class NoDealFound(Menu):
    def __init__(self, context: "Context", rules: "Rules", redeal: int) -> None:
        answers = [
            Row(
                "Look again",
                lambda: context.open(routes.winnable_deal, rules, redeal, replace=True),
            ),
            Row("Back to the table", context.back_to_table),
        ]
        super().__init__(context, "No luck", "No winnable deal was found yet.", answers)
