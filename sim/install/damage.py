"""Tells a file that the flash has spoilt from one that somebody has changed."""

_SECTOR = 512


def is_damaged(found: bytes, whole: bytes | None = None) -> bool:
    """Whether code has a blank sector, or is `whole` but for some bytes, as no edit would be."""
    sectors = (found[start : start + _SECTOR] for start in range(0, len(found), _SECTOR))
    if any(len(each) > 8 and set(each) in ({0x00}, {0xFF}) for each in sectors):
        return True
    if whole is None or len(found) != len(whole):
        return False
    return sum(mine == theirs for mine, theirs in zip(whole, found, strict=True)) > len(whole) // 2
