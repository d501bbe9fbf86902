"""A grid of colour numbers to draw on."""

import math
from collections.abc import Mapping, Sequence


class Canvas:
    def __init__(self, width: int, height: int, colour: int = 0) -> None:
        self.width = width
        self.height = height
        self.pixels = bytearray([colour]) * (width * height)

    @classmethod
    def from_text(cls, rows: Sequence[str], key: Mapping[str, int]) -> "Canvas":
        """A picture made of text, with `key` giving each character's colour."""
        canvas = cls(len(rows[0]), len(rows))
        if any(len(row) != canvas.width for row in rows):
            raise ValueError("rows of different lengths:\n" + "\n".join(rows))
        canvas.pixels[:] = bytes(key[mark] for row in rows for mark in row)
        return canvas

    def __getitem__(self, point: tuple[int, int]) -> int:
        return self.pixels[point[1] * self.width + point[0]]

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        for row in range(max(y, 0), min(y + height, self.height)):
            for column in range(max(x, 0), min(x + width, self.width)):
                self.pixels[row * self.width + column] = colour

    def dot(self, x: int, y: int, colour: int) -> None:
        self.box(x, y, 1, 1, colour)

    def line(
        self, start: tuple[int, int], end: tuple[int, int], pen: tuple[int, int], colour: int
    ) -> None:
        # Always drawn downwards, with ties rounded one way, so mirrored strokes match.
        (x, y), (x2, y2) = sorted((start, end), key=lambda point: point[1])
        steps = max(abs(x2 - x), y2 - y, 1)
        for step in range(steps + 1):
            across = (2 * abs(x2 - x) * step + steps) // (2 * steps)
            down = (2 * (y2 - y) * step + steps) // (2 * steps)
            self.box(x + (across if x2 > x else -across), y + down, *pen, colour)

    def stamp(self, x: int, y: int, rows: Sequence[str], colour: int) -> None:
        """Draw the `#` of a picture made of text."""
        for down, row in enumerate(rows):
            for across, mark in enumerate(row):
                if mark == "#":
                    self.dot(x + across, y + down, colour)

    def cut(self, x: int, y: int, width: int, height: int) -> "Canvas":
        piece = Canvas(width, height)
        piece.paste(self, -x, -y)
        return piece

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        for row in range(max(-y, 0), min(self.height - y, other.height)):
            for column in range(max(-x, 0), min(self.width - x, other.width)):
                self.pixels[(y + row) * self.width + x + column] = other[column, row]

    def encode(self, bits: int, rows: int | None = None) -> bytes:
        """The file that `storehouse.display.sheets.load` reads, with only its first `rows`."""
        data = self.width.to_bytes(2, "big") + self.height.to_bytes(2, "big")
        length = row_bytes(self.width, bits)
        for y in range(rows or self.height):
            row = "".join(f"{self[x, y]:0{bits}b}" for x in range(self.width))
            data += int(row.ljust(8 * length, "0"), 2).to_bytes(length, "big")
        return data


def row_bytes(width: int, bits: int) -> int:
    """A Bitmap's rows are whole 32-bit words."""
    return math.ceil(width * bits / 32) * 4
