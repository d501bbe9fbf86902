"""The save record, on CPython. THOROUGH=1 feeds the decoder 100,000 mutated records."""

import random
import zlib
from collections import Counter

import pytest

from checkout import ROOT
from sim.flash.games import next_move, play_every_game, play_long_game, play_on, state_of
from small_ints import watched
from storehouse.engine.game import HISTORY
from storehouse.engine.moves import FOUNDATION, PILES, RESERVE, SHOWN, STOCK, WASTE
from storehouse.engine.notation import move_text
from storehouse.engine.rules import GAMES, SHUFFLE, TURN, Rules
from storehouse.play import packing, scoring, statistics
from storehouse.play import session as session_module
from storehouse.play.attempt import LONGEST_TIME, PLAYED, PRACTICE, UNTOUCHED, USED_UNDO
from storehouse.play.puzzles import puzzle_session
from storehouse.play.session import Session
from storehouse.play.settings import SETTINGS, VOLUME, known_settings
from storehouse.play.statistics import Figures
from storehouse.saves import decoding, record, recovery
from storehouse.saves.record import BODY_AT, RECORD_SIZE, encode
from storehouse.saves.restore_level import EVERYTHING, PLAYER
from tables import sample

FIXTURES = ROOT / "tests" / "fixtures"
DEFAULTS = [setting.default for setting in SETTINGS]
EVERY_GAME = [(rules, redeal) for rules in GAMES for redeal in (SHUFFLE, TURN)]
every_game = pytest.mark.parametrize(
    ("rules", "redeal"), EVERY_GAME, ids=[f"{rules.key}-{redeal}" for rules, redeal in EVERY_GAME]
)


def encoded(session, sequence=1):
    buffer = bytearray(RECORD_SIZE)
    return buffer[: encode(session, memoryview(buffer), sequence, b"")]


def whole(data):
    return decoding.record_in(memoryview(bytes(data[:RECORD_SIZE]).ljust(RECORD_SIZE, b"\xff")))


def decode(data, session, level=EVERYTHING):
    """Whether it had a game, or None if it was refused."""
    try:
        return whole(data) and recovery.load_record(whole(data), session, level)
    except ValueError:
        return None


def decoded(data):
    session = Session(known_settings())
    assert decode(data, session)
    return session


def rebuilt(data, change):
    """A record with other sections: `change` takes and gives a list of tags and bytes."""
    found = change([(tag, bytes(body)) for tag, body in decoding.sections_of(whole(data))])
    body = b"".join(bytes([tag]) + len(body).to_bytes(2, "little") + body for tag, body in found)
    return sealed(data[:BODY_AT] + body)


def sealed(data):
    """With its length and checksum put right."""
    data = bytearray(data)
    data[13:15] = len(data).to_bytes(2, "little")
    data[4:8] = zlib.adler32(data[8:]).to_bytes(4, "little")
    return data


def played(rules, redeal, number, moves):
    session = Session(known_settings())
    session.deal(rules, redeal, number)
    for _ in range(moves):
        play_on(session)
    return session


def rows(session):
    return [figures.numbers() for figures in session.statistics.rows]


def padded(numbers):
    return numbers + [0] * (len(Figures.NAMES) - len(numbers))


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
    session = Session(known_settings())
    play_long_game(session, rules, redeal, moves)
    session.game.seek(400)
    assert session.game.dropped == moves - HISTORY
    assert_round_trip(session)


@every_game
def test_any_position_can_be_where_the_history_starts(rules, redeal):
    for moves in range(6, 300, 7):
        session = played(rules, redeal, 5, moves)
        assert_round_trip(with_early_moves_dropped(session, min(session.game.done, 5)))


def test_the_clock_settings_and_statistics_come_back_at_their_largest():
    session = played(GAMES[2], TURN, 999_999_999, 3)
    session.attempt.seconds = LONGEST_TIME
    session.settings[:] = bytes(len(setting.values) - 1 for setting in SETTINGS)
    for row in range(2 * len(GAMES)):
        figures = (0xFFFFFF, 70_000 + row, 300 + row, 400 + row, LONGEST_TIME - row, 66_000 + row)
        numbers = (*figures, 104, 0xFFFFFF, 0xFFFFFFF - row, 128 + row)
        vars(session.statistics.rows[row]).update(zip(Figures.NAMES, numbers, strict=True))
    assert_round_trip(session)


def test_waiting_games_and_a_thousand_moves_all_fit():
    session = Session(known_settings())
    play_every_game(session)
    play_long_game(session, GAMES[1], SHUFFLE, 1100)
    assert sum(map(bool, session.waiting)) == len(GAMES) - 1
    assert_round_trip(session)


@pytest.mark.parametrize("count", sorted({max(count, len(GAMES)) for count in (1, 4, 6)}))
def test_when_a_record_is_full_only_the_oldest_moves_give_way(monkeypatch, count):
    extra = range(len(GAMES), count)
    games = (*GAMES, *(Rules(i, "wide", "Wide", decks=2, columns=7, reserve=13) for i in extra))
    for module in (session_module, statistics, packing, decoding):
        monkeypatch.setattr(module, "GAMES", games)
    session = Session(known_settings())
    play_every_game(session)
    for rules in games:
        play_long_game(session, rules, SHUFFLE, 1100, varied=True)
    copy = decoded(encoded(session))
    assert 400 <= copy.game.done < HISTORY and state_of(copy)[:-1] == state_of(session)[:-1]
    kept = copy.game.done
    copy.game.seek(0)
    session.game.seek(HISTORY - kept)
    assert state_of(copy)[:-1] == state_of(session)[:-1]
    for rules in games[:-1]:
        assert copy.switch_to(rules) and copy.moves_made() == 1100 and copy.game.done >= 50


def test_a_shown_move_is_remembered_after_it_has_left_the_history():
    session = played(GAMES[0], SHUFFLE, 2, 5)
    session.play(next_move(session) | SHOWN, False)
    for _ in range(9):
        play_on(session)
    assert decoded(encoded(with_early_moves_dropped(session, 3))).was_shown()


def test_the_player_can_be_restored_without_the_game():
    session = played(GAMES[1], TURN, 77, 600)
    session.settings[0] = 2
    copy = Session(known_settings())
    assert decode(encoded(session), copy, PLAYER) is False
    assert (copy.settings, rows(copy)) == (session.settings, rows(session))
    assert (copy.game.total, copy.attempt.standing) == (0, UNTOUCHED)


def test_a_missing_section_or_entry_takes_its_default():
    session = played(GAMES[1], TURN, 77, 20)
    session.settings[:] = bytes(len(setting.values) - 1 for setting in SETTINGS)
    data = encoded(session)
    copy = decoded(rebuilt(data, lambda found: [s for s in found if s[0] == record.GAME_TAG]))
    assert list(copy.settings) == DEFAULTS and not any(map(any, rows(copy)))
    assert state_of(copy)[2:] == state_of(session)[2:]
    fewer = [(record.SETTINGS_TAG, b"\2"), (record.STATISTICS_TAG, bytes([1, 2, 9, 4]))]
    copy = Session(known_settings())
    assert decode(rebuilt(data, lambda _: fewer), copy) is False
    assert list(copy.settings) == [2, *DEFAULTS[1:]]
    assert rows(copy)[1] == padded([9, 4])


def test_what_a_later_release_adds_is_passed_over():
    session = played(GAMES[0], SHUFFLE, 77, 20)

    def add(found):
        found = dict(found)
        game, row = found[record.GAME_TAG], found[record.STATISTICS_TAG]
        end = packing.read_numbers(game, 0, 0)[1]
        found[record.GAME_TAG] = bytes([game[0] + 1]) + game[1:end] + b"\7" + game[end:]
        found[record.STATISTICS_TAG] = bytes([row[0], row[1] + 1]) + row[2:] + b"\7"
        found[record.SETTINGS_TAG] = b"\x63" + found[record.SETTINGS_TAG][1:] + b"\7"
        new_game = [(record.STATISTICS_TAG, b"\x63\1\1"), (record.WAITING_TAG, b"\4\x63\0\0\0")]
        return [(200, b"new"), *found.items(), *new_game]

    assert state_of(decoded(rebuilt(encoded(session), add))) == state_of(session)
    copy = Session(known_settings())
    unknown_game = rebuilt(encoded(session), lambda found: [*found, (record.GAME_TAG, b"\1\x63")])
    assert decode(unknown_game, copy) is False and rows(copy) == rows(session)


def test_a_newer_version_is_whole_but_not_loaded():
    data = encoded(played(GAMES[0], SHUFFLE, 1, 9))
    data[8] = record.VERSION + 1
    assert whole(sealed(data)) and decode(sealed(data), Session(known_settings())) is None


def test_the_checksum_is_adler_32():
    seeded = random.Random(1)
    for body in (bytes(7), b"\xff" * (RECORD_SIZE - 8), seeded.randbytes(1500)):
        found = record.checksum(memoryview(bytes(8) + body))
        assert int.from_bytes(found, "little") == zlib.adler32(body)


def test_no_intermediate_value_needs_a_long_integer():
    worst = memoryview(bytearray(b"\xff" * RECORD_SIZE))
    seen = set()
    watched(record, lambda value: seen.add(value) or value).checksum(worst)
    assert 2**29 < max(seen) < 2**30
    assert watched(record).read_int(worst, 0, 4) == 2**30 - 1
    assert watched(packing).read_numbers(b"\1\xff\xff\xff\xff\3", 0, 1) == ([2**30 - 1], 6)
    with pytest.raises(ValueError):
        watched(packing).read_numbers(b"\1\xff\xff\xff\xff\4", 0, 1)
    session = played(GAMES[1], TURN, 999_999_999, 50)
    watched(record).encode(session, worst, 2**30 - 1, b"")
    end = watched(packing).pack(session.game, session.attempt, worst, 0, 9)
    assert watched(packing).unpack(session.game, worst[:end]).started
    watched(scoring).leave_deal(session.statistics, session.table, session.attempt)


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
    assert all(value < len(SETTINGS[i].values) for i, value in enumerate(session.settings))
    for games, wins, streak, best_streak, best_time, *_ in rows(session):
        assert 0 <= streak <= best_streak <= wins <= games and best_time <= LONGEST_TIME
    assert 0 <= session.attempt.seconds <= LONGEST_TIME and 1 <= session.table.number <= 999_999_999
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
    for rules in GAMES:
        if rules is not session.table.rules and session.waiting[rules.index]:
            session.switch_to(rules)
            assert_possible_position(session.table)
    session.end_game()
    assert decode(encoded(session), Session(known_settings()))


def mutated(data, seeded):
    data = bytearray(data)
    for _ in range(seeded.choice((1, 1, 1, 2, 3, 8))):
        # Half of the changes go to the game's heading and position, where the checks are.
        low, high = seeded.choice(((0, len(data)), (131, 203) if data[8:9] == b"\1" else (40, 125)))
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
    for name in ("save-v1-long.bin", *["save-v1.bin", "save-v2.bin", "save-v2-puzzles.bin"] * 8):
        originals.append((FIXTURES / name).read_bytes())
    outcomes = Counter()
    for _ in range(sample(2000, 100_000)):
        session = Session(known_settings())
        data = original = seeded.choice(originals)
        while data[: len(original)] == original:
            data = mutated(original, seeded)
        corrected = seeded.random() < 0.75
        loaded = decode(sealed(data) if corrected else data, session)
        # Adler-32 cannot see two pairs of bytes change places if their sums are equal.
        corrected |= sealed(data)[4:15] == data[4:15]
        outcomes[corrected, loaded is not None] += 1
        if loaded is None:
            assert (
                state_of(session)[:3] == state_of(Session(known_settings()))[:3]
                and not session.game.total
            )
        if not loaded:
            session.deal(GAMES[0], SHUFFLE, 9)
        if corrected:
            assert_possible_session(session)
    assert not outcomes[False, True]
    print(f"by (checksum corrected, loaded): {dict(outcomes)}")
    assert min(outcomes[True, True], outcomes[True, False], outcomes[False, False]) > sample(
        100, 200
    )


def test_every_flipped_bit_and_every_truncation_is_refused():
    data = encoded(played(GAMES[0], SHUFFLE, 1, 20))
    for at in range(len(data)):
        assert not whole(data[:at])
        for bit in range(8):
            flipped = data[:]
            flipped[at] ^= 1 << bit
            assert not whole(flipped)


# Every later release must load these files. They are never made again.


def test_a_version_1_save_loads():
    data = (FIXTURES / "save-v1.bin").read_bytes()
    assert data[:4] + data[8:15] == b"STHS\x01\xd2\x04\x00\x00\x0c\x01"  # number 1234, 268 bytes
    session = decoded(data)
    game, table = session.game, session.table
    assert list(session.settings) == [2, 1, 0, 1, 0, 2, 4, *DEFAULTS[7:]]
    assert rows(session)[:2] == [padded([6, 4, 0, 4, 187, 120, 52]), padded([1])]
    assert not any(map(any, rows(session)[2:]))
    assert (table.rules.key, table.redeal, table.number) == ("storehouse", TURN, 4320)
    assert (session.attempt.seconds, session.attempt.standing, table.pass_number) == (
        754,
        PLAYED,
        2,
    )
    assert (game.dropped, game.done, game.total) == (0, 57, 60)
    assert list(table.top) == [25, 29, 55, 58, 0, 0, 0, 0, 21, 12, 22, 2, 0, 20, 0, 34, 0, 50, 0]
    assert list(table.size) == [3, 1, 3, 3, 0, 0, 0, 0, 9, 14, 13, 1, 0, 3, 0, 1, 0, 1, 0]
    game.seek(60)
    assert list(table.top[:FOUNDATION]) == [25, 29, 22, 55, 0, 0, 0, 0, 13, 12, 62]


def test_a_version_1_save_of_over_a_thousand_moves_loads():
    session = decoded((FIXTURES / "save-v1-long.bin").read_bytes())
    game, table = session.game, session.table
    assert (table.rules.key, table.redeal, table.number) == ("double", SHUFFLE, 1)
    assert (session.attempt.seconds, table.pass_number) == (4000, 2)
    assert (game.dropped, game.done, game.total) == (60, 990, 1000)
    assert list(table.top[:FOUNDATION]) == [0, 21, 26, 39, 6, 58, 44, 42, 57, 9, 0]
    assert list(table.size) == [0, 9, 2, 6, 9, 5, 1, 1, 11, 17, 0, 6, 3, 7, 2, 7, 4, 7, 7]
    game.seek(0)
    assert table.pass_number == 1
    assert list(table.top[:FOUNDATION]) == [54, 8, 43, 41, 22, 58, 28, 5, 60, 41, 14]
    assert list(table.size) == [3, 4, 1, 1, 4, 1, 1, 2, 21, 26, 23, 2, 2, 2, 1, 4, 1, 4, 1]


def test_a_version_1_save_stays_whole_when_saved_again():
    for name in ("save-v1.bin", "save-v1-long.bin"):
        assert_round_trip(decoded((FIXTURES / name).read_bytes()))


def test_version_1_keeps_its_silence_and_its_shown_moves():
    data = bytearray((FIXTURES / "save-v1.bin").read_bytes())
    assert not decoded(data).was_shown()
    data[20] = 0
    data[148 + 2 * 56 + 1] |= SHOWN >> 8  # the last move that stands
    session = decoded(sealed(data))
    assert session.settings[VOLUME] == 0 and session.was_shown()
    session.game.seek(56)
    assert not session.was_shown()


def test_a_version_2_save_loads():
    data = (FIXTURES / "save-v2.bin").read_bytes()
    assert data[:4] + data[8:13] == b"STHS\x02\xd2\x04\x00\x00"
    assert recovery.stamp_of(whole(data)) == b"1234"
    session = decoded(data)
    assert list(session.settings[:9]) == [2, 1, 0, 1, 0, 3, 4, 3, 0]
    assert list(session.statistics.marks) == [2, 0, 1]
    figures = session.statistics.figures(GAMES[0], SHUFFLE)
    assert (figures.played, figures.wins, figures.streak, figures.best_streak) == (3, 2, 0, 2)
    assert (figures.best_time, figures.fewest_moves, figures.unwinnable) == (102, 103, 1)
    assert (figures.best_score, figures.mean_score()) == (52, 39)
    for game, expected in (
        (2, (1, 77, 70, 9, 0, 68, 70, [4, 38, 26, 58, 0, 0, 0, 0, 62, 35, 7])),
        (1, (0, 999999999, 150, 0, 70, 78, 80, [14, 28, 58, 40, 0, 46, 10, 24, 44, 60, 0])),
        (0, (1, 4320, 30, 0, 0, 28, 30, [26, 29, 55, 60, 0, 0, 0, 0, 9, 37, 22])),
    ):
        assert session.switch_to(GAMES[game])
        table, game = session.table, session.game
        found = (table.redeal, table.number, session.attempt.seconds, session.attempt.challenge)
        assert (
            *found,
            game.dropped,
            game.done,
            game.total,
            list(table.top[:FOUNDATION]),
        ) == expected
    session.deal(GAMES[0], SHUFFLE, 2)
    assert session.attempt.standing == PRACTICE  # it is among the recent deals


def test_a_version_2_save_with_puzzles_loads():
    session = decoded((FIXTURES / "save-v2-puzzles.bin").read_bytes())
    assert (session.attempt.challenge, session.attempt.help, session.game.done) == (2, USED_UNDO, 5)
    assert list(session.solved) == [0, 0, 1] and session.puzzle_on_table() == 11
    game = puzzle_session(session).game
    assert [move_text(game.move(index)) for index in range(game.done)] == ["12x5", "2F", "2F"]
