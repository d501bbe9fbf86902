"""The settings. Each takes effect at once, and a line below the title says what it does."""

from storehouse.hardware.sound import PLAYED
from storehouse.play.settings import BRIGHTNESS, SETTINGS, VOLUME
from storehouse.screens.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.screens.context import Context


class Settings(Menu):
    legend = b"<> change  $2 back  $4 close"
    page_corner = "` {}/{}"  # Left and Right change a value here, so only Down turns the page

    def __init__(self, context: "Context") -> None:
        handheld, chosen = context.handheld, context.session.settings
        self._listed = [
            setting
            for setting in range(len(SETTINGS))
            if (setting != BRIGHTNESS or handheld.dimmable)
            and (setting != VOLUME or handheld.sound.fitted)
        ]
        rows = [
            Row(SETTINGS[i].name, lambda: self.left_or_right(1), SETTINGS[i].values[chosen[i]])
            for i in self._listed
        ]
        super().__init__(context, "Settings", "\n", rows)

    def draw(self) -> None:
        super().draw()
        self._explain()

    def up_or_down(self, direction: int) -> None:
        super().up_or_down(direction)
        self._explain()

    def left_or_right(self, direction: int) -> None:
        setting = self._listed[self.row]
        values = SETTINGS[setting].values
        value = (self.session.settings[setting] + direction) % len(values)
        self.session.change_setting(setting, value)
        self.context.apply_settings()
        if setting == VOLUME:
            self.context.handheld.sound.play(PLAYED)
        self.rows[self.row].value = values[value]
        self.draw()

    def _explain(self) -> None:
        setting = self._listed[self.row]
        lines = SETTINGS[setting].help
        self.panel.write(0, lines[self.session.settings[setting] % len(lines)])
