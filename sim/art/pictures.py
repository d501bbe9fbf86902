"""Every picture that the game loads."""

from storehouse.display.geometry import GEOMETRIES

from ..common.paths import GAME
from .cards import card_file
from .fonts import font_sheet
from .title import title_picture

FOLDER = GAME / "assets" / "art"


def pictures() -> dict[str, bytes]:
    files = {}
    for geometry in GEOMETRIES:
        for font in (geometry.menu_font, geometry.bar_font):
            files[font] = font_sheet(font).encode(1)
        for half in {geometry.wide, geometry.narrow}:
            files[geometry.sheet(half)] = card_file(geometry, half)
    for title in {geometry.title for geometry in GEOMETRIES}:
        files[title] = title_picture(title).encode(4)
    return {f"{name}.raw": files[name] for name in sorted(files)}
