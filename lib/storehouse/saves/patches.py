"""A patch is a record written in a few bytes, by borrowing from the record before it.

It is a series of steps. Each is a count, that many new bytes, and then three bytes that say where
in the old record to copy from, and how much. `nvm_reading` puts the record together again.
"""

from micropython import const

from storehouse.saves.record import BODY_AT

_WORTH_COPYING = const(5)  # bytes, since a step takes four
_LOOK_BACK = const(32)  # any further, and a short run of zeros would be taken for a long one


def patch_between(old: bytes, new: bytes) -> bytearray:
    """The first step always has the whole header, by which a patch is known."""
    patch = bytearray()
    start, at = 0, BODY_AT
    while start < len(new):
        source = old.find(new[at : at + _WORTH_COPYING], max(at - _LOOK_BACK, 0))
        if source < 0 and at < min(start + 255, len(new)):
            at += 1
            continue
        source, size = max(source, 0), 0
        most = min(len(old) - source, len(new) - at)
        while size < most and old[source + size] == new[at + size]:
            size += 1
        patch.append(at - start)
        patch.extend(new[start:at] + (source << 12 | size).to_bytes(3, "little"))
        start = at = at + size
    return patch
