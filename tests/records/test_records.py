"""Records as people type them, and the `replay` command."""

import codecs
import io
import json
import random
from pathlib import Path

import pytest

from sim.commands.cli import main
from sim.common.errors import UserError
from sim.records.positions import position
from sim.records.reader import LARGEST, parse_record, read_record, write_record
from storehouse.engine.game import HISTORY, Game
from storehouse.engine.notation import move_text, parse_move
from storehouse.engine.rules import SHUFFLE, TURN
from tables import (
    DOUBLE,
    GAME_KEYS,
    STOREHOUSE,
    dealt,
    every_game,
    every_redeal,
    play,
    sample,
    snapshot,
    wandering_move,
)

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
CLEAN = "game storehouse\nredeal turn\ndeal 29209\nmoves D WF D\n"


def read(content):
    return read_record(io.BytesIO(content.encode() if isinstance(content, str) else content))


def test_a_clean_record():
    record = read(CLEAN)
    assert (record.rules, record.redeal, record.deal) == (STOREHOUSE, TURN, 29209)
    assert [move_text(move) for move in record.moves] == ["D", "WF", "D"]


@pytest.mark.parametrize("content", ["deal 7", "deal 7\nmoves", "deal 7\nmoves:\n\n"])
def test_only_the_deal_is_needed(content):
    record = read(content)
    assert (record.rules, record.redeal, record.deal, record.moves) == (STOREHOUSE, SHUFFLE, 7, ())


TYPED = {
    "upper case": CLEAN.upper(),
    "lower case": CLEAN.lower(),
    "colons": "Game: Storehouse\nRedeal:turn\nDeal : 29209\nMoves: D WF D",
    "equals signs": "game=storehouse\nredeal = turn\ndeal= 29209\nmoves=D WF D",
    "commas": CLEAN.replace("D WF D", "D,WF, D,"),
    "line breaks": CLEAN.replace(" D WF D", "\nD\nWF,\n\nD"),
    "comments": "# mine\n\n" + CLEAN.replace("WF ", "WF\n  # deal 3 next\n"),
    "thousands": CLEAN.replace("29209", "29,209"),
    "x1": CLEAN.replace("WF", "WFx1"),
    "tabs and indents": CLEAN.replace(" ", "\t").replace("\n", " \n  "),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "another order": "moves D WF\nD\ndeal 29209\nredeal turn",
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "soft line breaks": "# a\u2028redeal turn # b\vdeal 29209\nmoves D # c\x85WF D",
    "full-width": "redeal：turn\ndeal 29209\nmoves Ｄ，ＷＦ，Ｄ",
    "UTF-8 with a BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16 LE": codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "semicolons": CLEAN.replace("D WF D", "D; WF;D"),
    "a sentence": CLEAN.replace("D WF D", "D, then WF and D."),
    "arrows and dashes": CLEAN.replace("D WF D", "D -> WF – D"),
    "bars and slashes": CLEAN.replace("D WF D", "D | WF/D"),
    "a JSON list": CLEAN.replace("D WF D", '["D", "WF", "D"]'),
    "bullets": CLEAN.replace(" D WF D", ":\n- D\n* WF\n• D"),
    "numbers in a row": CLEAN.replace("D WF D", "1. D 2. WF 3.D"),
    "numbers in brackets": CLEAN.replace(" D WF D", "\n(1) D\n(2) WF\n(3) D"),
    "numbers in a column": CLEAN.replace(" D WF D", "\n1\tD\n2\tWF\n3\tD"),
    "numbered lines": CLEAN.replace(" D WF D", "\n1: D WF\n3: D"),
    "the screen's deal": CLEAN.replace("29209", "000 029 209"),
    "a number sign": CLEAN.replace("29209", "#29209 # mine"),
    "quotes and stops": 'game "storehouse";\nredeal turn,\ndeal 29209.\nmoves D WF D',
    "a spreadsheet": "game,storehouse,,\nredeal,turn,,\ndeal,29209,,\n,,,\nmoves,D,WF,D",
    "comments after values": CLEAN.replace("\n", " # D D\n").replace("WF ", "WF#!\n"),
    "Windows-1252": f"Café\n# déjà vu\n{CLEAN}# é".encode("cp1252"),
    "a zero-width space": CLEAN.replace("deal 2", "\u200bdeal 2"),
    "the text of run": "Storehouse, turn, deal 29209\nMoves: D WF D\nLegal now: 12 D\n",
    "as large as can be": CLEAN.ljust(LARGEST),
}


@pytest.mark.parametrize("style", TYPED)
def test_a_typed_record_reads_like_a_clean_one(style):
    assert read(TYPED[style]) == read(CLEAN)


@pytest.mark.parametrize(
    "form",
    ["{}-{}", "{} - {}", "{}–{}", "{}->{}", "{} => {}", "{}>{}", "{} → {}", "{} to {}", "{}to{}"]
    + ["{} {}", "{}:{}", "{}/{}"],
)
@pytest.mark.parametrize("item", ["{1} ", "{1}, ", "{0}. {1}\n", "{0}) {1} ", "- {1}\n"])
def test_a_move_may_be_written_in_two_parts(form, item):
    clean = (RECORDS / "won.txt").read_text()
    head, moves = clean.split("moves")
    written = [form.format(move[0], move[1:]) if move[1:] else move for move in moves.split()]
    listed = "".join(item.format(*each) for each in enumerate(written, 1))
    assert read(f"{head}moves\n{listed}") == read(clean)


@pytest.mark.parametrize(
    "moves",
    ["3-F D D", "3-f-d-d", "1 3-F\n2 D\n3 D", "1 - 3-F\n2 - D\n3 - D", "3-F x1, draw, Draw."]
    + ["column 3 to foundation, then draw and draw", "3 home D D"],
)
def test_other_ways_to_write_a_move(moves):
    assert read(f"deal 1\nmoves {moves}") == read("deal 1\nmoves 3F D D")


TITLES = [
    "My first game",
    "Storehouse",
    "A game\n======",
    "2025-01-31",
    "Played by Zoë, on a train",
]


@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_passed_over(title):
    assert read(f"{title}\n{CLEAN}") == read(CLEAN)
    assert read(f"{title}\ndeal 7") == read("deal 7")


@pytest.mark.parametrize(
    "title", ["Game of the week", "Real fun", "Tight Double", "Storehouse, shuffle, deal 1"]
)
def test_a_title_may_look_like_a_key_that_is_given_below_it(title):
    assert read(f"{title}\n{CLEAN}") == read(CLEAN)


def slips(word):
    """The word with a letter dropped, doubled, changed, or swapped with the next."""
    for at in range(len(word)):
        before, letter, after = word[:at], word[at], word[at + 1 :]
        yield from (before + after, before + letter * 2 + after, before + "q" + after)
        yield before + "4" + after
        yield before + after[:1] + letter + after[1:]


@pytest.mark.parametrize("between", [" ", ": ", "="])
@pytest.mark.parametrize(
    "line", ["game double", "game dubble", "redeal turn", "redeal trun", "moves D D", "deal 2"]
)
def test_a_misspelt_key_is_never_taken_for_a_title(line, between):
    key, value = line.split(" ", 1)
    for slip in set(slips(key)) - {key}:
        with pytest.raises(UserError, match="^line 1: "):
            read(f"{slip}{between}{value}\ndeal 1")


@pytest.mark.parametrize(
    "line",
    ["Tight Double", "My Double Storehouse win", "variant: double", "re-deal turn", "3F D"]
    + [
        "re deal: turn",
        "- game double",
        "gamedouble",
        "game-double",
        "redeal_turn",
        "play 3F D",
        "mvoes 1. D 2. D",
        "gaem double, the big one",
    ],
)
def test_nor_is_a_value_that_lacks_its_key(line):
    with pytest.raises(UserError, match="^line 1: .* may be meant as the key"):
        read(f"{line}\ndeal 1")


@every_game
def test_a_game_goes_by_its_id_or_by_its_name_in_the_menu(rules):
    for name in (rules.key, rules.name, rules.name.upper().replace(" ", "-")):
        assert read(f"game {name}\ndeal 1").rules is rules


@pytest.mark.parametrize("form", ["{}. {}\n", "{}) {} ", "{} {}\n", "{}: {}, "])
def test_a_list_number_is_not_taken_for_a_move_nor_a_move_for_one(form):
    clean = (RECORDS / "won.txt").read_text()
    head, moves = clean.split("moves")
    assert moves.split()[0] == "12"
    numbered = "".join(form.format(*item) for item in enumerate(moves.split(), 1))
    assert read(f"{head}moves\n{numbered}") == read(clean)
    assert read(clean.replace("x", " × ")) == read(clean)


@pytest.mark.parametrize("presses", ["", "B B"])
def test_the_text_that_run_prints_is_the_same_game(presses, tmp_path, capsys):
    game = ["--game", "double-tight", "--redeal", "turn", "--deal", "7", "--assist", "none"]
    assert main(["run", *game, "--data", str(tmp_path), "--press", presses]) == 0
    moves = presses.replace("B", "D")
    assert read(capsys.readouterr().out) == read(
        f"game double-tight\nredeal turn\ndeal 7\nmoves {moves}"
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the record names no deal"),
        ("moves D", "the record names no deal"),
        ("deal 1\nmoves D W2", "move 2, W2: QD does not go on KS"),
        ("deal 1\nmoves D\nD 9F", "move 3, 9F: not a move"),
        ("deal 1\nmoves 1. D 2. W 3. D", "move 2, W: not a move"),
        ("deal 1\nmoves 1. D 2. D 3. F", "move 3, F: not a move"),
        ("deal 1\nmoves 3\nF", "move 1, 3: not a move"),
        ("deal 1\nmoves D waste to 2", "move 2, W2: QD does not go on KS"),
        ("deal 1\nmoves DD", "move 1, DD: not a move"),
        ("deal 1\nmoves D hm", "move 2, hm: not a move"),
        ("deal 1\nmoves 1. D\n3. D", "line 3: a move is missing or misnumbered before number 3"),
        ("deal 1\nmoves 1. D 2.", "line 2: the list ends with a number that has no move"),
        ("deal 1\nmoves \x1bc", r"move 1, \x1bc: not a move"),
        ("deal 1\nD D", "line 2: 'D D' does not start with game, redeal, deal or moves"),
        ("dealer 1", "line 1: 'dealer 1' may be meant as the key 'deal'"),
        ("deal 1\r\n\r\nDeal 2", "line 3: 'deal' was given on line 1 too"),
        ("game x", f"line 1: 'x' is not a game: choose {GAME_KEYS}"),
        ("#\nredeal", "line 2: '' is not a redeal rule: choose shuffle or turn"),
        ("deal 0", "line 1: '0' is not a deal: they are numbered 1 to 999,999,999"),
        ("deal 1,000,000,000", "line 1: '1,000,000,000' is not a deal"),
        ("deal 3,1999", "line 1: '3,1999' is not a deal"),
        ("deal 31.999", "line 1: '31.999' is not a deal"),
        ("deal 31 99", "line 1: '31 99' is not a deal"),
        ("deal 1_0", "line 1: '1_0' is not a deal"),
        ("deal ²", "line 1: '²' is not a deal"),
        ("deal " + "9" * 5000, f"line 1: '{'9' * 24}...' is not a deal"),
        (b"deal 1\ngame caf\xe9", "line 2: this is not text in UTF-8"),
        (CLEAN.encode("utf-16-le"), "line 1: this is not text in UTF-8, or in UTF-16 with a BOM"),
        (CLEAN.encode("utf-16")[:-1], "line 4: this is not text"),
        (CLEAN.ljust(LARGEST + 1), "the file is over 1 MB"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_anything_else_is_told_its_place_and_cause(content, message):
    with pytest.raises(UserError) as error:
        read(content)
    assert str(error.value).startswith(message)


def test_a_move_after_the_win_is_told_so():
    with pytest.raises(UserError, match="D: the game is already won"):
        read((RECORDS / "won.txt").read_text() + "D")


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data) + 1)
        scraps = [b"", b"\n", b"#", b",", b":", b"x", b"deal ", b"moves", b"\xff\xfe", b"\0"]
        scraps += [chance.randbytes(1), data[chance.randrange(len(data) + 1) :][:9]]
        scraps += [chance.choice("12345678RWSFD").encode()] * 6
        data[at : at + chance.choice([0, 1, 1, 2, 30])] = chance.choice(scraps)
    return bytes(data)


def test_a_mutated_record_gives_a_result_or_one_line():
    chance = random.Random(1)
    originals = [path.read_bytes() for path in sorted(RECORDS.iterdir())]
    originals += [CLEAN.encode(), CLEAN.encode("utf-16")]
    tries, accepted = sample(3000, 100_000), 0
    for _ in range(tries):
        try:
            record = read(mutated(chance.choice(originals), chance))
        except UserError as error:
            assert str(error).isprintable()
            assert len(str(error)) < 300
        else:
            *_, table = record.tables()
            assert position(table)["pass"] in (1, 2, 3)
            accepted += 1
    assert tries // 100 < accepted < tries // 2


@every_game
@every_redeal
def test_a_written_record_replays_to_the_position_after_its_undos(rules, redeal):
    game, chance = Game(), random.Random(1)
    game.deal(rules, redeal, 999_999_999)
    assert parse_record(write_record(game)).moves == ()
    while move := wandering_move(game.table, chance):
        game.play(move)
    game.seek(game.done - 5)
    *_, table = parse_record(write_record(game)).tables()
    assert snapshot(table) == snapshot(game.table)


def long_game():
    """Moves for Double's deal 1: on to a space, and then a column to and fro for ever."""
    table, moves, chance = dealt(DOUBLE), [], random.Random(1)
    while all(table.size[:8]):
        moves.append(move_text(wandering_move(table, chance)))
        play(table, moves[-1])
    space = table.size.index(0) + 1
    column = next(i for i in range(1, 9) if table.size[i - 1])
    return moves + [f"{column}{space}", f"{space}{column}"] * HISTORY


def test_a_game_whose_start_is_forgotten_is_not_written():
    game = Game()
    game.deal(DOUBLE, SHUFFLE, 1)
    for text in long_game():
        assert not game.play(parse_move(game.table, text))
    with pytest.raises(UserError, match=f"first {game.dropped:,} moves are no longer kept"):
        write_record(game)


def test_replay_gives_the_deal_and_a_position_for_each_move_however_many(tmp_path, capsys):
    moves = long_game()
    (tmp_path / "long.txt").write_text("game double\ndeal 1\nmoves " + " ".join(moves))
    assert main(["replay", str(tmp_path / "long.txt"), "--json"]) == 0
    table = dealt(DOUBLE)
    expected = [position(play(table, move)) for move in ["", *moves]]
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == expected


@pytest.mark.parametrize(
    ("name", "result"),
    [("won.txt", "Won in "), ("lost.txt", "Lost after "), ("typed.txt", "In play after ")],
)
def test_replay_ends_with_the_result(name, result, capsys):
    assert main(["replay", str(RECORDS / name)]) == 0
    assert capsys.readouterr().out.splitlines()[-1].startswith(result)


def test_replay_shows_the_table_as_the_player_sees_it(storehouse):
    assert storehouse("replay", "-", input="deal 1\nmoves 3F D D").stdout == (
        "Storehouse, redeal shuffle, deal 1, pass 1 of 3\n"
        "  foundations  2C 2D 3H 2S\n"
        "  storehouse   12 cards, AD on top\n"
        "  stock        29 cards\n"
        "  waste        2 cards, JS on top\n"
        "  column 1     9D\n"
        "  column 2     KS\n"
        "  column 3     QC\n"
        "  column 4     KH\n"
        "  legal moves  D\n"
        "In play after 3 moves, with 5 of 52 cards on foundations.\n"
    )


@pytest.mark.parametrize(
    ("name", "cause"), [("bad.txt", "move 2, W2: "), ("missing.txt", "No such file"), ("", "")]
)
def test_replay_of_a_bad_file_prints_one_line_and_no_positions(name, cause, tmp_path, capsys):
    (tmp_path / "bad.txt").write_text("deal 1\nmoves D W2")
    assert main(["replay", str(tmp_path / name), "--json"]) != 0
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert f"{tmp_path / name}: {cause}" in err
