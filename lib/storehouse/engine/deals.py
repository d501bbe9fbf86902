"""Numbered deals: the same cards on every board and in every release."""

from micropython import const

from storehouse.engine.cards import SECOND_DECK, TWO

LAST_DEAL = const(999_999_999)

PACK = const(96)  # two decks without their Twos
PACKS_SIZE = const(3 * PACK + 8)  # the last pack is shuffled with its Twos still in

_FRESH_RANKS = b"\x0e\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d"  # Ace, then Two to King


def shuffle_packs(packs: bytearray, number: int, decks: int, passes: int = 3) -> None:
    """Write the dealing order of each of so many passes, PACK bytes apart."""
    size = 52 * decks
    # The generator is state = (state * 214013 + 2531011) mod 2**31. It runs on the
    # state's two halves, because integers from 2**30 up allocate or do not exist.
    high = number >> 16
    low = number & 0xFFFF
    for pack in range(passes):
        start = pack * PACK
        # The pack is laid out back to front, which spares reversing it afterwards.
        last = start + size - 1
        for i in range(52):
            card = (i & 3) << 4 | _FRESH_RANKS[i >> 2]
            packs[last - i] = card
            if decks == 2:
                packs[last - i - 52] = card | SECOND_DECK
        kept = start
        for here in range(start, last + 1):
            if here < last:
                # 214013 is 3 * 2**16 + 2**14 + 1021, and 2531011 is 38 * 2**16 + 40643.
                carry = low * 1021 + ((low & 3) << 14) + 40643
                high = (high * 17405 + low * 3 + (low >> 2) + 38 + (carry >> 16)) & 0x7FFF
                low = carry & 0xFFFF
                there = last - high % (last - here + 1)
            else:
                there = last
            card = packs[there]
            packs[there] = packs[here]
            if card & 15 != TWO:
                packs[kept] = card
                kept += 1
