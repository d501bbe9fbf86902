"""What ordinary play costs: pixels sent, bytes allocated, growth of the heap, and presses."""

from statistics import mean

from storehouse.engine.advice import simple_move
from storehouse.play.puzzles import PUZZLES

from ..testing import Handheld
from ..testing.player import button_towards
from ..virtual.models import MODELS
from . import runner
from .boards import BY_SIZE
from .recording import PUZZLE_TABLE, TABLE, Recorder, Recording, Step
from .tables import Figure
from .tour import DOUBLE, STOREHOUSE, TIGHT, tour

_BOARD = MODELS["pybadge"]
_HEAP_KB = 300
_CHALLENGES = (STOREHOUSE, DOUBLE, TIGHT)  # one of each solitaire


def pixels(size: str) -> dict[str, Figure]:
    """In percent of a whole frame. A pixel that is sent twice counts twice."""
    model = BY_SIZE[size]
    percent = 100 / (model.width * model.height)
    steps = [step for recording in tour(size) for step in recording.steps]
    change = max((pixels, str(step)) for step in steps for _, pixels in step.frames)
    animation = max((pixels, str(step)) for step in steps for pixels in _animation(step))
    with Recorder(model) as player:
        player.set("Animation", "off")
        press = max(_mean_press(player, number) for number in _CHALLENGES)
        player.set("Clock", "off")
        player.challenge(DOUBLE)
        player.follow_hints(10)
        player.idle(5000)  # for any message to go
        player.idle(50_000)
        idle = player.recording.steps[-1].pixels
    return {
        "sent for a press on the table, mean, % of a frame": Figure(press * percent, 15),
        "largest frame of an animation, % of a frame": Figure(
            animation[0] * percent, 25, animation[1]
        ),
        "largest change of screen, % of a frame": Figure(change[0] * percent, 150, change[1]),
        "sent while idle with the clock hidden, pixels": Figure(idle, 0),
    }


def _mean_press(player: Recorder, challenge: int) -> float:
    player.challenge(challenge)
    start = len(player.recording.steps)
    player.follow_hints(150)
    return mean(step.pixels for step in player.recording.steps[start:] if _is_play(step))


def _animation(step: Step) -> list[int]:
    """The pixels of each frame of a move, or of a celebration once it has begun."""
    if _is_play(step) and step.button in ("A", "B"):
        return [pixels for _, pixels in step.frames]
    return [pixels for screen, pixels in step.frames if screen == "Celebrating"][1:]


def _is_play(step: Step) -> bool:
    return bool(step.button) and step.screens == {TABLE}


def allocation(presses: int) -> Figure:
    """Over so many presses of each solitaire and assist, and of a puzzle. Saves are left out."""
    with Recorder(_BOARD) as player:
        for case, assist in enumerate(("none", "guard", "quick")):
            player.set("Assist", assist)
            player.set("Animation", "off" if case % 2 else "on")
            for number in _CHALLENGES:
                player.challenge(number)
                for _ in range(presses // 20):
                    player.follow_hints(15)
                    if player.screen_name == TABLE:
                        player.press("SELECT RIGHT UP A")
        player.menu("Puzzles", str(PUZZLES))
        player.press("SELECT RIGHT UP A B B A " * (presses // 20))
        recording = player.finish()
    allocated = [
        (allocated, str(step))
        for step, (allocated, saves, _) in zip(recording.steps, _meter(recording), strict=True)
        if step.button and step.screens in ({TABLE}, {PUZZLE_TABLE}) and not saves
    ]
    most, step = max(allocated)
    return Figure(most, 0, step)


def growth(games: int) -> Figure:
    """Two rounds, each of so many short games with visits to the menu. The second is measured.

    The first lets every screen add its names to the interpreter's, which are never freed.
    """
    ends = []
    with Recorder(_BOARD) as player:
        player.menu()
        rows = player.rows
        for first in (1, 1 + games):
            for number in range(first, first + games):
                if (number - first) % 10 == 0:
                    player.challenge(_CHALLENGES[(number - first) // 10 % len(_CHALLENGES)])
                player.deal(number)
                player.follow_hints(6)
                player.menu(rows[number % len(rows)])
            # Both rounds end alike. A stale word on the C stack can hold a block for a while,
            # so the least of several readings is taken.
            for number in 2 * _CHALLENGES:
                player.challenge(number)
                player.follow_hints(3)
                player.idle(2000)
            ends.append(len(player.recording.steps))
        in_use = [in_use for _, _, in_use in _meter(player.finish())]
    before, after = (min(in_use[end - 50 : end]) for end in ends)
    return Figure(max(after - before, 0), 0)


def _meter(recording: Recording) -> list[list[int]]:
    output, _ = runner.replay(recording, _HEAP_KB, "meter")
    _start_up, *lines = output.splitlines()
    return [[int(word) for word in line.split()] for line in lines]


def presses(assist: str, deals: int) -> float:
    """The mean for simple play of Storehouse. With `quick`, holding B to draw counts once."""
    count = 0
    for number in range(1, deals + 1):
        with Handheld(game="storehouse", redeal="turn", deal=number, assist=assist) as device:
            session = device.session
            while device.app and (move := simple_move(session.table, session.sources())):
                count += 1
                button = button_towards(device.app, move)
                device.set_button(button, True)
                device.settle()
                done = -1
                while assist == "quick" and button == "B" and session.game.done != done:
                    done = session.game.done
                    device.wait(400)
                    device.settle()
                device.set_button(button, False)
                device.settle()
    return count / deals
