"""A displayio that finds its dirty areas as CircuitPython's does (shared-module/displayio).

Blinka's finds fewer, so it cannot say what a board has to draw.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Area = tuple[int, int, int, int]  # left, top, right, bottom

# The palettes and bitmaps that have changed since the last refresh, by id, with a bitmap's area.
repainted: "dict[int, Any]" = {}


def size(area: "Area") -> int:
    return (area[2] - area[0]) * (area[3] - area[1])


def union(a: "Area | None", b: "Area") -> "Area":
    return (min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3])) if a else b


def overlap(a: "Area", b: "Area") -> "Area | None":
    both = (max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))
    return both if both[0] < both[2] and both[1] < both[3] else None


class Bitmap(bytearray):
    """Rows are padded to 4 bytes, with the first pixel in the highest bits."""

    def __init__(self, width: int, height: int, colours: int) -> None:
        self.width, self.height = width, height
        self.bits = 1 if colours <= 2 else 2 if colours <= 4 else 4 if colours <= 16 else 8
        self.stride = (width * self.bits + 31) // 32 * 4
        super().__init__(self.stride * height)
        self.opaque_rows: dict[object, Any] = {}  # for `painter`, until a pixel is set

    def pixel(self, x: int, y: int) -> int:
        byte = memoryview(self)[y * self.stride + x * self.bits // 8]
        return byte >> (8 - self.bits - x * self.bits % 8) & ((1 << self.bits) - 1)

    def __setitem__(self, index: "Any", value: "Any") -> None:
        x, y = index if isinstance(index, tuple) else (index % self.width, index // self.width)
        difference = (self.pixel(x, y) ^ value) << (8 - self.bits - x * self.bits % 8)
        memoryview(self)[y * self.stride + x * self.bits // 8] ^= difference
        self.opaque_rows.clear()
        repainted[id(self)] = union(repainted.get(id(self)), (x, y, x + 1, y + 1))

    def fill(self, value: int) -> None:
        memoryview(self)[:] = bytes([value * 255 // ((1 << self.bits) - 1)]) * len(self)
        self.dirty()

    def dirty(self) -> None:
        self.opaque_rows.clear()
        repainted[id(self)] = (0, 0, self.width, self.height)


class Palette:
    def __init__(self, colours: int) -> None:
        self._colours = [0] * colours
        self.clear = 0  # a bit for each transparent colour

    def __len__(self) -> int:
        return len(self._colours)

    def __getitem__(self, index: int) -> int:
        return self._colours[index]

    def __setitem__(self, index: int, colour: int) -> None:
        if self._colours[index] != colour:
            repainted[id(self)] = True
        self._colours[index] = colour

    def make_transparent(self, index: int) -> None:
        self.clear |= 1 << index
        repainted[id(self)] = True

    def make_opaque(self, index: int) -> None:
        self.clear &= ~(1 << index)
        repainted[id(self)] = True


def watched(name: str, effect: str, always: bool = False) -> "Any":
    """An attribute that calls the method `effect` when it changes, or `always` when set."""
    name = "_now_" + name

    def store(layer: object, value: object) -> None:
        if always or getattr(layer, name) != value:
            setattr(layer, name, value)
            getattr(layer, effect)()

    return property(lambda layer: getattr(layer, name), store)


class Layer:
    x = watched("x", "move")
    y = watched("y", "move")
    hidden = watched("hidden", "reveal", always=True)
    pixel_shader = watched("pixel_shader", "touch", always=True)
    drawn: "Area | None" = None  # where it was at the last refresh

    def __init__(self, x: int, y: int) -> None:
        self._now_x, self._now_y, self._now_hidden = x, y, False
        self.moved = self.touched = self.stale = False

    def move(self) -> None:
        self.moved = self.stale = True

    def touch(self) -> None:
        self.touched = self.stale = True

    def reveal(self) -> None:
        self.touch()

    def uses(self, ids: "dict[int, Any]") -> bool:
        return id(self.pixel_shader) in ids or id(getattr(self, "bitmap", None)) in ids

    def footprint(self) -> "Area | None":
        return self.drawn


class TileGrid(Layer):
    bitmap = watched("bitmap", "touch", always=True)
    flip_x = watched("flip_x", "touch")
    flip_y = watched("flip_y", "touch")
    _now_flip_x = _now_flip_y = False

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        super().__init__(x, y)
        self.bitmap, self.pixel_shader = bitmap, pixel_shader
        self.width, self.height = width, height
        self.tile_width, self.tile_height = tile_width or bitmap.width, tile_height or bitmap.height
        self.tiles = [default_tile] * (width * height)
        self._written: Area | None = None
        self._just_hidden = False

    def reveal(self) -> None:
        self.touch()
        self._just_hidden = True

    def __getitem__(self, index: int) -> int:
        return self.tiles[index]

    def __setitem__(self, index: int, tile: int) -> None:
        """Writing a tile dirties it, even if it stays the same."""
        self.tiles[index], self.stale = tile, True
        x, y = index % self.width * self.tile_width, index // self.width * self.tile_height
        self._written = union(self._written, (x, y, x + self.tile_width, y + self.tile_height))

    def extent(self) -> "tuple[int, int]":
        return self.width * self.tile_width, self.height * self.tile_height

    def dirty_areas(self, area: "Area", scale: int, hidden: bool) -> "list[Area]":
        before, written, bitmap = self.drawn, self._written, self.bitmap
        moved, touched = self.moved, self.touched or id(self.pixel_shader) in repainted
        just_hidden, self._just_hidden = self._just_hidden, False
        self.drawn, self._written = area, None
        if hidden:
            # At every other refresh the firmware takes a hidden grid to be showing where it is.
            # This is the worse of the two cases.
            return [before] if before and just_hidden else []
        if moved and before:
            both = union(before, area)
            return [both] if size(both) <= 2 * size(area) // scale**2 else [area, before]
        if id(bitmap) in repainted:
            written = repainted[id(bitmap)]
            touched |= (bitmap.width, bitmap.height) != (self.tile_width, self.tile_height)
        if touched or not before:
            return [area]
        if not written:
            return []
        left, top, right, bottom = (edge * scale for edge in written)
        return [(area[0] + left, area[1] + top, area[0] + right, area[1] + bottom)]


class Rectangle(Layer):
    """vectorio's. It is redrawn when it is touched, even while it is hidden."""

    width = watched("width", "touch", always=True)
    height = watched("height", "touch", always=True)
    color_index = watched("color_index", "touch", always=True)

    def __init__(
        self,
        *,
        pixel_shader: Palette,
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        super().__init__(x, y)
        self.pixel_shader, self.color_index = pixel_shader, color_index
        self.width, self.height = width, height

    def extent(self) -> "tuple[int, int]":
        return self.width, self.height

    def dirty_areas(self, area: "Area", scale: int, hidden: bool) -> "list[Area]":
        before, self.drawn = self.drawn, area
        if not (self.moved or self.touched or id(self.pixel_shader) in repainted):
            return []
        if not before or before == area:
            return [area]
        both, shared = union(before, area), overlap(before, area)
        wasted = size(both) - size(before) - size(area) + (size(shared) if shared else 0)
        return [both] if wasted <= min(size(before), size(area)) else [area, before]


class Group(Layer):
    hidden = watched("hidden", "reveal")
    scale = watched("scale", "move")

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__(x, y)
        self._now_scale = scale
        self.members: list[Any] = []
        self.vacated: Area | None = None

    def move(self) -> None:
        for layer in self.members:
            layer.move()

    def reveal(self) -> None:
        for layer in self.members:
            if not (isinstance(layer, Group) and layer.hidden):
                layer.reveal()

    def footprint(self) -> "Area | None":
        whole = self.vacated
        for layer in self.members:
            if area := layer.footprint():
                whole = union(whole, area)
        return whole

    def __len__(self) -> int:
        return len(self.members)

    def __getitem__(self, index: int) -> "Any":
        return self.members[index]

    def __setitem__(self, index: int, layer: Layer) -> None:
        self.pop(index)
        self.insert(index, layer)

    def insert(self, index: int, layer: Layer) -> None:
        self.members.insert(index, layer)
        layer.move()

    def append(self, layer: Layer) -> None:
        self.insert(len(self), layer)

    def pop(self, index: int = -1) -> "Any":
        layer = self.members.pop(index)
        if area := layer.footprint():
            self.vacated = union(self.vacated, area)
        return layer

    def remove(self, layer: Layer) -> None:
        self.pop(self.members.index(layer))

    def gather(
        self, x: int, y: int, scale: int, hidden: bool, shown: "list[Any]", dirty: "list[Area]"
    ) -> None:
        """Add the layers that show, from the back, and the areas that a refresh must draw."""
        x, y = x + scale * self._now_x, y + scale * self._now_y
        scale, hidden = scale * self._now_scale, hidden or self._now_hidden
        if self.vacated:
            dirty.append(self.vacated)
            self.vacated = None
        for layer in self.members:
            if isinstance(layer, Group):
                layer.gather(x, y, scale, hidden, shown, dirty)
                continue
            unseen = hidden or layer._now_hidden
            if layer.stale or (repainted and layer.uses(repainted)):
                left, top = x + scale * layer.x, y + scale * layer.y
                width, height = layer.extent()
                layer.scale = scale
                area = (left, top, left + scale * width, top + scale * height)
                dirty += layer.dirty_areas(area, scale, unseen)
                layer.moved = layer.touched = layer.stale = False
            if not unseen:
                shown.append(layer)
