"""Builds the layers of the table for a game: its piles, their labels and the cursor."""

from displayio import Bitmap, Palette, TileGrid
from micropython import const

from storehouse.display.card_order import ORDER_ROWS
from storehouse.display.geometry import Frame, Layout
from storehouse.display.sheets import load
from storehouse.display.table_view import TableView
from storehouse.display.text import GOLD, Font, backdrop, show, write_centred
from storehouse.display.tiles import BACK_TILES
from storehouse.engine.moves import FOUNDATION, RESERVE, STOCK, WASTE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.display.scene import Scene
    from storehouse.engine.rules import Rules

_SMALL_THIRD = const(10)  # a third of the smallest cards' height
_NO_PILE = const(-1)
# The colours of the cursor and the target. 0 is clear.
_DARK = const(1)
_BRIGHT = const(2)


def build_table(scene: "Scene", rules: "Rules", for_puzzle: bool) -> None:
    """Give a scene that has no table this solitaire's, and read its cards into the sheet."""
    frame = Frame(scene.display.width, scene.display.height)
    layout = Layout(frame, rules, ORDER_ROWS * for_puzzle)
    geometry, font = frame.geometry, scene.small_font
    load(geometry.sheet(layout.half), 16, scene.sheet)
    view = scene.new_table(rules, for_puzzle, (layout.half, geometry.third), layout.piles[0][2])
    left, bottom = layout.tray
    width, height = frame.width - left, bottom - frame.bar
    view.group.append(backdrop(scene.tray, left, frame.bar, width, height, frame.scale))
    _add_pile_labels(view, frame, layout, font, scene.cloth)
    _add_score_and_name(scene, frame, layout, rules)
    _add_piles(view, layout)
    _add_marks(view, geometry.pen)
    view.group.append(view.flying)


def _add_piles(view: TableView, layout: Layout) -> None:
    deck = view.deck
    third = deck.tile_height
    view.under.x = layout.piles[RESERVE][0] - deck.tile_width // 4
    view.under.y = layout.piles[RESERVE][1]
    for row in range(3):
        view.under[row] = BACK_TILES + 2 * row
    view.group.append(view.under)
    for pile in sorted(layout.piles):
        x, y, rows = layout.piles[pile]
        # Clear tiles are slow to draw, so a column of large cards is split into grids of three
        # rows, which can be hidden. With small cards that is not worth the heap.
        step = 3 if third > _SMALL_THIRD else rows
        if pile < STOCK:
            view.lower.append([])
        start = 0
        while start < rows:
            # A last row by itself joins the grid above it.
            height = step if rows - start > step + 1 else rows - start
            grid = deck.grid(height, x, y + start * third)
            view.group.append(grid)
            if start:
                view.lower[pile].append(grid)
            else:
                view.grids[pile] = grid
            start += height


def _add_pile_labels(
    view: TableView, frame: Frame, layout: Layout, font: Font, cloth: Palette
) -> None:
    """The counts of the stock, the waste and the storehouse, with their names where those fit."""
    half = layout.half
    has_names = layout.is_wide and frame.is_tall and 6 * font.width <= layout.pitch
    for pile, name in ((STOCK, "Stock"), (WASTE, "Waste")):
        lines = [name, "##"] if has_names else ["##"]
        _add_label(view, pile, font, cloth, lines, layout.piles[pile][0] + half, frame.below)
    x, y, _ = layout.piles[RESERVE]
    if layout.is_wide:  # beside it, which leaves the foot of the table free for a caption
        beside = x + 2 * half + frame.geometry.pen + 1 + 5 * font.width // 2
        x = max(beside, layout.piles[WASTE][0] + half)
        y += 3 * frame.geometry.third // 2 - font.height
        _add_label(view, RESERVE, font, cloth, ["Store", "##"], x, y)
    else:
        line = "Store ##" if 9 * font.width <= 2 * layout.pitch else "##"
        _add_label(view, RESERVE, font, cloth, [line], x + half, frame.below)


def _add_score_and_name(scene: "Scene", frame: Frame, layout: Layout, rules: "Rules") -> None:
    """Each goes on the tray if there is room, or else in the table's lower left corner.

    A puzzle needs that corner, so it goes without them there.
    """
    view, font, tray, cloth = scene.table, scene.small_font, scene.tray, scene.cloth
    digits = "#" * (1 + rules.decks)
    left = layout.tray[0]
    corner_y = frame.height - frame.bar - font.height - frame.geometry.pen
    if not layout.is_wide:
        left += font.width // 2 + 1
        right = frame.width - font.width // 2
        score = digits + " home"
        room = (right - left) // font.width - len(score) - 1
        name = rules.name if len(rules.name) <= room else rules.short
        x = right - len(score) * font.width // 2
        _add_label(view, FOUNDATION, font, tray, [score], x, frame.below)
        _add_label(
            view, _NO_PILE, font, tray, [name], left + len(name) * font.width // 2, frame.below
        )
        return
    if layout.has_label_row:
        score = f"{digits} of {52 * rules.decks} home"
        _add_label(view, FOUNDATION, font, tray, [score], (left + frame.width) // 2, frame.below)
    if scene.for_puzzle:
        return
    if not layout.has_label_row:
        y = corner_y - font.height
        _add_label(view, FOUNDATION, font, cloth, [digits + " home"], left // 2, y)
    name = rules.name if (len(rules.name) + 1) * font.width <= left else rules.short
    _add_label(view, _NO_PILE, font, cloth, [name], left // 2, corner_y)


def _add_label(
    view: TableView, pile: int, font: Font, palette: Palette, lines: "list[str]", x: int, y: int
) -> None:
    """Centre lines of text on `x`. A run of # is where the view writes the pile's count."""
    columns = max([len(line) for line in lines])
    grid = font.grid(palette, columns, x - columns * font.width // 2, y, len(lines))
    for row, line in enumerate(lines):
        write_centred(grid, row, line)
        if pile != _NO_PILE and "#" in line:
            start = row * columns + (columns - len(line)) // 2 + line.index("#")
            view.counts[pile] = grid, start, start + line.count("#")
    view.group.append(grid)


def _add_marks(view: TableView, pen: int) -> None:
    """The cursor is an unbroken frame, and the target is four corners.

    Both are a bright line between dark ones, so that they show on cloth and on paper without
    colour. They are made of thin pieces, because a clear pixel costs more than a solid one.
    """
    palette = Palette(3)
    palette.make_transparent(0)
    palette[_DARK] = 0
    palette[_BRIGHT] = GOLD
    across, down = pen + 2, pen + 1  # the thickness of an upright, and of a bar
    # The upper left corner. Its rows and columns are also the tiles of the straight pieces.
    corner = Bitmap(2 * across, 2 * down, 3)
    for y in range(corner.height):
        for x in range(corner.width if y < down else across):
            bright = x and (x <= pen or y < pen)
            corner[y * corner.width + x] = _BRIGHT if bright else _DARK
    half, third = view.deck.tile_width, view.deck.tile_height
    left, width = 1 - across, 2 * (half + across - 1)

    for is_lower in (False, True):
        # The upper bar is as high as it can be, to spare the rank of the card under it.
        y = -1 if is_lower else 1 - pen
        bar = TileGrid(
            corner,
            pixel_shader=palette,
            width=width,
            tile_width=1,
            tile_height=down,
            default_tile=across,
            x=left,
            y=y,
        )
        for x in range(across):
            bar[x] = bar[width - 1 - x] = x
        bar.flip_y = is_lower
        view.cursor[is_lower].append(bar)
        for is_right in (False, True):
            angle = TileGrid(
                corner,
                pixel_shader=palette,
                x=left + is_right * (width - corner.width),
                y=y + is_lower * (down - corner.height),
            )
            angle.flip_x, angle.flip_y = is_right, is_lower
            view.target[is_lower].append(angle)

    # The sides of one card hang from the upper bar, and those of the rest of a run stand on
    # the lower bar.
    for group, height, y in (
        (view.cursor[0], 3 * third - 3, 2),
        (view.run_sides, (view.rows - 3) * third, -1 - (view.rows - 3) * third),
    ):
        for is_right in (False, True):
            side = TileGrid(
                corner,
                pixel_shader=palette,
                height=height,
                tile_width=across,
                tile_height=1,
                default_tile=2 * down,
                x=left + is_right * (width - across),
                y=y,
            )
            side.flip_x = is_right
            group.append(side)
    view.side_tile = 2 * down

    arrows = _arrows(pen + 1)
    x, y = 2 * half + pen + 1 - arrows.width, pen - arrows.height
    view.choices.append(TileGrid(arrows, pixel_shader=palette, x=x, y=y))
    for group in view.target + view.cursor + (view.run_sides, view.choices):
        show(group, False)
        view.group.append(group)


def _arrows(size: int) -> Bitmap:
    """A bright tab with a dark edge, and two arrowheads on it that are `size` pixels high."""
    width, height = 2 * size + 3, 2 * size + 5
    tab = Bitmap(width, height, 3)
    tab.fill(_DARK)
    for y in range(1, height - 1):
        # How far the arrowhead reaches to each side, on this row. Between the two there is none.
        reach = min(y, height - 1 - y) - 2 if y != height // 2 else -1
        for x in range(1, width - 1):
            if abs(x - width // 2) > reach:
                tab[y * width + x] = _BRIGHT
    return tab
