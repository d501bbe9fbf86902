"""The panel's pixels as Pillow images, and as PNG and GIF files."""

import io
import sys
from array import array
from collections.abc import Sequence

from PIL import Image

# Pillow's scaling of five and six bits rounds otherwise than a panel's, which repeats the top bits.
_FIVE_BITS = [value & 0xF8 | value >> 5 for value in range(256)]
_SIX_BITS = [value & 0xFC | value >> 6 for value in range(256)]


def pixels(frame: bytes) -> "array[int]":
    values = array("H", frame)
    if sys.byteorder == "little":
        values.byteswap()
    return values


def image(frame: bytes, width: int) -> Image.Image:
    low_byte_first = array("H", frame)
    low_byte_first.byteswap()
    size = (width, len(low_byte_first) // width)
    decoded = Image.frombytes("RGB", size, low_byte_first.tobytes(), "raw", "BGR;16")
    return decoded.point(_FIVE_BITS + _SIX_BITS + _FIVE_BITS)


def png(frame: bytes, width: int) -> bytes:
    file = io.BytesIO()
    image(frame, width).save(file, "PNG")
    return file.getvalue()


def gif(frames: Sequence[tuple[bytes, int]], width: int) -> bytes:
    """An animation of frames with their times in milliseconds. It loops for ever."""
    first, *rest = (image(frame, width) for frame, _ in frames)
    times = [milliseconds for _, milliseconds in frames]
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=times, loop=0)
    return file.getvalue()
