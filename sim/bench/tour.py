"""A tour of every screen that buttons are sure to reach, on a board of each screen size."""

import functools

from storehouse.play.puzzles import PUZZLES

from .boards import BY_SIZE
from .recording import TABLE, Recorder, Recording

# Challenges, by their solitaire. The hints win the first three.
DOUBLE, STOREHOUSE, ANOTHER_DOUBLE, TIGHT = 1, 2, 3, 5
_LOST = 179  # a deal of Storehouse that can be won, but not by the hints
_UNWINNABLE = 1
_HARD = 3  # a deal of Tight Double that the hints lose

LESSON = "A  A  RIGHT A  B  A  B  SELECT  A  DOWN A  RIGHT A"  # the presses that it asks for


@functools.cache
def tour(size: str) -> tuple[Recording, Recording]:
    with Recorder(BY_SIZE[size]) as player:
        return take_tour(player)


def take_tour(player: Recorder) -> tuple[Recording, Recording]:
    """A first start, which leaves three games in the save, and a second start from that save."""
    _learn(player)
    _be_shown_and_lose(player)
    _play_a_hard_deal(player)
    _play_puzzles(player)
    player.challenge(DOUBLE)
    player.follow_hints(150)
    _browse(player)
    _win_and_undo(player)
    _leave_three_games(player)
    first = player.finish()

    player.follow_hints()
    player.choose("Next challenge")
    player.agree()
    player.challenge(ANOTHER_DOUBLE)
    player.menu("Puzzles")
    player.press("A A")
    return first, player.finish()


def _learn(player: Recorder) -> None:
    player.choose("Teach me")
    player.press(LESSON)
    player.choose("Play")
    assert player.screen_name == TABLE, "the lesson should end by starting a game"


def _be_shown_and_lose(player: Recorder) -> None:
    player.challenge(STOREHOUSE)
    player.menu("Can I still win?", "Next winning move")
    player.follow_hints(10)
    player.menu("Can I still win?", "Show me")
    player.choose("Play this deal again")
    player.deal(_LOST)
    player.follow_hints()
    player.choose("Could I have won?")
    player.choose("Show the better move")
    player.deal(_UNWINNABLE)
    player.follow_hints()
    player.choose("Undo")


def _play_a_hard_deal(player: Recorder) -> None:
    player.challenge(TIGHT)
    player.deal(_HARD)
    player.follow_hints()
    player.choose("Could I have won?")
    player.menu("Restart this deal", "Yes")
    player.follow_hints(20)
    player.menu("Can I still win?")


def _play_puzzles(player: Recorder) -> None:
    """The first and the last. Each is played to a dead end, and then solved with hints."""
    for number in (1, PUZZLES):
        player.menu("Puzzles", str(number))
        player.follow_hints()
        player.choose("Hint")
        player.choose("Go back there")
        player.menu("Hint")
        player.follow_hints()
        assert player.shown_session.table.is_won()
    player.choose("Next puzzle")
    player.press("B B")
    player.menu("Back to your game")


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
    player.press("RIGHT " * 7)
    player.menu("Settings")
    for _ in player.rows:
        player.press("RIGHT LEFT DOWN")
    player.to_table()
    player.idle(61_000)  # it pauses
    player.idle(600_000)  # and sleeps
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
