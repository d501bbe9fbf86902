"""Every message fits every board's bar, and every screen its panel."""

import ast
from array import array

import pytest

from handhelds import BOARDS
from sim.common import paths
from storehouse.engine.cards import TEN, card_of
from storehouse.engine.rules import GAMES
from storehouse.play.settings import SETTINGS

COLUMNS, LINES = 25, 9

MESSAGES = sorted(
    {
        node.value
        for path in [
            paths.GAME / "app.py",
            paths.GAME / "display" / "scene.py",
            *(paths.GAME / "screens").rglob("*.py"),
        ]
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and isinstance(node.value, bytes)
    }
    | {line.split(b"|")[2] for line in (paths.GAME / "assets/lesson.txt").read_bytes().splitlines()}
)


@pytest.mark.parametrize("board", BOARDS)
def test_every_message_fits_the_bar(handheld, board):
    bars = handheld(board).app.scene.bars
    assert len(MESSAGES) > 40
    for message in [*MESSAGES, *bars.table_legends]:
        bars.say(message, card_of(TEN, 0), card_of(TEN, 0) if message.count(b"@") > 1 else 8)
        assert bars.length <= bars.columns, message


def test_every_setting_fits_its_row():
    for setting in SETTINGS:
        assert len(setting.name) + 1 + max(map(len, setting.values)) <= COLUMNS
        assert max(map(len, setting.help)) <= COLUMNS
        assert len(setting.help) in (1, len(setting.values))


def arguments_for(device):
    """For each route that takes some, those that give it the most to say."""
    rules, other = device.table.rules, device.rules((device.table.rules.index + 1) % len(GAMES))
    return {
        "give_up": [(rules, 0, 1, 0), (rules, 0, 5, 0), (other, 0, 1, 0)],
        "celebration": [],
        "show_me": [],
        "won": [(15,)],
        "lost": [(1,)],
        "can_i_win": [(1,)],
        "verdict": [(answer, 1, at, array("H")) for answer in range(1, 5) for at in (-1, 0)],
        "winnable_deal": [(rules, 0)],
        "no_deal_found": [(rules, 0)],
    }


@pytest.mark.parametrize("game", range(len(GAMES)))
@pytest.mark.parametrize("board", ["seeeduino_wio_terminal", "m5stack_cardputer", "pewpew_m4"])
def test_every_screen_fits_its_panel(handheld, board, game):
    device = handheld(board)
    device.deal(game, 1)
    device.table.rules.limit = 450
    panel = device.app.scene.panel
    write, set_title, open_panel = panel.write, panel.set_title, panel.open
    written = []

    def fits(text, right=""):
        written.append(text)
        assert len(text) + bool(right) + len(right) <= COLUMNS, text

    def checked_open(title, lines):
        fits(title)
        assert lines <= LINES
        open_panel(title, lines)

    panel.open = checked_open
    panel.write = lambda line, text, *rest: fits(text, *rest[:1]) or write(line, text, *rest)
    panel.set_title = lambda *words: fits(*words) or set_title(*words)
    routes = device.interpreter.modules["storehouse.screens.routes"]
    arguments = arguments_for(device)
    for name, route in vars(routes).items():
        if callable(route):
            for each in arguments.get(name, [()]):
                device.app.open(route, *each)
                device.settle()
                for _ in range(10 if name in ("how_to_play", "challenges", "statistics") else 1):
                    device.press("RIGHT")
                device.press("UP")
                device.app.back_to_table()
    assert len(written) > 300
