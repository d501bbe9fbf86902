"""Every message fits every board's bar, and every screen its panel."""

import ast
import textwrap

import pytest

from handhelds import BOARDS
from sim.common import paths
from storehouse.display.caption import CAPTION_LINES
from storehouse.engine.cards import TEN, card_of
from storehouse.engine.rules import GAMES
from storehouse.engine.solver import LOSS, UNKNOWN, WIN
from storehouse.play.review import Finding
from storehouse.play.settings import SETTINGS

COLUMNS, LINES = 25, 9

LESSON = [line.split("|") for line in (paths.GAME / "assets/lesson.txt").read_text().splitlines()]
MESSAGES = sorted(
    {
        node.value
        for path in [
            paths.GAME / "housekeeping.py",
            paths.GAME / "display" / "scene.py",
            *(paths.GAME / "screens").rglob("*.py"),
        ]
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and isinstance(node.value, bytes)
    }
    | {message.encode() for step in LESSON for message in step[2:]}
)


@pytest.mark.parametrize("board", BOARDS)
def test_every_message_fits_the_bar(handheld, board):
    bars = handheld(board).app.scene.bars
    assert len(MESSAGES) > 40
    for message in [*MESSAGES, *bars.table_legends]:
        # A Ten is the widest card, and no message names two cards of one rank.
        bars.say(message, card_of(TEN, 0), 8)
        assert bars.length <= bars.columns, message


def test_every_step_of_the_lesson_fits_its_caption():
    for _, text, *_ in LESSON:
        assert len(textwrap.wrap(text, COLUMNS)) <= CAPTION_LINES, text


def test_every_setting_fits_its_row():
    for setting in SETTINGS:
        assert len(setting.name) + 1 + max(map(len, setting.values)) <= COLUMNS
        assert max(map(len, setting.help)) <= COLUMNS
        assert len(setting.help) in (1, len(setting.values))


def findings():
    """Every answer that a search can give."""
    for verdict in (WIN, LOSS, UNKNOWN):
        for never, won_at, exact in (
            (True, -1, False),
            (False, -1, False),
            (False, 0, True),
            (False, 0, False),
        ):
            finding = Finding()
            vars(finding).update(verdict=verdict, never_winnable=never, won_at=won_at)
            vars(finding).update(is_exact=exact, could_look_further=not exact)
            yield (finding,)


def arguments_for(device):
    """For each route that takes some, those that give it the most to say."""
    rules, other = device.table.rules, device.rules((device.table.rules.index + 1) % len(GAMES))
    return {
        "table": [],
        "puzzle_table": [],
        "puzzle_menu": [],
        "give_up": [(rules, 0, 1, 0), (rules, 0, 5, 0), (other, 0, 1, 0)],
        "celebration": [],
        "show_me": [],
        "won": [(15,)],
        "lost": [(1,)],
        "verdict": list(findings()),
        "winnable_deal": [(rules, 0)],
        "no_deal_found": [(rules, 0)],
    }


@pytest.mark.parametrize("game", range(len(GAMES)))
@pytest.mark.parametrize("board", ["seeeduino_wio_terminal", "m5stack_cardputer", "pewpew_m4"])
def test_every_screen_fits_its_panel(handheld, board, game):
    device = handheld(board)
    device.deal(game, 1)
    device.figures(game).wins = device.figures(game).played = 999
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
        if getattr(route, "__module__", "") == routes.__name__ and not name.startswith("_"):
            for each in arguments.get(name, [()]):
                device.app.context.open(route, *each)
                device.settle()
                assert (
                    name in ("main_menu", "settings", "welcome")
                    or len(getattr(device.open_screen, "pages", "")) < 2
                )
                for _ in range(11 if name in ("how_to_play", "challenges", "statistics") else 1):
                    device.press("RIGHT")
                device.press("UP")
                device.app.context.back_to_table()
    assert len(written) > 300
