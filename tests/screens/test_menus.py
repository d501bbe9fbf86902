"""The menu, its dialogs, and the help."""

import re

import pytest

from handhelds import BOARDS, SIZES, STOREHOUSE
from sim.common import paths
from storehouse.engine.rules import GAMES

WINNABLE = 2  # a deal of Storehouse
HELP_PAGES = len((paths.GAME / "assets" / "how_to_play.txt").read_text().split("\n\n"))


@pytest.fixture
def device(handheld):
    device = handheld()
    device.deal(STOREHOUSE, WINNABLE, animation=0)
    return device


@pytest.mark.parametrize(
    "path",
    [["New deal"], ["Restart"], ["Redeal rule", "Turn"], ["Deal by", "UP A"]],
)
def test_giving_up_a_game_asks_first_with_no_marked(device, path):
    def ask():
        device.menu(path[0])
        for step in path[1:]:
            device.press(step) if step.isupper() else device.choose(step)
        assert "No, play on" in device.words()

    device.play(until=lambda: len(device.moves) == 3)
    before = device.position
    ask()
    device.press("A")
    assert device.position == before and device.at_table
    ask()
    device.choose("Yes")
    assert device.moves == []
    table = device.table
    same = (table.rules.index, table.redeal, table.number) == (STOREHOUSE, 0, WINNABLE)
    assert same == (path == ["Restart"])


def test_an_untouched_deal_is_left_without_a_question(device):
    device.menu("New deal")
    assert device.table.number != WINNABLE and device.figures().played == 0


def test_deal_zero_is_refused(device):
    device.menu("Deal by number")
    device.press("DOWN DOWN A")
    assert device.words().endswith("Deals start at number 1")
    device.press("RIGHT DOWN A")
    assert device.table.number == 900_000_000


def test_a_typed_deal_number_is_kept_when_the_player_will_not_give_up(device):
    device.play(until=lambda: device.moves)
    device.menu("Deal by number")
    device.press("UP LEFT UP UP A")
    assert "Give up this game?" in device.words()
    device.press("B UP")
    assert "000 000 033" in device.screen


def test_the_first_page_has_what_is_wanted_in_the_middle_of_a_game(device):
    device.press("START")
    assert {"Hint", "Undo", "Redo", "Cards left", "Can I still win?", "New deal"} <= {
        *device.screen
    }
    shown = set()
    for _ in range(3):
        shown.add(device.words())
        device.press("RIGHT")
    assert len(shown) == 3
    assert all(any(row.name in page for page in shown) for row in device.open_screen.rows)


def test_the_redeal_rule_in_force_is_ticked(device):
    device.menu("Redeal rule")
    assert {"Shuffle it ✓", "Turn it over"} <= {*device.screen}


@pytest.mark.parametrize("game", range(len(GAMES)))
@pytest.mark.parametrize("board", [*BOARDS[2:4], "pybadge"])
def test_the_help_fits_and_suits_this_game_and_these_buttons(handheld, board, game):
    device = handheld(board)
    device.deal(game, 1, redeal=game % 2)
    device.menu("How to play")
    text = ""
    for _ in range(HELP_PAGES):  # a page that is too long would raise
        text += device.words()
        device.press("RIGHT")
    assert (
        f"1/{HELP_PAGES}" in device.words()
        and "$" not in text
        and "]" not in re.sub(r"\[[-#]+\]|\[unsaved\]", "", text)
    )
    draw = device.app.handheld.labels[1]
    assert HELP_PAGES <= 6
    for phrase in (
        "each card has a twin" if GAMES[game].decks == 2 else "Open stock",
        "in their order" if game % 2 else "shuffles",
        f"hold {draw} to draw",
    ):
        assert phrase in text


def test_a_hint_marks_a_move_or_says_to_draw_and_costs_nothing(device):
    device.deal(STOREHOUSE, 1)
    device.menu("Hint")
    assert device.words().endswith("Hint: play 3H with A") and device.moves == []
    device.press("A")
    device.menu("Hint")
    assert device.words().endswith("Hint: draw with B")
    device.play(until=lambda: "B redeal" in device.words() and device.next_button() == "B")
    device.menu("Hint")
    assert device.words().endswith("Hint: redeal with B")


def test_diagnostics_show_the_board_and_the_buttons_live(device):
    device.menu("Diagnostics")
    for phrase in ("pybadge", "CircuitPython 10", "Free heap", "Slowest frame", "go to the drive"):
        assert phrase in device.words()
    device.plug()
    device.set_button("LEFT", True)
    device.set_button("SELECT", True)
    device.wait(1100)
    assert "go to nvm, seldom Buttons down: < Sel" in device.words()
    device.press("B B")
    assert "Options" in device.words()


@pytest.mark.parametrize("board", [*BOARDS, "raspberry_pi_pico"])
def test_a_hint_is_two_presses_from_the_table_and_undo_leads_where_it_has_no_button(
    handheld, board
):
    self_built = board not in BOARDS
    wiring = (paths.TOP / "docs" / "storehouse_board.py").read_text()
    device = handheld(board, deal=1, files={"storehouse_board.py": wiring} if self_built else {})
    two_buttons = not device.model.has("SELECT")
    device.press("START")
    assert device.open_screen.rows[0].name == ("Undo" if two_buttons else "Hint")
    device.press("RIGHT" if two_buttons else "A")
    assert device.screen[-1].startswith("Hint: play 3H")


def test_b_leads_back_the_way_that_the_player_came_to_the_same_rows(device):
    device.menu("Statistics", "Reset")
    for row in ("Reset all...", "Statistics"):
        device.press("B")
        assert device.open_screen.rows[device.open_screen.row].name == row
    device.press("B")
    assert device.at_table


def test_a_pause_leaves_an_open_menu_whole(device):
    device.press("START")
    menu = device.screen[1:-1]
    device.wait(61_000)
    assert device.screen[1:-1] == menu and device.screen[-1].startswith("Paused")
    device.press("DOWN")
    assert device.open_screen.row == 0 and "Paused" not in device.words()


def test_every_setting_can_be_changed_and_is_kept(device):
    before = device.settings
    device.menu("Settings")
    for row in device.open_screen.rows:
        device.choose(row.name)
    changed = device.settings
    assert all(changed[name] != before[name] for name in before)
    device.press("START wait:2000")
    device.power_cycle()
    assert device.settings == changed


def test_the_clock_waits_for_the_first_move_and_can_be_hidden(device):
    device.deal(STOREHOUSE, 1)
    device.press("RIGHT wait:5000")
    assert "0:00" in device.screen[0]
    device.make("3F")
    device.wait(5000)
    assert "0:05" in device.screen[0]
    device.menu("Settings", "Clock")
    device.press("START wait:2000")
    assert ":" not in device.screen[0] and device.session.attempt.seconds == 7


def test_each_solitaire_keeps_its_game_and_changing_asks_nothing(device):
    kept = {}
    for rules in GAMES:
        device.menu("Game", rules.name)
        assert device.at_table and rules.name.split()[0] in device.words()
        device.play(until=lambda: len(device.moves) >= 5)
        kept[rules.name] = device.position, device.moves
    device.wait(2000)
    device.power_cycle()
    device.menu("Game")
    assert device.words().count("Your game is waiting") == len(GAMES) - 1
    device.press("START")
    for name, game in kept.items():
        device.menu("Game", name)
        assert (device.position, device.moves) == game
        device.assert_cards_on_screen()


def test_a_deal_in_which_no_move_was_made_waits_too(device):
    device.menu("Challenges", "2 ")
    device.menu("Game", "Double")
    double = device.table.number
    device.menu("Game", "Storehouse")
    assert (device.table.number, device.session.attempt.challenge) == (2, 2)
    device.menu("Game", "Double")
    assert device.table.number == double


@pytest.mark.parametrize("game", range(len(GAMES)))
@pytest.mark.parametrize("board", SIZES)
def test_the_help_shows_cards_and_they_cover_none_of_its_words(handheld, board, game):
    device = handheld(board)
    device.deal(game, 1)
    device.menu("How to play")
    panel, pictures = device.app.scene.panel, 0
    for _ in range(HELP_PAGES):
        pictures += len(panel.picture) > 0
        if len(panel.picture):
            last = max(i for i, line in enumerate(panel.lines) if any(line[x] for x in range(25)))
            top = min(layer.y for layer in panel.picture) + panel.picture.y
            assert panel.lines[last].y + panel.font.height <= top
        device.press("RIGHT")
    assert pictures == 2
