"""The save record, on CPython. THOROUGH=1 feeds the decoder 100,000 mutated records."""

import random
import zlib
from collections import Counter
from pathlib import Path

import pytest

from sim.flash.games import next_move, play_long_game, play_on, state_of
from small_ints import watched
from storehouse.engine.game import HISTORY
from storehouse.engine.moves import FOUNDATION, PILES, RESERVE, STOCK, WASTE
from storehouse.engine.rules import GAMES, SHUFFLE, TURN
from storehouse.play import record
from storehouse.play.record import BODY_AT, RECORD_SIZE, encode
from storehouse.play.restore import decode
from storehouse.play.session import COUNTED, LONGEST_GAME, ROW, UNCOUNTED, Session
from storehouse.play.settings import CHOICES, DEFAULTS
from tables import sample

FIXTURES = Path(__file__).parent / "fixtures"
EVERY_GAME = [(rules, redeal) for rules in GAMES for redeal in (SHUFFLE, TURN)]
every_game = pytest.mark.parametrize(
    ("rules", "redeal"), EVERY_GAME, ids=[f"{rules.key}-{redeal}" for rules, redeal in EVERY_GAME]
)


def encoded(session, sequence=1):
    buffer = bytearray(RECORD_SIZE)
    return buffer[: encode(session, buffer, sequence)]


def padded(data):
    return bytearray(data[:RECORD_SIZE]).ljust(RECORD_SIZE, b"\xff")


def decoded(data):
    session = Session()
    assert decode(padded(data), session)
    return session


def sealed(data):
    """With its length and checksum put right."""
    data = bytearray(data)
    data[13:15] = len(data).to_bytes(2, "little")
    data[4:8] = zlib.adler32(data[8:]).to_bytes(4, "little")
    return data


def played(rules, redeal, number, moves):
    session = Session()
    session.deal(rules, redeal, number)
    for _ in range(moves):
        play_on(session)
    return session


def with_early_moves_dropped(session, kept):
    """As after a very long game, but from a position that still has a stock."""
    game = session.game
    game.dropped += game.done - kept
    game.total = game.done = kept
    return session


def assert_round_trip(session):
    before = state_of(session)
    copy = decoded(encoded(session))
    assert state_of(copy) == state_of(session) == before
    assert not copy.unsaved
    for index in (0, session.game.total // 2, session.game.total):
        session.game.seek(index)
        copy.game.seek(index)
        assert state_of(copy) == state_of(session)


@every_game
def test_a_game_comes_back_with_its_undo_and_redo(rules, redeal):
    for moves in (0, 1, 70, 230, 900):
        session = played(rules, redeal, 999_999_000 + moves, moves)
        for _ in range(moves % 9):
            session.game.undo()
        assert_round_trip(session)


@every_game
@pytest.mark.parametrize("moves", [HISTORY, HISTORY + 1, HISTORY + 60, 3 * HISTORY + 7])
def test_a_game_longer_than_the_history_comes_back(rules, redeal, moves):
    session = Session()
    play_long_game(session, rules, redeal, moves)
    session.game.seek(400)
    assert session.game.dropped == moves - HISTORY
    assert len(encoded(session)) > 4 * 512
    assert_round_trip(session)


@every_game
def test_any_position_can_be_where_the_history_starts(rules, redeal):
    for moves in range(6, 300, 7):
        session = played(rules, redeal, 5, moves)
        assert_round_trip(with_early_moves_dropped(session, min(session.game.done, 5)))


def test_the_clock_settings_and_statistics_come_back_at_their_largest():
    session = played(GAMES[2], TURN, 999_999_999, 3)
    session.seconds = LONGEST_GAME
    session.settings[:] = bytes(choices - 1 for choices in CHOICES)
    for row in range(6):
        figures = (0xFFFFFF, 70_000 + row, 300 + row, 400 + row, LONGEST_GAME - row, 66_000 + row)
        for i, figure in enumerate(figures):
            session.statistics[row * ROW + i] = figure
    assert_round_trip(session)


def test_the_player_can_be_restored_without_the_game():
    session = played(GAMES[1], TURN, 77, 600)
    session.settings[0] = 2
    copy = Session()
    assert decode(padded(encoded(session)), copy, with_game=False)
    assert (copy.settings, copy.statistics) == (session.settings, session.statistics)
    assert (copy.game.total, copy.standing) == (0, UNCOUNTED)


def test_a_newer_version_is_whole_but_not_loaded():
    data = encoded(played(GAMES[0], SHUFFLE, 1, 9))
    data[8] = 2
    assert record.is_whole(padded(sealed(data)))
    assert not decode(padded(sealed(data)), Session())


def test_the_checksum_is_adler_32():
    seeded = random.Random(1)
    for body in (bytes(7), b"\xff" * (RECORD_SIZE - 8), seeded.randbytes(1500)):
        data = bytearray(8) + body
        record.checksum(data, len(data), write=True)
        assert int.from_bytes(data[4:8], "little") == zlib.adler32(body)


def test_no_intermediate_value_needs_a_long_integer():
    seen = set()

    def watch(value):
        seen.add(abs(value))
        return value

    copy = watched(record, watch)
    worst = bytearray(b"\xff" * RECORD_SIZE)
    copy.checksum(worst, RECORD_SIZE)
    assert 2**29 < max(seen) < 2**30
    copy.get(worst, 0, 4)
    copy.encode(played(GAMES[1], TURN, 999_999_999, 50), worst, 2**30 - 1)
    assert max(seen) < 2**30


def assert_possible_position(table):
    """The rules of the layout, checked without the decoder's or the engine's own checks."""
    rules = table.rules
    piles = [
        [(card >> 4 & 3, card & 15) for card in map(table.card_at, [pile] * size, range(size))]
        for pile, size in enumerate(table.size)
    ]
    deck = {(suit, rank): rules.decks for suit in range(4) for rank in range(2, 15)}
    assert Counter(card for pile in piles for card in pile) == deck
    for pile in range(PILES):
        assert table.top[pile] == (piles[pile][0][0] << 4 | piles[pile][0][1] if piles[pile] else 0)
    for column in piles[: rules.columns]:
        assert column or not piles[RESERVE]
        assert column == [(column[0][0], column[0][1] + i) for i in range(len(column))]
    assert not any(piles[rules.columns : STOCK])
    for i, foundation in enumerate(piles[FOUNDATION:]):
        assert bool(foundation) == (i % 2 < rules.decks)
        assert foundation[::-1] == [(i // 2, 2 + height) for height in range(len(foundation))]
    assert len(piles[RESERVE]) <= rules.reserve and 1 <= table.pass_number <= 3
    assert len(piles[STOCK] + piles[WASTE]) <= 48 * rules.decks - rules.reserve - rules.columns


def assert_possible_session(session):
    assert all(value < choices for value, choices in zip(session.settings, CHOICES, strict=True))
    for row in range(0, len(session.statistics), ROW):
        games, wins, streak, best_streak, best_time, _ = session.statistics[row : row + ROW]
        assert 0 <= streak <= best_streak <= wins <= games and best_time <= LONGEST_GAME
    assert 0 <= session.seconds <= LONGEST_GAME and 1 <= session.table.number <= 999_999_999
    game = session.game
    assert 0 <= game.done <= game.total <= HISTORY
    start, done = state_of(session), game.done
    # Every position of a short history, and a spread of those of a long one.
    for index in [done, *range(0, game.total, 1 + game.total // 12), game.total]:
        game.seek(index)
        assert_possible_position(session.table)
    game.seek(done)
    assert state_of(session) == start
    for _ in range(3):
        if next_move(session):
            play_on(session)
            assert_possible_position(session.table)


def mutated(data, seeded):
    data = bytearray(data)
    for _ in range(seeded.choice((1, 1, 1, 2, 3, 8))):
        # Half of the changes go to the game's heading and position, where the checks are.
        low, high = seeded.choice(((0, len(data)), (131, 203)))
        at, other = (min(seeded.randrange(low, high), len(data) - 1) for _ in range(2))
        kind = seeded.randrange(8)
        if kind < 2:
            data[at] ^= 1 << seeded.randrange(8)
        elif kind < 4:
            data[at] = (data[at] + seeded.choice((-1, 1))) % 256
        elif kind == 4:
            data[at] = seeded.choice((0, 255, seeded.randrange(256)))
        elif kind == 5:
            data[at : at + 2], data[other : other + 2] = data[other : other + 2], data[at : at + 2]
        elif kind == 6:
            data[at:at] = seeded.randbytes(seeded.randrange(1, 4))
        else:
            del data[max(at, BODY_AT) : max(at, BODY_AT) + seeded.choice((1, 2, RECORD_SIZE))]
    return data


def test_a_mutated_record_never_raises_or_gives_an_impossible_position():
    seeded = random.Random(2)
    originals = []
    for rules, redeal in EVERY_GAME:
        for moves in (0, 12, 45, 95, 210):
            session = played(rules, redeal, 3, moves)
            originals.append(encoded(session))
            for kept in (4, 0):
                if session.game.done > kept:
                    originals.append(encoded(with_early_moves_dropped(session, kept)))
    originals.append((FIXTURES / "save-v1-long.bin").read_bytes())
    outcomes = Counter()
    session = Session()
    for _ in range(sample(4000, 100_000)):
        data = original = seeded.choice(originals)
        while data[: len(original)] == original:
            data = mutated(original, seeded)
        corrected = seeded.random() < 0.75
        loaded = decode(padded(sealed(data) if corrected else data), session)
        outcomes[corrected, loaded] += 1
        if loaded:
            assert_possible_session(session)
        else:
            assert (session.settings, any(session.statistics)) == (DEFAULTS, False)
            assert (session.game.total, session.standing) == (0, UNCOUNTED)
            assert_possible_position(session.table)
    assert not outcomes[False, True]
    print(f"by (checksum corrected, loaded): {dict(outcomes)}")
    assert min(outcomes[True, True], outcomes[True, False], outcomes[False, False]) > 200


def test_every_flipped_bit_and_every_truncation_is_refused():
    data = encoded(played(GAMES[0], SHUFFLE, 1, 20))
    for at in range(len(data)):
        assert not record.is_whole(padded(data[:at]))
        for bit in range(8):
            flipped = padded(data)
            flipped[at] ^= 1 << bit
            assert not record.is_whole(flipped)


# Every later release must load these two files. They are never made again.


def test_a_version_1_save_loads():
    data = (FIXTURES / "save-v1.bin").read_bytes()
    assert data[:4] + data[8:15] == b"STHS\x01\xd2\x04\x00\x00\x0c\x01"  # number 1234, 268 bytes
    session = decoded(data)
    game, table = session.game, session.table
    assert list(session.settings) == [2, 1, 0, 1, 0, 1, 4]
    assert list(session.statistics) == [6, 4, 0, 4, 187, 120, 1] + [0] * 29
    assert (table.rules.key, table.redeal, table.number) == ("storehouse", TURN, 4320)
    assert (session.seconds, session.standing, table.pass_number) == (754, COUNTED, 2)
    assert (game.dropped, game.done, game.total) == (0, 57, 60)
    assert list(table.top) == [25, 29, 55, 58, 0, 0, 0, 0, 21, 12, 22, 2, 0, 20, 0, 34, 0, 50, 0]
    assert list(table.size) == [3, 1, 3, 3, 0, 0, 0, 0, 9, 14, 13, 1, 0, 3, 0, 1, 0, 1, 0]
    game.seek(60)
    assert list(table.top[:FOUNDATION]) == [25, 29, 22, 55, 0, 0, 0, 0, 13, 12, 62]


def test_a_version_1_save_of_over_a_thousand_moves_loads():
    session = decoded((FIXTURES / "save-v1-long.bin").read_bytes())
    game, table = session.game, session.table
    assert (table.rules.key, table.redeal, table.number) == ("double", SHUFFLE, 1)
    assert (session.seconds, table.pass_number) == (4000, 2)
    assert (game.dropped, game.done, game.total) == (60, 990, 1000)
    assert list(table.top[:FOUNDATION]) == [0, 21, 26, 39, 6, 58, 44, 42, 57, 9, 0]
    assert list(table.size) == [0, 9, 2, 6, 9, 5, 1, 1, 11, 17, 0, 6, 3, 7, 2, 7, 4, 7, 7]
    game.seek(0)
    assert table.pass_number == 1
    assert list(table.top[:FOUNDATION]) == [54, 8, 43, 41, 22, 58, 28, 5, 60, 41, 14]
    assert list(table.size) == [3, 4, 1, 1, 4, 1, 1, 2, 21, 26, 23, 2, 2, 2, 1, 4, 1, 4, 1]
