"""The settings. Each takes effect at once, and a line below the title says what it does."""

from storehouse.hardware.sound import PLAYED
from storehouse.play.settings import BRIGHTNESS, SETTINGS, VOLUME
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.app import App


class Settings(Menu):
    legend = b"<> change  $2 back  $4 close"

    def __init__(self, app: "App") -> None:
        handheld = app.handheld
        self._sound = handheld.sound
        self._settings = [
            setting
            for setting in range(len(SETTINGS))
            if (setting != BRIGHTNESS or handheld.dimmable)
            and (setting != VOLUME or handheld.sound.fitted)
        ]
        chosen = app.session.settings
        rows = [
            Row(SETTINGS[i].name, lambda: self.across(1), SETTINGS[i].values[chosen[i]])
            for i in self._settings
        ]
        super().__init__(app, "Settings", " ", rows)

    def draw(self) -> None:
        super().draw()
        self._explain()

    def along(self, direction: int) -> None:
        super().along(direction)
        self._explain()

    def across(self, direction: int) -> None:
        session, setting = self.session, self._settings[self.row]
        values = SETTINGS[setting].values
        session.settings[setting] = (session.settings[setting] + direction) % len(values)
        session.unsaved = True
        self.rows[self.row].value = values[session.settings[setting]]
        self.app.apply_settings()
        if setting == VOLUME:
            self._sound.play(PLAYED)
        self.draw()

    def _explain(self) -> None:
        setting = self._settings[self.row]
        lines = SETTINGS[setting].help
        self.panel.write(0, lines[self.session.settings[setting] % len(lines)])
