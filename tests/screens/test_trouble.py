"""Crashes, and news that interrupts the player."""

import pytest

from handhelds import SIZES, STOREHOUSE, TIGHT
from sim.common import paths
from storehouse import __version__
from storehouse.engine.rules import GAMES


def squeezed(text):
    return text.replace(" ", "")


@pytest.fixture
def device(handheld):
    device = handheld(allow_crash=True, deal=2)
    device.play(until=lambda: len(device.moves) == 4)
    device.wait(2000)
    return device


@pytest.mark.parametrize("board", SIZES)
def test_a_crash_shows_what_a_report_needs_and_leaves_the_last_save(handheld, board):
    device = handheld(board, allow_crash=True, game="double", deal=999_999_999, assist="none")
    device.press("B wait:2000 B")
    device.app.scene.bars.show_time = None
    device.wait(3000)
    for phrase in (
        "the game stopped",
        __version__,
        "Double Storehouse, deal 999999999",
        "table.py, line",
        "TypeError",
        "Try again",
    ):
        assert squeezed(phrase) in squeezed(device.words())
    assert "Traceback" in device.console[0]
    device.press("A")
    assert device.moves == ["D"]


def test_the_whole_game_is_let_go_before_the_crash_screen_is_loaded(device):
    def run_out(_):
        raise MemoryError

    device.app.scene.bars.show_time = run_out
    device.wait(100)
    assert "MemoryError" in device.words() and device.app is None
    assert "storehouse.app" not in device.interpreter.modules


@pytest.mark.parametrize("board", ["pybadge", "pewpew_m4"])
@pytest.mark.parametrize(("button", "moves"), [("A", ["D"]), ("B", [])])
def test_either_way_out_starts_a_new_interpreter(handheld, board, button, moves):
    device = handheld(board, allow_crash=True, deal=1, assist="none")
    device.press("B wait:61000")
    crashed = device.interpreter
    crash(device)
    device.press(button)
    assert device.interpreter is not crashed and device.moves == moves
    assert len(device.errors) == 1 and not device.drive.writable_by_board


def test_a_save_that_crashes_the_start_is_no_trap(device):
    source = (paths.GAME / "saves" / "loading.py").read_bytes()
    trap = b"_load = load_save\nload_save = lambda *given: _load(*given) + 1 // (given[2] < %d)\n"
    for least, presses, played in ((2, 1, 1), (1, 2, 0)):
        device.drive.files["/lib/storehouse/saves/loading.py"] = source + trap % least
        device.power_cycle()
        for _ in range(presses):
            device.press("A")
            assert "the game stopped" in device.words()
            device.press("B")
        assert device.moves == [] and device.figures().played == played


def crash(device):
    device.app.step = None
    device.wait(200)


@pytest.mark.parametrize("crashed", GAMES, ids=lambda rules: rules.name)
@pytest.mark.parametrize("saved_since", [True, False])
def test_a_new_deal_after_a_crash_drops_only_the_game_that_crashed(handheld, crashed, saved_since):
    device = handheld(allow_crash=True)
    others = [rules for rules in GAMES if rules is not crashed]
    for rules in (crashed, *others):
        device.deal(rules.index, 7, assist=0)
        device.press("B " * (1 + rules.index) + "wait:2000")
    device.menu("Game", crashed.name)
    device.wait(2000 * saved_since)
    assert device.session.unsaved != saved_since
    crash(device)
    device.press("B wait:2000")
    device.power_cycle()
    assert (device.table.rules.name, device.moves) == (crashed.name, [])
    for rules in others:
        device.menu("Game", rules.name)
        assert device.moves == ["D"] * (1 + rules.index)


def test_a_solitaire_that_always_crashes_leads_back_to_the_one_that_waits(device):
    before = device.moves
    device.deal(TIGHT, 7)
    device.wait(2000)
    source = (paths.GAME / "start.py").read_text()
    trap = source.replace(
        "    return app", "    1 // (session.table.rules.index < 2)\n    return app"
    )
    crash(device)
    device.drive.files["/lib/storehouse/start.py"] = trap.encode()
    device.press("B")
    assert "Drop the last game" in device.words()
    device.press("B")
    assert device.moves == before


def test_a_crash_in_a_puzzle_drops_only_the_puzzle(device):
    before = device.moves
    device.session.take_up_puzzle(1, afresh=True)
    device.wait(2000)
    crash(device)
    device.press("B wait:2000")
    device.power_cycle()
    assert device.moves == before and not any(device.session.puzzle)


def test_a_pulled_cable_is_told_and_one_press_restarts(handheld):
    device = handheld(usb="computer", deal=1, assist="none")
    device.press("B B unplug wait:2000")
    assert "Cable unplugged?" in device.words()
    device.press("A wait:100 B wait:2000")
    assert device.drive.syncs
    device.power_cycle()
    assert device.moves == ["D"] * 3


def test_whoever_declines_the_restart_is_back_where_they_were(handheld):
    device = handheld(usb="computer")
    device.deal(STOREHOUSE, 1)
    app = device.app
    device.press("START choose:Statistics unplug wait:2000 choose:Not_now")
    assert device.app is app and "Played 0" in device.screen


def test_quit_is_offered_only_when_asked_for_and_saves(handheld):
    device = handheld(deal=1, assist="none")
    device.press("B START")
    assert "Quit" not in [row.name for row in device.open_screen.rows]
    device.app.context.can_quit = True
    device.press("B START choose:Quit wait:100")
    assert not device.running and not device.errors
    device.power_cycle()
    assert device.moves == ["D"]


def test_a_start_that_runs_out_of_heap_names_the_saved_game(device):
    device.drive.files["/lib/storehouse/screens/table/dealer.py"] = b"raise MemoryError"
    device.power_cycle()
    for phrase in (__version__, "Storehouse, deal 2", "MemoryError"):
        assert phrase in device.words()


def test_a_low_battery_saves_at_once_and_warns_once(handheld):
    device = handheld(deal=1, assist="none")
    device.wait(20_000)
    assert "[###]" in device.screen[0]
    device.battery_volts = 3.3
    syncs = device.drive.syncs
    while "[---]" not in device.screen[0]:  # never still for long enough for the usual save
        assert device.now < 44_000
        syncs = device.drive.syncs
        device.press("SELECT" if device.moves else "B")
    assert device.drive.syncs == syncs + 1
    warnings = []
    for _ in range(2):
        device.press("RIGHT wait:1000")
        warnings.append(device.screen[-1].startswith("Low battery"))
    assert warnings == [True, False]


@pytest.mark.parametrize("label", ["(", "", "raise ValueError", "def Label(max_size): pass"])
def test_the_crash_page_shows_whatever_is_wrong_with_the_text_library(handheld, label):
    device = handheld(allow_crash=True, files={"lib/adafruit_display_text/label.py": label})
    device.app.step = None
    device.wait(100)
    assert device.screen[0].startswith("Sorry, the game")
