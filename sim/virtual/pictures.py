"""The panel's pixels as PNG and GIF files."""

import functools
import struct
import sys
import zlib
from array import array
from collections.abc import Sequence


@functools.cache
def _rgb(pixel: int) -> bytes:
    red, green, blue = pixel >> 11, pixel >> 5 & 63, pixel & 31
    return bytes((red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2))


def pixels(frame: bytes) -> "array[int]":
    values = array("H", frame)
    if sys.byteorder == "little":
        values.byteswap()
    return values


def to_rgb(frame: bytes) -> bytes:
    return b"".join(map(_rgb, pixels(frame)))


def png(frame: bytes, width: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    rgb = to_rgb(frame)
    rows = [b"\0" + rgb[at : at + 3 * width] for at in range(0, len(rgb), 3 * width)]
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, len(rows), 8, 2, 0, 0, 0))
        + chunk(b"IDAT", zlib.compress(b"".join(rows), 9))
        + chunk(b"IEND", b"")
    )


def gif(frames: Sequence[tuple[bytes, int]], width: int) -> bytes:
    """An animation of frames with their times in milliseconds. Each holds only its changes."""
    images = [pixels(frame) for frame, _ in frames]
    colours = sorted({pixel for image in images for pixel in image})
    index = {pixel: i + 1 for i, pixel in enumerate(colours)}  # 0 is transparent
    height = len(images[0]) // width
    data = b"GIF89a" + struct.pack("<HHBBB", width, height, 0xF7, 0, 0)
    data += (bytes(3) + b"".join(map(_rgb, colours))).ljust(768, b"\0")
    data += b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"  # loop for ever
    before: Sequence[int] = [-1] * len(images[0])
    for image, (_, milliseconds) in zip(images, frames, strict=True):
        changes = bytes(
            index[new] if new != old else 0 for new, old in zip(image, before, strict=True)
        )
        before = image
        data += b"\x21\xf9\x04\x05" + struct.pack("<H", milliseconds // 10) + b"\0\0"
        data += b"," + struct.pack("<HHHHB", 0, 0, width, height, 0) + b"\x08"
        packed = _lzw(changes)
        for at in range(0, len(packed), 255):
            data += bytes([len(packed[at : at + 255])]) + packed[at : at + 255]
        data += b"\0"
    return data + b";"


def _lzw(data: bytes) -> bytes:
    clear, end = 256, 257
    codes: dict[tuple[int, int], int] = {}
    bits, length, size = clear, 9, 9
    run = data[0]
    for byte in data[1:]:
        if (run, byte) in codes:
            run = codes[run, byte]
            continue
        bits, length = bits | run << length, length + size
        codes[run, byte] = end + 1 + len(codes)
        size = max(size, (end + len(codes)).bit_length())
        if end + len(codes) == 4095:
            bits, length = bits | clear << length, length + size
            codes, size = {}, 9
        run = byte
    bits, length = bits | run << length, length + size
    size = max(size, (end + len(codes) + 1).bit_length())
    return (bits | end << length).to_bytes((length + size + 7) // 8, "little")
