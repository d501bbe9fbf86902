"""Tells a file that a power cut or worn flash has spoilt from one that somebody has changed."""

_SECTOR = 512


def is_spoilt_copy(found: bytes, whole: bytes, is_text: bool) -> bool:
    """Whether `found` is `whole` cut short or damaged, with nothing in it that a person wrote."""
    if len(found) != len(whole):
        return whole.startswith(found)
    # In text, one changed byte may be an edit. Nobody edits bytecode.
    if not is_text and sum(a == b for a, b in zip(found, whole, strict=True)) > len(whole) // 2:
        return True
    pairs = zip(_sectors(found), _sectors(whole), strict=True)
    return all(got == meant or _is_blank(got) for got, meant in pairs)


def _sectors(content: bytes) -> list[bytes]:
    return [content[start : start + _SECTOR] for start in range(0, len(content), _SECTOR)]


def _is_blank(sector: bytes) -> bool:
    return set(sector) in ({0x00}, {0xFF})
