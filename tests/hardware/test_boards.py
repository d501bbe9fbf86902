"""The table of boards, against the simulator's wiring and CircuitPython's own definitions."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import board_definitions
import pytest

from handhelds import BOARDS, STOREHOUSE
from sim.common import paths
from sim.virtual.models import MODELS
from storehouse.hardware import boards

# A ring of another size would be made again, which is the one risky write.
RELEASED_RINGS = {
    "pybadge": (24, 4096),
    "pygamer": (32, 4096),
    "pewpew_m4": (7, 8192),
    "seeeduino_wio_terminal": (32, 4096),
    "pimoroni_picosystem": (32, 4096),
    "pajenicko_picopad": (20, 4096),
    "ugame22": (24, 4096),
    "deshipu_ugame_s3": (32, 4096),
}
LEGENDS = {
    "pybadge": "A play B draw Sel undo Start menu",
    "pygamer": "A play B draw Sel undo Start menu",
    "pewpew_m4": "O play X draw Z undo Hold Z menu",
    "seeeduino_wio_terminal": "Stick play 3 draw 2 undo 1 menu",
    "pimoroni_picosystem": "A play B draw Y undo X menu",
    "pajenicko_picopad": "A play B draw Y undo X menu",
    "ugame22": "O play X draw Z undo Hold Z menu",
    "deshipu_ugame_s3": "O play X draw Z undo Hold Z menu",
    "hack_club_sprig": "L play K draw J undo I menu",
    "tinycircuits_thumby_color": "A play B draw LB undo Menu",
    "m5stack_cardputer": "Enter play Space draw Del undo Esc menu",
}
# A board that the stubs do not know fails one test, and is left out of those that read them.
DEFINED = [id for id in MODELS if Path(board_definitions.__path__[0], id).is_dir()]
DEFINED_HANDHELDS = [id for id in BOARDS if id in DEFINED]


def definition(board):
    return ast.parse(Path(board_definitions.__path__[0], board, "__init__.pyi").read_text())


@pytest.mark.parametrize("board", BOARDS)
def test_power_on_shows_a_dealt_table_and_names_the_buttons(handheld, board):
    device = handheld(board)
    a, b, undo, menu = map(re.escape, boards.BOARDS[board].labels)
    from_the_table = f"{a} play {b} draw ({undo} undo )?{menu} menu"  # undo may not fit
    assert re.search(LEGENDS.get(board, from_the_table) + "$", device.words())
    device.assert_cards_on_screen()
    assert not device.usb_devices and not device.status_bar and not device.console
    assert not device.drive.writable_by_board


def test_the_table_and_the_simulator_have_the_same_boards():
    recipe = "see docs/maintainers/recipes.md"
    for id in boards.BOARDS | MODELS:
        assert id in MODELS, f"the simulator has no board {id}: {recipe}"
        assert id in DEFINED, f"circuitpython-stubs has no board {id}: {recipe}"
    assert sorted(boards.BOARDS) == sorted(BOARDS)
    for id, board in boards.BOARDS.items():
        model = MODELS[id]
        assert (board.name, board.width, board.height) == (model.name, model.width, model.height)
        assert board.nvm_erases == (10_000 if model.chip == "SAMD51" else 100_000)
        assert board.flash_cache == (model.chip == "SAMD51" and model.full_build)


@pytest.mark.parametrize("board", DEFINED)
def test_the_simulators_pins_are_in_circuitpythons_own_board_definitions(board):
    names = {each.target.id for each in definition(board).body if isinstance(each, ast.AnnAssign)}
    assert MODELS[board].pins <= names
    assert ("DISPLAY" in names) == MODELS[board].has_display


@pytest.mark.parametrize("board", DEFINED_HANDHELDS)
def test_the_simulator_offers_no_module_that_the_board_lacks(handheld, board):
    def included(board):
        lines = ast.get_docstring(definition(board)).splitlines()
        (listing,) = (line for line in lines if "Included modules:" in line)
        return set(listing.partition(":")[2].replace(",", " ").split())

    on_some_board = set().union(*map(included, DEFINED_HANDHELDS))
    offered = set(handheld(board).interpreter.firmware)
    assert "keypad" in offered & on_some_board <= included(board)


def test_released_boards_keep_their_rings():
    for id, ring in RELEASED_RINGS.items():
        assert (boards.BOARDS[id].slots, boards.BOARDS[id].erase_unit) == ring
    for size, ring in ((399_999, (7, 8192)), (400_000, (20, 4096))):
        assert (boards.unknown_board(size).slots, boards.unknown_board(size).erase_unit) == ring


def test_the_table_imports_no_hardware():
    program = "import sys, storehouse.hardware.boards; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", program], text=True).split()
    assert "storehouse.hardware.boards" in loaded
    assert not {"board", "keypad", "digitalio", "displayio", "microcontroller"} & set(loaded)


@pytest.mark.parametrize("board", BOARDS)
def test_closing_gives_every_pin_back(handheld, board):
    device = handheld(board)
    device.press("B")
    for _ in range(2):
        device.app.handheld.close()
        assert not [pin for pin in device.wires.pins.values() if pin.in_use]
    assert not device.speaker.amplifier_on


@pytest.mark.parametrize("has_urandom", [True, False])
def test_cold_starts_give_different_deals(handheld, has_urandom):
    assert (
        len({handheld(seed=seed, has_urandom=has_urandom).table.number for seed in range(5)}) == 5
    )


@pytest.mark.parametrize(
    "changes",
    [
        {"lacks": frozenset({"audioio"})},
        {"lacks": frozenset({"audiocore"})},
        {"lacks": frozenset({"terminalio", "usb_hid", "usb_midi", "traceback"})},
        {"speaker": (), "speaker_enable": ""},
        {"lacks": frozenset({"analogio", "vectorio"})},
        {"has_backlight": False},
        {"nvm_size": 0},
    ],
)
def test_nothing_optional_stops_the_game(handheld, changes):
    device = handheld(**changes)
    device.deal(STOREHOUSE, 1)
    device.make("3F D")
    device.menu("Settings")
    assert (
        "Brightness" in [row.name for row in device.open_screen.rows]
    ) == device.model.has_backlight
    device.press("START")
    device.wait(61_000)
    assert "Paused" in device.words()


def test_the_game_knows_nothing_of_the_simulator():
    for path in paths.GAME.rglob("*.py"):
        assert not any(word in path.read_text().lower() for word in ("blinka", "simulator")), path
