"""The screens that use the solver."""

import pytest

from handhelds import STOREHOUSE, TIGHT, first_deal
from sim.common import paths
from storehouse.engine.rules import GAMES
from storehouse.engine.solver import THINKING, WIN, Solver

WINNABLE, NEVER, SPOILT = 2, 1, 179  # Storehouse deals; simple play spoils the last


@pytest.fixture
def device(handheld):
    device = handheld()
    device.deal(STOREHOUSE, WINNABLE, animation=0)
    return device


def test_show_me_wins_but_the_win_is_not_the_players(device):
    device.press(device.next_button() + " " + device.next_button())
    device.play(until=lambda: device.moves)
    device.menu("Can I still win?")
    assert "Yes" in device.words()
    device.press("UP")
    device.tap("A")
    while device.app.busy():
        assert type(device.open_screen).__name__ != "Celebrating"
        device.wait(100)
    assert device.table.is_won() and "not counted" in device.words()
    assert (device.figures().played, device.figures().wins) == (1, 0)
    device.press("B SELECT")
    assert len(device.moves) < 3
    device.menu("Redo")
    assert device.table.is_won() and (device.figures().played, device.figures().wins) == (1, 0)


def test_show_me_can_be_stopped_and_that_press_does_nothing_else(device):
    device.menu("Can I still win?")
    device.press("UP")
    device.tap("A")
    device.wait(2000)
    shown = len(device.moves)
    device.press("B")
    device.wait(2000)
    assert 3 < shown <= len(device.moves) <= shown + 1
    assert device.figures().played == 0


def test_a_deal_that_never_could_be_won_is_called_so(device):
    device.deal(STOREHOUSE, NEVER)
    device.play(until=lambda: len(device.moves) == 20)
    device.menu("Can I still win?")
    assert "No, this game is lost This deal could never be won" in device.words()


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
    assert "Yes, you could have It could still be won" in device.words()
    assert "Your next move lost it" in device.words() and "Play on" not in device.words()
    device.choose("Go back there")
    device.assert_cards_on_screen()
    assert verdict(device.table) == WIN
    device.menu("Redo")
    assert verdict(device.table) != WIN


def follow_hints(device):
    """By the buttons alone: ask for a hint, and press the button that it names."""
    while device.at_table:
        device.menu("Hint")
        assert device.screen[-1].startswith("To win")
        device.press(device.screen[-1].split()[-1])


@pytest.mark.parametrize(("assist", "open_stock"), [(0, 0), (1, 1), (2, 1)])
def test_hints_follow_the_winning_line_even_after_the_power_was_off(device, assist, open_stock):
    device.deal(STOREHOUSE, SPOILT, assist=assist, open_stock=open_stock)
    device.menu("Can I still win?", "Next winning move")
    assert device.screen[-1].startswith("To win") and not device.session.was_shown()
    device.wait(2000)
    device.power_cycle()
    follow_hints(device)
    assert "You won!" in device.words() and device.figures().wins == 1


def test_a_two_deck_loss_is_traced_to_a_better_move_that_wins(device):
    device.menu("Challenges", "60 ")
    while device.session.hint():
        device.session.play(device.session.hint(), True)
    device.press("START B A")
    device.choose("Could I have won?")
    assert "Yes, you could have" in device.words()
    device.choose("Show the better move")
    device.assert_cards_on_screen()
    follow_hints(device)
    assert "Challenge 60 won! ✓" in device.screen


def test_a_search_that_runs_out_says_not_sure(device):
    device.deal(TIGHT, 1)
    device.table.rules.limit = 5
    device.menu("Can I still win?")
    assert "Not sure" in device.words()
    device.choose("Keep looking")
    assert "Not sure" in device.words() and "Keep looking" not in device.words()


def test_keep_looking_searches_ten_times_as_far(device):
    device.table.rules.limit = 40
    device.menu("Can I still win?")
    assert "Not sure" in device.words()
    device.choose("Keep looking")
    assert "Yes, you can win" in device.words()


def test_b_stops_a_long_search_which_shows_its_progress(device):
    device.deal(TIGHT, first_deal(TIGHT, False))
    device.table.rules.limit = 100
    device.menu("Can I still win?")
    device.press("DOWN")
    device.set_button("A", True)
    while "Looking" not in device.words():
        assert device.app.busy()
        device.wait(5)
    device.press("B")
    assert device.at_table


def test_b_cancels_a_search_and_the_game_is_untouched(device):
    device.deal(TIGHT, first_deal(TIGHT, False))
    device.play(until=lambda: len(device.moves) == 9)
    before = device.position, device.moves
    device.press("START DOWN DOWN DOWN DOWN")
    device.set_button("A", True)
    device.wait(50)
    assert "Thinking" in device.words() and device.words().endswith("B cancel")
    device.press("B")
    assert device.at_table
    assert (device.position, device.moves) == before


def test_a_hunt_for_a_winnable_deal_that_runs_out_keeps_the_game_and_can_go_on(device):
    device.deal(STOREHOUSE, 1)
    device.menu("Settings", "Winnable only")
    device.press("START")
    before = device.position
    source = (paths.GAME / "engine" / "solver.py").read_bytes()
    hobbled = b"_start = Solver.start\nSolver.start = lambda self, limit: _start(self, 20)\n"
    device.drive.files["/lib/storehouse/engine/solver.py"] = source + hobbled
    device.menu("New deal")
    assert "No winnable deal was found yet" in device.words()
    assert device.position == before
    del device.drive.files["/lib/storehouse/engine/solver.py"]
    device.choose("Look again")
    assert device.position != before and verdict(device.table) == WIN


@pytest.mark.parametrize("redeal", range(2))
@pytest.mark.parametrize("game", range(len(GAMES)))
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
