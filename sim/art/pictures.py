"""Every picture that the game loads."""

from storehouse.display.geometry import GEOMETRIES

from ..common.paths import GAME
from .cards import card_file
from .fonts import font_sheet
from .symbols import chart_picture, map_picture
from .title import title_picture

FOLDER = GAME / "assets" / "art"


def pictures() -> dict[str, bytes]:
    files = {}
    for geometry in GEOMETRIES:
        for font in map(geometry.art, ("menu", "bar")):
            files[font] = font_sheet(font).encode(1)
        files[geometry.art("map")] = map_picture(*geometry.menu).encode(4)
        files[geometry.art("chart")] = chart_picture(*geometry.menu).encode(4)
        for half in {geometry.wide, geometry.narrow}:
            files[geometry.sheet(half)] = card_file(geometry, half)
    for title in {geometry.art("title") for geometry in GEOMETRIES}:
        files[title] = title_picture(title).encode(4)
    return {f"{name}.raw": files[name] for name in sorted(files)}
