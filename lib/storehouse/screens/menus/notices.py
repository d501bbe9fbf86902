"""Notices that need an answer."""

from storehouse.screens import routes
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.engine.rules import Rules
    from storehouse.screens.context import Context


class NewerSave(Menu):
    """Asks before a save from a newer release is written over."""

    def __init__(self, context: "Context") -> None:
        def replace() -> None:
            context.autosave.resume()
            context.back_to_table()

        text = "A newer Storehouse made your last save, and this one cannot read it."
        answers = [Row("Keep it, do not save", context.back_to_table), Row("Replace it", replace)]
        super().__init__(context, "Newer save found", text, answers)


class Unplugged(Menu):
    """A sleeping computer looks the same as a pulled cable, so only the player restarts."""

    def __init__(self, context: "Context") -> None:
        context.handheld.buttons.drain()  # drop any press from before this notice appeared

        def restart() -> None:
            context.quit()
            context.handheld.restart()

        text = "Your game is saved. Restart, and every move will be saved as you play."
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
