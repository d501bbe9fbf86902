"""What the buttons do on the table, and the three assists."""

import random

import pytest

from handhelds import DOUBLE, STOREHOUSE, TIGHT, first_deal
from sim.virtual.device import TAP
from storehouse.engine.advice import useful_move
from storehouse.engine.moves import RESERVE, STOCK, WASTE
from storehouse.engine.notation import move_text

NONE, GUARD, QUICK = range(3)


def moves_within_reach(device):
    found = set()
    for _ in range(11):
        first = device.cursor.move
        while first and move_text(device.cursor.move) not in found:
            found.add(move_text(device.cursor.move))
            device.hold("DOWN", 10)
        device.hold("RIGHT", 10)
    return found


@pytest.mark.parametrize(("game", "assist"), [(STOREHOUSE, NONE), (DOUBLE, NONE), (TIGHT, QUICK)])
def test_every_legal_move_can_be_marked_and_directions_change_nothing(handheld, game, assist):
    device = handheld()
    device.deal(game, first_deal(game, True), assist=assist, open_stock=1, animation=0)
    seen = set()
    while device.next_button():
        before = device.position
        assert moves_within_reach(device) == set(before["legal"]) - {"D"}
        assert device.position == before
        seen |= set(before["legal"])
        stop = device.session.game.done + 9
        device.play(until=lambda stop=stop: device.session.game.done >= stop)
    assert any("x" in move for move in seen)


def test_a_closed_stock_gives_nothing_away(handheld):
    """Whatever the next card is, the screen, the cursor and the guard do the same."""
    outcomes = set()
    for next_card in (0x03, 0x1C, 0x2C):  # 3C would go home, and QH on a column
        device = handheld()
        device.deal(STOREHOUSE, 1, assist=QUICK)
        device.table.top[STOCK] = next_card
        device.press("LEFT")
        device.menu("Hint")
        device.press("A UP")
        assert device.cursor.pile != STOCK
        outcomes.add((device.frame(), device.words(), tuple(device.moves)))
    assert len(outcomes) == 1


def test_an_open_stock_is_shown_and_played_in_storehouse_only(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1, assist=NONE, open_stock=1)
    device.make("3F D D D D D WF D WF")
    device.assert_cards_on_screen()
    device.make("SF")
    device.deal(DOUBLE, 1)
    assert not any(move.startswith("S") for move in moves_within_reach(device))
    device.assert_cards_on_screen()


def test_a_says_why_it_cannot_play_and_never_draws(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1, assist=NONE)
    device.press("A")
    assert device.words().endswith("Need JC home or KC on column")
    device.press("LEFT A")
    assert device.words().endswith("There is no card here")
    assert device.moves == []


def test_a_run_that_cannot_move_is_told_about_its_framed_card(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 10612, assist=NONE)
    device.make("RF R2")
    device.press("RIGHT RIGHT A")
    assert device.words().endswith("9H waits for 8H to go home")


def test_a_setting_swaps_a_and_b_and_the_screen_names_them_anew(handheld):
    device = handheld(deal=1, assist="none")
    device.menu("Settings", "Swap A and B")
    device.press("START wait:2000")
    device.power_cycle()
    assert device.screen[-1].startswith("B play A draw")
    device.set_button("A", True)
    device.set_button("A", False)
    device.press("wait:200 play:3F B")  # a script's buttons go by role
    assert device.moves == ["D", "3F", "D"]


def test_b_draws_and_puts_the_cursor_on_the_waste(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1, assist=NONE)
    device.hold("B", 1500)
    assert (device.moves, device.cursor.pile) == (["D"], WASTE)


def test_directions_and_undo_repeat_when_held(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1, assist=NONE)
    device.press("B " * 9)
    device.hold("RIGHT", 680)
    assert device.cursor.pile == 2
    device.hold("SELECT", 680)
    device.settle()
    assert len(device.moves) == 5


def test_the_guard_insists_in_storehouse(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1)
    device.press("B B B")
    assert device.moves == []
    assert device.words().endswith("Play 3H first: press A")
    device.press("A B")
    assert device.moves == ["3F", "D"]


def test_the_guard_points_once_with_two_decks(handheld):
    device = handheld()
    device.deal(DOUBLE, 1)
    device.press("B")
    assert (device.moves, move_text(device.cursor.move)) == ([], "42")
    device.press("B")
    assert device.moves == ["D"]
    while device.table.size[STOCK] > 40:
        done = device.session.game.done
        device.press("B")
        assert device.session.game.done > done or move_text(device.cursor.move) != "42"
    assert set(device.moves) == {"D"}


def test_the_guard_never_requires_filling_a_space(handheld):
    device = handheld()
    device.deal(STOREHOUSE, first_deal(STOREHOUSE, True), animation=0)
    table = device.table

    def only_a_space():
        spaces = not all(table.size[:4]) and table.size[WASTE] and table.size[STOCK]
        return spaces and not useful_move(table, device.session.sources())

    device.play(until=only_a_space)
    assert only_a_space() and not table.size[RESERVE]
    done = device.session.game.done
    device.press("B")
    assert device.moves[done:] == ["D"]


def test_quick_plays_safe_moves_and_a_held_b_draws_until_a_card_fits(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1, assist=QUICK)
    assert device.moves == ["3F"] and device.figures().played == 0
    device.hold("B", 3000)
    assert device.moves == ["3F", "D", "D", "D", "D", "D", "WF"]
    device.press("SELECT")
    assert device.moves == ["3F"]
    device.press("SELECT")
    device.wait(1000)
    assert device.moves == []  # and it does not play itself again
    device.menu("Redo")
    device.menu("Redo")
    assert len(device.moves) == 7


def test_quick_starts_on_the_best_move_and_visits_only_playable_piles(handheld):
    device = handheld()
    device.deal(DOUBLE, 1, assist=QUICK)
    assert move_text(device.cursor.move) == "42"
    for _ in range(4):
        device.press("RIGHT")
        assert device.cursor.move


def test_a_redeal_needs_a_fresh_press(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1, assist=QUICK)
    table = device.table
    while table.size[STOCK]:
        button = device.next_button()
        device.hold(button, 5000 if button == "B" else TAP)
        device.settle()
    assert table.pass_number == 1 and "B redeal" in device.words()
    device.hold("B", 2000)
    assert device.moves[-1] == "D" and not table.size[WASTE] and table.pass_number == 2


@pytest.mark.parametrize("assist", [NONE, GUARD, QUICK])
def test_fast_play_ends_where_slow_play_does(handheld, assist):
    presses = random.Random(assist).choices(["A", "B", "B", "B", "RIGHT", "DOWN", "SELECT"], k=90)
    endings = []
    for pace, animation in ((400, 1), (0, 1), (0, 0)):
        device = handheld()
        device.deal(DOUBLE, 5, assist=assist, animation=animation)
        for i, button in enumerate(presses):
            device.set_button(button, True)
            device.set_button(button, False)
            device.wait(pace)
            if i % 30 == 29:  # the keypad's queue holds 32 presses
                device.settle()
        endings.append((device.moves, device.cursor.move))
    assert endings[0] == endings[1] == endings[2]
    assert len(endings[0][0]) > 10


def test_rapid_undo_and_a_stray_press_never_restart_or_redeal(handheld):
    for stray in ("A", "B", "START", "DOWN"):
        device = handheld()
        device.deal(STOREHOUSE, 1, animation=0)
        device.play()
        assert "No moves left" in device.words()
        for _ in range(5):
            device.hold("SELECT", 10)
        device.press(stray)
        assert device.table.number == 1 and len(device.moves) > 70


def test_undo_goes_back_to_the_deal_and_redo_gives_the_same_cards(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1, animation=0)
    dealt = device.position
    device.play(until=lambda: device.table.pass_number == 2)
    redealt = device.position
    device.press("SELECT")
    assert "Pass 1/3" in device.words()
    device.menu("Redo")
    assert device.position == redealt
    device.hold("SELECT", 8000)
    device.press("SELECT")
    assert device.position == dealt and device.words().endswith("Nothing to undo")
