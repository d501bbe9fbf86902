"""Undo and redo."""

import random

from storehouse.engine.game import HISTORY, Game
from storehouse.engine.moves import CHAINED, DRAW, EXTRA, PLAIN, REDEAL, SHOWN, STOCK, source_of
from storehouse.engine.notation import parse_move
from storehouse.engine.rules import SHUFFLE
from tables import (
    DOUBLE,
    STOREHOUSE,
    dealt,
    every_game,
    every_redeal,
    laid_out,
    sample,
    snapshot,
    wandering_move,
)


def started(rules=STOREHOUSE, redeal=SHUFFLE, number=1):
    game = Game()
    game.deal(rules, redeal, number)
    return game


def play(game, moves, notes=0):
    for text in moves.split():
        assert not game.play(parse_move(game.table, text) | notes)


@every_game
@every_redeal
def test_undo_and_redo_restore_every_position_exactly(rules, redeal):
    made = set()
    for number in range(1, sample(8, 400)):
        chance, game = random.Random(number), started(rules, redeal, number)
        seen = [snapshot(game.table)]
        while move := wandering_move(game.table, chance):
            assert not game.play(move)
            seen[game.done :] = [snapshot(game.table)]
            if chance.random() < 0.03:
                game.seek(max(game.done - chance.randrange(10), 0))
                assert snapshot(game.table) == seen[game.done]
        made.update(game.move(index) for index in range(game.done))
        while game.undo():
            assert snapshot(game.table) == seen[game.done]
        assert game.done == 0
        while game.redo():
            assert snapshot(game.table) == seen[game.done]
        assert game.done == len(seen) - 1
    assert REDEAL in made
    assert any(move & EXTRA and source_of(move) < STOCK for move in made), "no storehouse fill"


@every_game
def test_undo_cannot_reroll_a_shuffle(rules):
    game = started(rules)
    play(game, "D " * (game.table.size[STOCK] + 1))
    redealt = snapshot(game.table)
    game.undo()
    game.redo()
    assert snapshot(game.table) == redealt
    game.undo()
    assert not game.play(REDEAL)
    assert snapshot(game.table) == redealt


def test_a_new_move_ends_redo():
    game = started()
    play(game, "D D")
    game.undo()
    play(game, "3F")
    assert (game.redo(), game.done, game.total) == (0, 2, 2)


def test_one_undo_takes_back_a_press_and_all_that_followed_from_it():
    game = started()
    play(game, "3F D")
    play(game, "D D", CHAINED)
    play(game, "D")
    assert [game.undo() for _ in range(4)] == [1, 3, 1, 0]
    assert [game.redo() for _ in range(4)] == [1, 3, 1, 0]


def test_a_moves_notes_are_kept_but_a_false_fill_note_is_not():
    game = started()
    game.play(DRAW | SHOWN | CHAINED | EXTRA)
    assert game.move(0) == DRAW | SHOWN | CHAINED


def test_a_new_deal_forgets_the_history():
    game = started()
    play(game, "D D")
    game.undo()
    game.deal(DOUBLE, SHUFFLE, 2)
    assert (game.undo(), game.redo()) == (0, 0)
    assert snapshot(game.table) == snapshot(dealt(DOUBLE, SHUFFLE, 2))


def test_a_full_history_drops_its_oldest_move_and_refuses_none():
    game = Game()
    game.table = laid_out(DOUBLE, ["9H 8H"])
    seen, moves = [snapshot(game.table)], []
    for count in range(2 * HISTORY + 345):
        moves.append(parse_move(game.table, f"{count % 7 + 1}{(count + 1) % 7 + 1}x2"))
        assert not game.play(moves[-1])
        seen.append(snapshot(game.table))
    assert HISTORY >= 1000
    assert (game.done, game.dropped) == (HISTORY, HISTORY + 345)
    assert [game.move(index) & PLAIN for index in range(HISTORY)] == moves[-HISTORY:]
    while game.undo():
        assert snapshot(game.table) == seen[game.dropped + game.done]
    assert game.seek(HISTORY) == HISTORY
    assert snapshot(game.table) == seen[-1]
