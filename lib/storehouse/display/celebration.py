"""The show after a win: four cards bounce off the table, then a banner and fireworks.

No frame costs more than a slide's: about two cards' worth of pixels.
"""

from displayio import Group, Palette, TileGrid
from micropython import const

from storehouse.display.text import GOLD, WHITE, WINE, empty, ink
from storehouse.display.tiles import FIRST_CHARACTER, STAR, SUITS
from storehouse.engine.cards import ACE, card_of
from storehouse.engine.moves import FOUNDATION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from storehouse.display.scene import Scene

_FRAME = const(30)  # ms
_TRAIL = const(6)  # copies of a bouncing card, of which the oldest is off the screen
# Far above the screen. Hiding a grid would not do, because displayio keeps redrawing its place.
_AWAY = const(-1000)
_SPARKS = const(12)
# Eight times the sine of each spark's direction, plus eight.
_SINES = b"\x08\x0c\x0f\x10\x0f\x0c\x08\x04\x01\x00\x01\x04"


class Celebration:
    """Each part of the show is a generator that yields when a frame is ready."""

    def __init__(self, scene: "Scene") -> None:
        self.scene = scene
        self.group = Group()
        scene.overlay.append(self.group)
        self._time = 0
        self._frames = self._whole_show()

    def step(self, elapsed: int) -> bool:
        """False when it is over. A slow board plays every frame, and so takes longer."""
        self._time += elapsed
        if self._time < _FRAME:
            return True
        self._time = 0
        for _ in self._frames:  # a board's `next` takes no default
            return True
        return False

    def close(self) -> None:
        # Removing layers redraws one box around them all. Moving redraws only what they cover.
        self.group.y = _AWAY
        self.scene.refresh()
        self.scene.overlay.remove(self.group)

    def _whole_show(self) -> "Iterator[None]":
        scene, group = self.scene, self.group
        for _ in range(_TRAIL):
            group.append(scene.table.deck.grid(3, 0, _AWAY))
        for suit in range(4):
            yield from self._bounce(suit)
        empty(group)
        banner = Group()
        group.append(banner)
        yield from self._announce(banner)
        yield from self._fireworks()
        while len(banner):  # a letter at a time, or the next screen would wait for it all
            banner.pop()
            yield

    def _bounce(self, suit: int) -> "Iterator[None]":
        """A card leaps from its foundation to the far side, with copies of itself behind it."""
        scene, group = self.scene, self.group
        deck, width = scene.table.deck, scene.width
        home = scene.table.grids[FOUNDATION + 2 * suit]
        x, y = home.x, home.y
        floor = scene.height - scene.bars.height - 3 * deck.tile_height
        edge = -2 * deck.tile_width if 2 * x > width else width
        across = (edge - x) // 30 or 1
        gravity = (floor - y) // 45 + 1
        falling = -gravity
        gone = 0
        while gone < _TRAIL:
            # The oldest copy went away a frame ago, so bringing it to the front redraws nothing.
            card = group.pop(0)
            group.append(card)
            group[0].y = _AWAY
            if -2 * deck.tile_width < x < width:
                deck.draw(card, card_of(ACE - 3 + suit, suit))  # type: ignore[arg-type]
                card.x, card.y = x, y
                x += across
                falling += gravity
                y = min(y + falling, floor)
                if y == floor:
                    falling = -falling * 4 // 5
            else:
                gone += 1
            yield

    def _announce(self, banner: Group) -> "Iterator[None]":
        """Drop the banner's large letters onto the table, one at a time."""
        font, scene = self.scene.font, self.scene
        banner.scale = min(scene.width // (11 * font.width), 3)
        banner.x = scene.width // 2 - 5 * font.width * banner.scale
        banner.y = scene.height * 5 // 8 - font.height
        gold = ink(GOLD, WINE)
        for code in b" YOU WIN! ":
            letter = self._glyph(code, gold)
            letter.x = len(banner) * font.width
            banner.append(letter)
            for height in (7, 3, 0):
                letter.y = -height
                yield

    def _fireworks(self) -> "Iterator[None]":
        """Rockets go up, and each bursts into a ring of one suit around a ring of stars."""
        font, scene = self.scene.font, self.scene
        inks = [ink(colour) for colour in (0x78F08C, 0x80C8FF, 0xFF8078, WHITE, GOLD)]
        sparks = [self._glyph(STAR, inks[4]) for _ in range(_SPARKS)]
        for spark in sparks:
            self.group.append(spark)
        reach = min(scene.width, scene.height) // 3
        for suit in range(4):
            x = (scene.width - font.width) * (2, 6, 3, 5)[suit] // 8
            y = scene.height * (6, 5, 9, 7)[suit] // 16
            rocket = sparks[0]
            rocket.x = x
            for left in range(5, 0, -1):
                rocket.y = y + (scene.height - y) * left * left // 30
                yield
            for spark in sparks[1::2]:
                spark[0] = SUITS + suit - FIRST_CHARACTER
                spark.pixel_shader = inks[suit]
            for age in range(1, 15):
                # The rings slow as they grow, and sink. At the end the sparks go out in turn.
                for i in range(_SPARKS):
                    radius = reach * age * (28 - age) // (196 if i % 2 else 300)
                    spark = sparks[i]
                    spark.x = x + radius * (_SINES[i] - 8) // 8
                    down = radius * (_SINES[i - 9] - 8) // 8 + reach * age * age // 600
                    spark.y = y + down if age <= 10 + i % 4 else _AWAY
                yield

    def _glyph(self, code: int, palette: Palette) -> TileGrid:
        font = self.scene.font
        return TileGrid(
            font.bitmap,
            pixel_shader=palette,
            tile_width=font.width,
            tile_height=font.height,
            default_tile=code - FIRST_CHARACTER,
            y=_AWAY,
        )
