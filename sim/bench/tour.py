"""A tour of every screen that buttons are sure to reach, on a board of each screen size."""

import functools

from ..virtual.models import MODELS
from .recording import TABLE, Recorder, Recording

BOARDS = {
    f"{model.width}×{model.height}": model
    for model in (
        MODELS["tinycircuits_thumby_color"],
        MODELS["pybadge"],
        MODELS["m5stack_cardputer"],
        MODELS["pimoroni_picosystem"],
        MODELS["pajenicko_picopad"],
    )
}

# Challenges. The hints win all but the last.
DOUBLE, STOREHOUSE, ANOTHER_DOUBLE, TIGHT = 1, 2, 3, 5
_LOST = 179  # a deal of Storehouse that can be won, but not by the hints


@functools.cache
def tour(size: str) -> tuple[Recording, Recording]:
    with Recorder(BOARDS[size]) as player:
        return take_tour(player)


def take_tour(player: Recorder) -> tuple[Recording, Recording]:
    """A first start, which leaves three games in the save, and a second start from that save."""
    _learn(player)
    _be_shown_and_lose(player)
    _play_a_hard_deal(player)
    player.challenge(DOUBLE)
    player.follow_hints(150)
    _browse(player)
    _win_and_undo(player)
    _leave_three_games(player)
    first = player.finish()

    player.follow_hints()
    player.challenge(ANOTHER_DOUBLE)
    return first, player.finish()


def _learn(player: Recorder) -> None:
    player.choose("Teach me")
    player.press("A A  A A  A RIGHT A  A B  A A  A B  A SELECT  A")
    player.choose("Storehouse")


def _be_shown_and_lose(player: Recorder) -> None:
    player.challenge(STOREHOUSE)
    player.menu("Can I still win?", "Show me")
    player.choose("Play this deal again")
    player.deal(_LOST)
    player.follow_hints()
    player.choose("Could I have won?")
    player.menu("Undo")
    player.follow_hints()
    player.choose("Retry")


def _play_a_hard_deal(player: Recorder) -> None:
    player.challenge(TIGHT)
    player.deal(3)
    player.follow_hints(20)
    player.menu("Can I still win?")


def _browse(player: Recorder) -> None:
    """Every row of the main menu is tried, so a screen that is added there joins the tour."""
    player.press("RIGHT " * 11 + "UP DOWN " * 3 + "LEFT START")
    for name in player.rows:
        player.menu(name)
        if player.screen_name != TABLE:
            player.press("DOWN UP RIGHT LEFT")
    player.menu("Redeal rule", "Turn it over", "No")
    player.menu("Statistics", "Reset", "No")
    player.menu("How to play")
    player.press("RIGHT " * 12)
    player.menu("Settings")
    for _ in player.rows:
        player.press("RIGHT LEFT DOWN")
    player.to_table()
    player.idle(61_000)  # it pauses
    player.tap("UP")


def _win_and_undo(player: Recorder) -> None:
    player.follow_hints()
    assert player.session.table.is_won()
    player.choose("Statistics")
    player.menu("Undo")
    player.press("SELECT SELECT SELECT")


def _leave_three_games(player: Recorder) -> None:
    player.menu("Game", "Storehouse")
    player.set("Winnable only", "on")
    player.menu("New deal")
    player.agree()
    player.challenge(STOREHOUSE)
    player.follow_hints(20)
    player.menu("Game", "Tight Double")
    player.menu("Game", "Double")
