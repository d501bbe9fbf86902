"""The fixture beside other tests that use Blinka, or mock it."""

import os
import subprocess
import sys

import pytest

USES_THE_FIXTURE = """
def test_the_fixture(handheld):
    game = handheld(deal=1)
    game.press("B A START")
    assert game.moves == ["3F"] and game.screen
"""
USES_BLINKA = """
def test_blinka():
    import board, digitalio, displayio, keypad

    pin = digitalio.DigitalInOut(board.Dx_OUTPUT)
    pin.switch_to_output(True)
    displayio.Group().a_note_of_mine = 1
    assert displayio.background_thread.is_alive()
    assert keypad._KeysBase._scanning_loop.__name__ == "_scanning_loop"
"""
CHANGES_NOTHING = """
import os, random, sys, threading

def state():
    environment = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
    mocks = {name: sys.modules.get(name) for name in MOCKED}
    return environment, list(sys.path), threading.enumerate(), random.getstate(), mocks

def test_nothing_changes(request):
    before = state()
    with request.getfixturevalue("handheld_class")(deal=1) as game:
        game.press("B A")
        assert game.moves == ["3F"]
    assert state() == before
    assert not [name for name in sys.modules if "blinka" in name.split(".")[0]]
"""
MOCKED = ["board", "busio", "digitalio", "displayio", "keypad", "microcontroller"]
MOCKED += ["adafruit_display_text", "circuitpython_typing"]


def mocking(names):
    return f"import sys, unittest.mock as m\nsys.modules |= {{n: m.MagicMock() for n in {names}}}\n"


@pytest.fixture
def their_tests(tmp_path):
    def run(tests, conftest="", **environment):
        (tmp_path / "test_theirs.py").write_text(tests)
        (tmp_path / "conftest.py").write_text(conftest)
        inherited = {name: value for name, value in os.environ.items() if "BLINKA" not in name}
        return subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "-p", "storehouse_sim.testing.plugin"],
            cwd=tmp_path,
            env={**inherited, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", **environment},
            capture_output=True,
            text=True,
            timeout=300,
        ).stdout

    return run


@pytest.mark.parametrize(
    "tests",
    [USES_THE_FIXTURE + USES_BLINKA, USES_BLINKA + USES_THE_FIXTURE],
    ids=["after", "before"],
)
def test_their_own_blinka_is_as_it_was_published(their_tests, tests):
    said = their_tests(tests, BLINKA_OS_AGNOSTIC="1")
    assert "2 passed" in said, said


def test_their_mocks_and_settings_neither_matter_nor_change(their_tests):
    tests = f"MOCKED = {MOCKED}\n{CHANGES_NOTHING}"
    said = their_tests(tests, mocking(MOCKED), BLINKA_MCP2221="1")
    assert "1 passed" in said, said


def test_a_stub_file_of_theirs_is_not_taken_for_blinka(their_tests, tmp_path):
    (tmp_path / "digitalio.py").write_text("DigitalInOut = None")
    said = their_tests(USES_THE_FIXTURE)
    assert "1 passed" in said, said


def test_a_mock_that_the_game_cannot_run_on_is_explained(their_tests):
    assert "const = lambda value: value" in their_tests(USES_THE_FIXTURE, mocking(["micropython"]))
    mended = mocking(["micropython"]) + "sys.modules['micropython'].const = lambda value: value"
    assert "1 passed" in their_tests(USES_THE_FIXTURE, mended)
