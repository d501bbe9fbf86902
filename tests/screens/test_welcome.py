"""A new player's first minute: the welcome and the lesson."""

import pytest

from handhelds import BOARDS, DOUBLE
from sim.common import paths
from sim.picker.players import wins
from sim.records.positions import position
from storehouse.engine.advice import simple_move
from storehouse.engine.hints import hint
from storehouse.engine.notation import move_text
from storehouse.engine.rules import GAMES

# What the player presses at each step.
LESSON = ("A", "A", "RIGHT A", "B", "A", "B", "SELECT", "A", "DOWN A", "RIGHT A")


def first_deals(device):
    return device.interpreter._load("storehouse.screens.menus.welcome").FIRST_DEALS


@pytest.mark.parametrize("rules", GAMES[:3], ids=lambda rules: rules.key)
def test_the_game_that_is_chosen_first_can_be_won(handheld, rules):
    device = handheld(first_run=True)
    device.choose(rules.name)
    deals = first_deals(device)[rules.key]
    assert device.at_table and device.table.number in deals
    assert all(wins(player, rules, deal) for deal in deals for player in (simple_move, hint))


def test_the_welcome_describes_every_game_and_is_answered_once(handheld):
    device = handheld(first_run=True)
    for rules in GAMES:
        assert rules.name in device.words() and rules.about in device.words()
        device.press("DOWN")
    assert "Teach me" in device.words()
    device.choose(GAMES[-1].name)
    assert device.at_table and device.table.rules.key == GAMES[-1].key
    device.power_cycle()
    assert device.at_table and device.table.rules.key == GAMES[-1].key


@pytest.mark.parametrize(
    "steps",
    ["B START SELECT", "wait:700000", "plug wait:100 reload", "plug wait:9 unplug wait:900"],
)
def test_the_welcome_stays_until_it_is_answered(handheld, steps):
    device = handheld(first_run=True)
    device.press(steps)
    assert "Teach me" in device.words()
    device.power_cycle()
    assert "Teach me" in device.words()


def test_a_cable_that_was_pulled_at_the_welcome_is_told_once_it_is_answered(handheld):
    device = handheld(first_run=True, usb="computer")
    device.press("wait:100 unplug wait:2000 A wait:1000")
    assert "Cable unplugged?" in device.words()


def test_someone_with_a_save_from_the_first_release_is_not_welcomed(handheld):
    device = handheld(first_run=True, usb="computer")
    record = (paths.TOP / "tests" / "fixtures" / "save-v1.bin").read_bytes()
    device.drive.nvm[-2560 : len(record) - 2560] = record
    device.power_cycle()
    assert device.at_table and device.moves


@pytest.mark.parametrize("board", ["pybadge", "ugame22", "m5stack_cardputer"])
def test_the_lesson_teaches_in_this_boards_buttons_and_then_a_starts_a_game(handheld, board):
    device = handheld(board, first_run=True)
    device.choose("Teach me")
    labels, made = device.app.handheld.labels, []
    for buttons in LESSON:
        game = device.open_screen.session.game  # each part of the lesson has its own
        *directions, button = buttons.split()
        device.press(" ".join(directions))
        assert labels[("A", "B", "SELECT").index(button)] in device.screen[-1].split()
        device.press(button)
        made.append(move_text(game.move(game.done - 1)))
    assert made[:4] + made[-3:] == ["RF", "R2", "1F", "D", "W3", "R2", "R1"]
    assert {"Play Storehouse", "Puzzles", "Challenges"} <= {*device.screen}
    device.press("A")
    assert device.at_table and device.table.number in first_deals(device)["storehouse"]
    device.assert_cards_on_screen()
    device.power_cycle()
    assert device.at_table


@pytest.mark.parametrize("board", BOARDS)
def test_every_step_of_the_lesson_has_its_title_and_says_how_to_leave(handheld, board):
    device = handheld(board)
    device.menu("Teach me")
    lines = (paths.GAME / "assets" / "lesson.txt").read_text().splitlines()
    way_out = device.app.handheld.labels[3] + " close"
    for number, (line, buttons) in enumerate(zip(lines, LESSON, strict=True), 1):
        title = line.split("|")[0]
        # With no undo button, the button that would leave is the one that this step teaches.
        is_taught = title == "Undo" and not device.app.handheld.has_undo_button
        assert device.screen[0] == f"{number}/10 {title}" + ("" if is_taught else f" {way_out}")
        device.press("START" if is_taught else buttons)


def test_a_long_name_for_the_way_out_of_the_lesson_takes_the_titles_place(handheld):
    device = handheld("tinycircuits_thumby_color")
    device.app.handheld.labels = "A", "B", "Third", "Hold Third"
    device.menu("Teach me")
    device.press(" ".join(LESSON[:2]))
    assert device.screen[0] == "3/10 Hold Third close"


def test_a_starts_a_game_after_a_lesson_that_was_left_early(handheld):
    device = handheld(first_run=True)
    device.press("choose:Teach_me A START A")
    assert device.at_table


def test_the_lesson_can_be_finished_with_two_buttons(handheld):
    wiring = (paths.TOP / "docs" / "storehouse_board.py").read_text()
    device = handheld("raspberry_pi_pico", files={"storehouse_board.py": wiring})
    device.menu("Teach me")
    device.press(" ".join(LESSON).replace("SELECT", "START"))
    assert "That is all" in device.words()


@pytest.mark.parametrize(
    ("steps", "wrong"), [(0, "B SELECT RIGHT A"), (3, "A"), (8, "B A"), (9, "B A")]
)
def test_a_wrong_button_in_the_lesson_moves_nothing(handheld, steps, wrong):
    device = handheld()
    device.menu("Teach me")
    device.press(" ".join(LESSON[:steps]))
    before = position(device.open_screen.session.table), device.screen[:-1]
    device.press(wrong)
    assert (position(device.open_screen.session.table), device.screen[:-1]) == before


def test_the_lesson_leads_a_frame_that_has_strayed_back(handheld):
    device = handheld()
    device.menu("Teach me")
    device.press("A RIGHT")
    assert device.screen[-1] == "<> back to the 9, then A"
    device.press("A")
    assert device.screen[-1] == "A puts the 9 on the 10" and move_text(device.cursor.move) == "R2"
    device.press("A")
    assert device.screen[0].startswith("3/10")


def test_the_lesson_drops_no_press_however_quick(handheld):
    device = handheld()
    device.menu("Teach me")
    for button in " ".join(LESSON).split():
        device.tap(button)
    device.settle()
    assert "That is all" in device.words()


@pytest.mark.parametrize("steps", range(len(LESSON) + 1))
def test_the_lesson_can_be_left_at_any_step_and_touches_nothing(handheld, steps):
    device = handheld()
    device.deal(DOUBLE, 7, assist=0)
    device.press("B B wait:2000")
    before = device.position, device.moves, device.statistics, device.settings
    words = device.screen[1:]
    device.menu("Teach me")
    device.press(" ".join(LESSON[:steps]) + " START")
    assert device.at_table and device.screen[1:] == words
    device.assert_cards_on_screen()
    device.power_cycle()
    assert (device.position, device.moves, device.statistics, device.settings) == before


@pytest.mark.parametrize("steps", [0, 5, 8])
def test_a_notice_during_the_lesson_comes_after_it(handheld, steps):
    device = handheld(usb="computer")
    device.menu("Teach me")
    device.press(" ".join(LESSON[:steps]))
    before = device.frame()
    device.press("unplug wait:2000")
    assert device.frame() == before
    device.press(" ".join(LESSON[steps:]) + " wait:2000")
    assert "Cable unplugged?" in device.words()
    device.choose("Not now")
    assert "That is all" in device.words()
    device.press("A")
    assert device.at_table
    device.assert_cards_on_screen()
