"""The menu, its dialogs, the help, and the screens that use the solver."""

import pytest

from handhelds import BOARDS, DOUBLE, STOREHOUSE, TIGHT, first_deal
from sim.virtual import blinka
from storehouse.engine.solver import THINKING, WIN, Solver

WINNABLE, NEVER, SPOILT = 2, 1, 179  # Storehouse deals; simple play spoils the last


@pytest.fixture
def device(handheld):
    device = handheld()
    device.deal(STOREHOUSE, WINNABLE, animation=0)
    return device


def test_the_menu_is_a_label_and_undo_leads_it(device):
    device.press("START")
    label = device.app.scene.overlay[0][-1]
    assert type(label).__module__ == "adafruit_display_text.label"
    assert label.text.startswith("Undo\nRedo\nHint\n")
    assert any(blinka.visible_grids(label))


@pytest.mark.parametrize(
    "path",
    [["New deal"], ["Restart"], ["Game", "Tight"], ["Redeal rule", "Turn"], ["Deal by", "UP A"]],
)
def test_giving_up_a_game_asks_first_with_no_marked(device, path):
    def ask():
        device.menu(path[0])
        for step in path[1:]:
            device.press(step) if step.isupper() else device.choose(step)
        assert "No, play on" in device.words()

    device.play(until=lambda: len(device.moves()) == 3)
    before = device.position()
    ask()
    device.press("A")
    assert device.position() == before and device.app.screen is device.app.table_screen
    ask()
    device.choose("Yes")
    assert device.moves() == []
    table = device.table
    same = (table.rules.index, table.redeal, table.number) == (STOREHOUSE, 0, WINNABLE)
    assert same == (path == ["Restart"])


def test_an_untouched_deal_is_left_without_a_question(device):
    device.menu("New deal")
    assert device.table.number != WINNABLE and device.figures()[0] == 0


def test_deal_zero_is_refused(device):
    device.menu("Deal by number")
    device.press("DOWN DOWN A")
    assert device.words().endswith("Deals start at number 1")
    device.press("RIGHT DOWN A")
    assert device.table.number == 900_000_000


def test_the_loss_screen_offers_undo_retry_and_a_new_deal(device):
    device.deal(STOREHOUSE, NEVER)
    device.play()
    length = len(device.moves())
    device.choose("Undo")
    assert len(device.moves()) == length - 1
    device.play()
    device.choose("Retry")
    assert (device.table.number, device.moves()) == (NEVER, [])
    device.play()
    device.choose("New deal")
    assert device.table.number != NEVER and device.figures()[:2] == [1, 0]


@pytest.mark.parametrize("game", range(3))
@pytest.mark.parametrize("board", [*BOARDS[2:4], "pybadge"])
def test_the_help_fits_and_names_this_game_and_these_buttons(handheld, board, game):
    device = handheld(board)
    device.deal(game, 1, redeal=game % 2)
    device.menu("How to play")
    text = ""
    for _ in range(8):  # a page that is too long would raise
        text += device.words()
        device.press("RIGHT")
    assert "1/8" in device.words() and "$" not in text and "[" not in text
    play, draw, undo, menu = device.app.handheld.labels
    rules = device.table.rules
    for phrase in (
        rules.name,
        f"The {rules.columns} columns",
        f"{rules.reserve} cards",
        "turned over" if game % 2 else "shuffled",
        f"Press {play} to play",
        f"Press {draw} to draw",
        f"Press {undo} to undo",
        f"Menu: {menu}",
    ):
        assert phrase in text


def test_a_hint_marks_a_move_or_says_to_draw_and_costs_nothing(device):
    device.deal(STOREHOUSE, 1)
    device.menu("Hint")
    assert device.words().endswith("Hint: play 3H with A") and device.moves() == []
    device.press("A")
    device.menu("Hint")
    assert device.words().endswith("Hint: draw with B")
    device.play(until=lambda: "B redeal" in device.words() and device.next_button() == "B")
    device.menu("Hint")
    assert device.words().endswith("Hint: redeal with B")


def test_show_me_wins_but_the_win_is_not_the_players(device):
    device.press(device.next_button() + " " + device.next_button())
    device.play(until=lambda: device.moves())
    device.menu("Can I still win?")
    assert "Yes" in device.words()
    device.choose("Show me")
    assert device.table.is_won() and "not counted" in device.words()
    assert device.figures()[:2] == [1, 0]
    device.press("B SELECT")
    assert len(device.moves()) < 3
    device.menu("Redo")
    assert device.table.is_won() and device.figures()[:2] == [1, 0]


def test_show_me_can_be_stopped_and_that_press_does_nothing_else(device):
    device.menu("Can I still win?")
    device.press("DOWN")
    device.tap("A")
    device.wait(2000)
    shown = len(device.moves())
    device.press("B")
    device.wait(2000)
    assert 3 < shown <= len(device.moves()) <= shown + 1
    assert device.figures()[0] == 0


def test_a_deal_that_never_could_be_won_is_called_so(device):
    device.deal(STOREHOUSE, NEVER)
    device.play(until=lambda: len(device.moves()) == 20)
    device.menu("Can I still win?")
    assert "No This deal could never be won" in device.words()


def verdict(table):
    solver = Solver()
    solver.table.copy(table)
    solver.start()
    while solver.step() == THINKING:
        pass
    return solver.verdict


def test_after_a_no_it_goes_back_to_the_latest_winnable_position(device):
    device.deal(STOREHOUSE, SPOILT)
    device.play()
    device.choose("Could I have won?")
    device.choose("Go back there")
    device.assert_cards_on_screen()
    assert verdict(device.table) == WIN
    device.menu("Redo")
    assert verdict(device.table) != WIN


def test_a_search_that_runs_out_says_not_sure(device):
    device.deal(TIGHT, 1)
    device.interpreter.modules["storehouse.engine.solver"].LIMITS = (0, 50, 50)
    device.menu("Can I still win?")
    assert "Not sure" in device.words()


def test_b_cancels_a_search_and_the_game_is_untouched(device):
    device.deal(TIGHT, first_deal(TIGHT, False))
    device.play(until=lambda: len(device.moves()) == 9)
    before = device.position(), device.moves()
    device.press("START DOWN DOWN DOWN")
    device.set_button("A", True)
    device.wait(25)
    assert "Thinking" in device.words() and device.words().endswith("B cancel")
    device.press("B")
    assert device.app.screen is device.app.table_screen
    assert (device.position(), device.moves()) == before


def test_a_hunt_for_a_winnable_deal_that_runs_out_keeps_the_game_and_can_go_on(device):
    device.deal(STOREHOUSE, 1)
    device.menu("Settings", "Winnable only")
    device.press("START")
    solver, before = device.app.solver, device.position()
    start = solver.start
    solver.start = lambda limit: start(20)  # too few positions for any win
    device.menu("New deal")
    assert "No deal found yet" in device.words()
    assert device.position() == before
    solver.start = start
    device.choose("Look again")
    assert device.position() != before and verdict(device.table) == WIN


@pytest.mark.parametrize("redeal", range(2))
@pytest.mark.parametrize("game", [STOREHOUSE, DOUBLE, TIGHT])
def test_winnable_deals_only(device, game, redeal):
    device.deal(game, 1, redeal)
    device.menu("Settings", "Winnable only")
    device.press("START")
    numbers = set()
    for _ in range(4):
        device.menu("New deal")
        assert verdict(device.table) == WIN
        assert (device.table.rules.index, device.table.redeal) == (game, redeal)
        numbers.add(device.table.number)
    assert len(numbers) == 4


def test_diagnostics_show_the_board_and_the_buttons_live(device):
    device.menu("Diagnostics")
    for phrase in ("pybadge", "CircuitPython 10", "Free heap", "Slowest frame", "go to: the drive"):
        assert phrase in device.words()
    device.drive.usb = "computer"
    device.set_button("LEFT", True)
    device.set_button("SELECT", True)
    device.wait(1100)
    assert "go to: nvm, seldom Buttons down: < Sel" in device.words()
    device.press("B B")
    assert "Menu" in device.words()
