"""Each board's buttons and gaps, self-built handhelds, and boards that the game does not know."""

import ast
from pathlib import Path

import pytest

from handhelds import BOARDS, DOUBLE, STOREHOUSE
from sim.common import paths
from sim.virtual.models import BUTTONS, MODELS

EXAMPLE = (Path(__file__).parents[2] / "docs" / "storehouse_board.py").read_text()


def self_built(handheld, text=EXAMPLE, **changes):
    return handheld("raspberry_pi_pico", files={"/storehouse_board.py": text.encode()}, **changes)


@pytest.mark.parametrize("board", BOARDS)
def test_power_on_shows_a_dealt_table_and_names_the_buttons(handheld, board):
    device = handheld(board)
    legend = {
        "pybadge": "A play B draw Sel undo Start menu",
        "pygamer": "A play B draw Sel undo Start menu",
        "seeeduino_wio_terminal": "Stick play 3 draw 2 undo 1 menu",
        "pimoroni_picosystem": "A play B draw Y undo X menu",
        "pajenicko_picopad": "A play B draw Y undo X menu",
    }.get(board, "O play X draw Z undo Hold Z menu")
    assert device.words().endswith(legend)
    device.assert_cards_on_screen()
    assert not device.usb_devices and not device.status_bar and not device.console
    assert not device.drive.writable_by_board


@pytest.mark.parametrize("board", BOARDS)
def test_each_button_reaches_its_own_role(handheld, board):
    device = handheld(board)
    for role, button in enumerate(BUTTONS, 1):
        if device.model.has(button):
            device.set_button(button, True)
            device.wait(30)
            assert device.app.handheld.buttons.down == 1 << role
            device.set_button(button, False)
            device.wait(30)


@pytest.mark.parametrize("board", BOARDS)
def test_the_simulators_pins_are_in_circuitpythons_own_board_definitions(board):
    import board_definitions

    stub = Path(board_definitions.__path__[0], board, "__init__.pyi")
    tree = ast.parse(stub.read_text())
    names = {each.target.id for each in tree.body if isinstance(each, ast.AnnAssign)}
    assert MODELS[board].pins | {"DISPLAY"} <= names


@pytest.mark.parametrize("has_urandom", [True, False])
def test_cold_starts_give_different_deals(handheld, has_urandom):
    assert (
        len({handheld(seed=seed, has_urandom=has_urandom).table.number for seed in range(5)}) == 5
    )


def test_the_stick_is_still_at_rest_and_one_shaky_flick_is_one_step(handheld):
    device = handheld("pygamer")
    device.deal(DOUBLE, 1)
    start = device.cursor.pile
    for x, y in ((35008, 33152), (41000, 25000), (24000, 42000)):
        device.wires.analog.update(JOYSTICK_X=x, JOYSTICK_Y=y)
        device.wait(1000)
    assert device.cursor.pile == start
    for x in (45000, 51000, 49000, 52000, 48000, 60000, 44000, 51000, 30000, 20000, 35008):
        device.wires.analog.update(JOYSTICK_X=x, JOYSTICK_Y=44000)
        device.wait(20)
    assert device.cursor.pile == 0


def test_z_undoes_on_release_and_opens_the_menu_when_held(handheld):
    device = handheld("pewpew_m4")
    device.deal(STOREHOUSE, 1, assist=0)
    device.press("B B B")
    device.set_button("SELECT", True)
    device.wait(200)
    assert len(device.moves()) == 3
    device.set_button("SELECT", False)
    device.settle()
    assert len(device.moves()) == 2
    device.hold("SELECT", 3000)
    assert "Menu" in device.words() and len(device.moves()) == 2


def test_a_tap_on_z_is_kept_when_the_next_button_comes_before_its_release(handheld):
    device = handheld("pewpew_m4")
    device.deal(STOREHOUSE, 1, assist=0)
    device.press("B B")
    for button, pressed in (("SELECT", True), ("RIGHT", True), ("SELECT", False), ("RIGHT", False)):
        device.set_button(button, pressed)
        device.wait(30)
    device.settle()
    assert device.moves() == ["D"] and device.cursor.pile == 10


def test_a_full_queue_leaves_no_button_held(handheld):
    device = handheld()
    device.deal(STOREHOUSE, 1, assist=0)
    device.set_button("UP", True)
    for _ in range(31):
        device.set_button("A", True)
        device.set_button("A", False)
    device.set_button("RIGHT", True)  # the last event to fit; its release is dropped
    device.set_button("RIGHT", False)
    device.settle()
    device.wait(2000)
    assert device.cursor.pile == 0 and not device.app.handheld.buttons.down


@pytest.mark.parametrize(
    "changes",
    [
        {"lacks": frozenset({"audioio"})},
        {"lacks": frozenset({"audiocore"})},
        {"lacks": frozenset({"terminalio", "usb_hid", "usb_midi", "traceback"})},
        {"speaker": (), "speaker_enable": ""},
        {"has_backlight": False},
        {"nvm_size": 0},
    ],
)
def test_nothing_optional_stops_the_game(handheld, changes):
    device = handheld(**changes)
    device.deal(STOREHOUSE, 1)
    device.make("3F D")
    device.menu("Settings")
    assert ("Brightness" in device.words()) == device.model.has_backlight
    device.wait(61_000)
    assert "Paused" in device.words()


def test_the_documented_pico_plays_with_two_buttons(handheld):
    device = self_built(handheld)
    assert device.words().endswith("A play B draw Hold A menu")
    device.deal(STOREHOUSE, 2)
    device.play(until=lambda: len(device.moves()) == 10)
    device.assert_cards_on_screen()
    device.hold("A", 600)
    device.press("A")  # the first entry
    assert len(device.moves()) == 9
    device.play()
    assert "You won!" in device.words() and device.speaker.heard
    device.restart()
    assert device.figures()[:2] == [1, 1]


@pytest.mark.parametrize(("width", "height"), [(240, 135), (160, 128), (480, 320), (240, 320)])
def test_a_self_built_screen_of_another_size_is_filled(handheld, width, height):
    text = EXAMPLE.replace("width=240, height=240", f"width={width}, height={height}")
    device = self_built(handheld, text, width=width, height=height)
    for game in range(3):
        device.deal(game, 1)
        device.assert_cards_on_screen()


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('    "B": board.GP7,\n', "", "buttons needs a pin for B"),
        ('"LEFT"', '"left"', "buttons has left. The names are LEFT, RIGHT"),
        (
            "board.GP7",
            "board.GP6",
            "each button needs a free pin of its own. ValueError: GP6 in use",
        ),
        ("board.GP7", "7", "each button needs a free pin of its own. TypeError"),
        ("buttons = {", "keys = {", "set buttons to a dict"),
        ("board.GP7", "board.GP77", "it stops with this error: AttributeError"),
        ("buzzer = ", "import adafruit_st7789\nbuzzer = ", "no module named 'adafruit_st7789'"),
        ("display = busdisplay", "screen = busdisplay", "set display to"),
        ("width=240, height=240", "width=128, height=160", "160x128 or more. Is it rotated?"),
    ],
)
def test_a_mistake_in_the_owners_file_is_explained(handheld, old, new, advice):
    assert old in EXAMPLE
    device = self_built(handheld, EXAMPLE.replace(old, new))
    for shown in (device.words(), " ".join(device.console[-1].split())):
        assert "storehouse_board.py" in shown.replace(" ", "")
        assert advice.replace(" ", "") in shown.replace(" ", "")


def test_a_mistake_before_any_display_exists_goes_to_the_console(handheld):
    device = self_built(handheld, "display = (\n")
    assert "Please mend storehouse_board.py" in device.console[-1]
    assert "SyntaxError" in device.console[-1] and not device.running


def test_an_unknown_board_is_told_what_to_do(handheld):
    device = handheld(id="meowbit_v121")
    for shown in (device.words(), device.console[-1]):
        assert "does not know the board meowbit_v121. Put a storehouse_board.py" in shown
    assert len(set(device.frame())) > 2


def test_the_game_knows_nothing_of_the_simulator():
    for path in paths.GAME.rglob("*.py"):
        assert not any(word in path.read_text().lower() for word in ("blinka", "simulator")), path
