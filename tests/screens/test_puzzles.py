"""The puzzles, played by the buttons."""

import pytest

import reading
from handhelds import DOUBLE
from painting import SCREENS, box_of, boxes_of, is_inside, overlap
from sim.commands.solve import search
from sim.virtual import pictures
from storehouse.engine.moves import WASTE
from storehouse.engine.solver import Solver
from storehouse.play.lists import PUZZLE_LIST, line_of
from storehouse.play.puzzles import MOST_PUZZLE_MOVES, PUZZLES, set_up
from tables import sample

NUMBERS = sample([1, 2, 19, PUZZLES], range(1, PUZZLES + 1))


@pytest.fixture
def device(handheld):
    device = handheld()
    device.deal(DOUBLE, 7, assist=0, animation=0)
    device.press("B B")
    return device


def solve_by_hints(device):
    while device.at_table:
        device.menu("Hint")
        assert device.screen[-1].startswith("To win")
        device.press("A" if "play" in device.screen[-1] else "B")


def can_be_won(number, moves):
    solver = Solver()
    set_up(solver.table, line_of(PUZZLE_LIST, number))
    for move in moves:
        solver.table.make(move)
    return bool(search(solver))


@pytest.mark.parametrize("number", NUMBERS)
def test_a_dead_end_leads_back_to_the_last_win_and_hints_solve_it(device, number):
    before = device.position, device.moves, device.statistics
    device.menu("Puzzles", str(number))
    device.play()
    assert {"A dead end", "Undo", "Restart this puzzle"} <= {*device.screen}
    game = device.shown_session.game
    moves = [game.move(index) for index in range(game.done)]
    device.choose("Hint")
    assert "No win from here" in device.screen
    device.choose("Go back there")
    assert can_be_won(number, moves[: game.done]) and not can_be_won(number, moves[: game.done + 1])
    solve_by_hints(device)
    assert f"Puzzle {number} solved!" in device.screen and "Puzzles 1 of 40" in device.screen
    device.choose("Next puzzle")
    assert device.puzzle == number % PUZZLES + 1
    device.menu("Back to your game")
    assert (device.position, device.moves, device.statistics) == before
    device.assert_cards_on_screen()


def test_the_puzzle_in_hand_and_the_ticks_survive_a_power_cut(device):
    device.menu("Puzzles", "1")
    solve_by_hints(device)
    device.power_cycle()
    assert "Puzzle 1 solved!" in device.screen
    device.choose("Next puzzle")
    device.play(until=lambda: len(device.moves) >= 2)
    position, moves = device.position, device.moves
    device.press("wait:2000")
    device.power_cycle()
    assert (device.puzzle, device.position) == (2, position)
    device.menu("Back to your game")
    device.press("wait:2000")
    device.power_cycle()
    assert device.puzzle is None and device.moves == ["D", "D"]
    device.menu("Puzzles")
    assert "Puzzles 1 of 40" in device.screen and device.open_screen.chosen == 2
    device.press("A")
    assert device.moves == moves
    device.press("SELECT")
    assert device.moves == moves[:-1]
    device.menu("Restart")
    assert device.puzzle == 2 and device.moves == []


def test_the_first_puzzle_says_what_is_spelt_out(device):
    device.menu("Puzzles", "1")
    assert device.screen[-1] == "↑ Each pile, next card first"
    assert device.app.context.cursor.pile == WASTE, "its storehouse is empty"


def test_a_puzzle_takes_no_more_moves_than_can_be_saved(device):
    device.menu("Puzzles", "1")
    device.shown_session.game.done = MOST_PUZZLE_MOVES
    device.press("B")
    assert device.screen[-1] == "Too long: undo, or restart"


def spelt_out(device):
    """The cards along the foot of the table, as read from the pixels."""
    scene, pixels = device.app.scene, pictures.pixels(device.frame())
    boxes = boxes_of(scene.overlay)
    screen = (0, 0, scene.width * scene.scale, (scene.height - scene.bars.height) * scene.scale)
    assert all(is_inside(box, screen) for box in boxes)
    piles = [box_of(grid) for grid in [*scene.table.grids.values(), *sum(scene.table.lower, [])]]
    assert not any(overlap(box, pile) for box in boxes for pile in piles)
    corners = [(x // scene.scale, y // scene.scale) for x, y, *_ in boxes]
    cards = (reading.card_at(device, x, y, pixels) for x, y in corners)
    return [card[0] for card in cards if card]


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_every_card_is_spelt_out_in_order_and_none_is_covered(handheld, size):
    device = handheld(width=size[0], height=size[1])
    device.deal(DOUBLE, 7, animation=0)
    for number in range(1, PUZZLES + 1) if size == (128, 128) else NUMBERS:
        device.app.context.play_puzzle(number)
        device.settle()
        for _ in range(sample(2, 30)):
            if not device.at_table:
                break
            reserve, stock, waste = (
                device.position[k].split() for k in ("reserve", "stock", "waste")
            )
            assert spelt_out(device) == reserve[::-1] + stock + waste[::-1]
            device.assert_cards_on_screen()
            made = len(device.moves)
            device.play(until=lambda made=made: len(device.moves) > made)
