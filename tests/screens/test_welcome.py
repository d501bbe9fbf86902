"""A new player's first minute: the welcome and the lesson."""

import pytest

from handhelds import DOUBLE
from sim.common import paths
from sim.records.positions import position
from storehouse.engine.rules import GAMES

# What the player presses after each step's words.
LESSON = ("A", "A", "RIGHT A", "B", "A", "B", "SELECT")


def test_the_welcome_describes_every_game_and_is_shown_once(handheld):
    device = handheld(first_run=True)
    for rules in GAMES:
        assert f"{rules.name} {rules.winnable} {rules.about}" in device.words()
        device.press("DOWN")
    assert "Teach me" in device.words()
    device.choose(GAMES[-1].name)
    assert device.app.at_table() and device.table.rules.key == GAMES[-1].key
    device.power_cycle()
    assert device.app.at_table() and device.table.rules.key == GAMES[-1].key


def test_someone_with_a_save_from_the_first_release_is_not_welcomed(handheld):
    device = handheld(first_run=True, usb="computer")
    record = (paths.TOP / "tests" / "fixtures" / "save-v1.bin").read_bytes()
    device.drive.nvm[-2560 : len(record) - 2560] = record
    device.power_cycle()
    assert device.app.at_table() and device.moves


@pytest.mark.parametrize("board", ["pybadge", "ugame22", "m5stack_cardputer"])
def test_the_lesson_teaches_each_move_in_this_boards_buttons(handheld, board):
    device = handheld(board, first_run=True)
    device.choose("Teach me")
    lesson, labels = device.app.screen, device.app.handheld.labels
    for buttons in LESSON:
        device.press("A")
        assert labels[("A", "B", "SELECT").index(buttons.split()[-1])] in device.screen[-1].split()
        device.press(buttons)
    table = lesson.session.table
    assert (table.size[10], table.pass_number, lesson.session.game.total) == (10, 1, 36)
    assert "That is all" in device.words()
    device.press("A")
    assert "Welcome" in device.words()


def test_the_lesson_can_be_finished_with_two_buttons(handheld):
    wiring = (paths.TOP / "docs" / "storehouse_board.py").read_text()
    device = handheld("raspberry_pi_pico", files={"storehouse_board.py": wiring})
    device.menu("Teach me")
    for buttons in LESSON:
        device.press("A " + buttons.replace("SELECT", "START"))
    assert "That is all" in device.words()


def test_a_wrong_button_in_the_lesson_moves_nothing_and_says_what_to_do(handheld):
    device = handheld()
    device.menu("Teach me")
    device.press("A B SELECT RIGHT A")
    assert device.screen[-1] == "<> to the other card first"
    assert not device.app.screen.session.game.total


@pytest.mark.parametrize("steps", range(len(LESSON)))
def test_the_lesson_can_be_left_at_any_step_and_touches_nothing(handheld, steps):
    device = handheld()
    device.deal(DOUBLE, 7, assist=0)
    device.press("B B")
    before = device.position, device.moves, device.statistics, device.settings
    device.menu("Teach me")
    for buttons in LESSON[:steps]:
        device.press("A " + buttons)
    device.press("B" if steps % 2 else "A START")
    device.press("wait:2000")
    assert device.app.at_table()
    device.assert_cards_on_screen()
    device.power_cycle()
    assert (device.position, device.moves, device.statistics, device.settings) == before


@pytest.mark.parametrize("steps", range(len(LESSON) + 1))
def test_a_lesson_that_is_interrupted_carries_on_from_its_step(handheld, steps):
    device = handheld(usb="computer")
    device.menu("Teach me")
    for buttons in LESSON[:steps]:
        device.press("A " + buttons)
    before = position(device.app.screen.session.table)
    device.press("unplug wait:2000 choose:Not_now")
    assert f"{steps + 1}/8" in device.words()
    assert position(device.app.screen.session.table) == before
