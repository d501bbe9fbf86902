"""News that needs an answer."""

from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App
    from storehouse.engine.rules import Rules


class NewerSave(Menu):
    """Asks before a save from a newer release is written over."""

    def __init__(self, app: "App") -> None:
        autosave, session = app.autosave, app.session

        def replace() -> None:
            autosave.allowed = session.unsaved = True
            app.back_to_table()

        text = "A newer Storehouse made your last save, and this one cannot read it."
        answers = [Row("Keep it, do not save", app.back_to_table), Row("Replace it", replace)]
        super().__init__(app, "Newer save found", text, answers)


class Unplugged(Menu):
    """A sleeping computer looks the same as a pulled cable, so only the player restarts."""

    def __init__(self, app: "App") -> None:
        handheld = app.handheld
        handheld.buttons.drain()  # a press that was meant for the cards is no answer

        def restart() -> None:
            app.stop()
            handheld.restart()

        text = "Your game is saved. Restart, and every move will be saved as you play."
        answers = [Row("Restart now", restart), Row("Not now", app.back)]
        if app.session.unsaved:
            text = "Nothing can be saved until a restart, and that loses your latest moves."
            answers.reverse()
        super().__init__(app, "Cable unplugged?", text, answers)


class NoDealFound(Menu):
    def __init__(self, app: "App", rules: "Rules", redeal: int) -> None:
        answers = [
            Row("Look again", lambda: app.new_game(rules, redeal)),
            Row("Back to the table", app.back_to_table),
        ]
        super().__init__(app, "No luck", "No winnable deal was found yet.", answers)
