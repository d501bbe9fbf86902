"""The window: in a real X server with real keys, and in SDL's dummy one for the rest."""

import json
import os
import shutil
import subprocess
import sys

import pygame
import pytest
from PIL import Image, ImageChops

from checkout import ROOT
from handhelds import BOARDS, SIZES
from sim.commands.cli import main
from sim.virtual import pictures
from sim.virtual.models import BUTTONS, MODELS
from sim.window import keys, pad
from sim.window.window import Window, open_display


@pytest.fixture
def x_server():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("no Xvfb and xdotool: `apt-get install xvfb xdotool`")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x1024x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


def test_real_keys_play_and_closing_the_window_loses_nothing(x_server, storehouse, tmp_path):
    env = {**os.environ, "DISPLAY": x_server, "PYTHONPATH": str(ROOT), "SDL_AUDIODRIVER": "dummy"}
    env.pop("SDL_VIDEODRIVER", None)
    env.pop("WAYLAND_DISPLAY", None)
    data = ["--data", str(tmp_path / "data"), "--board", "pewpew_m4"]

    def xdotool(*arguments):
        subprocess.run(
            ["xdotool", *arguments], env=env, check=True, timeout=60, capture_output=True
        )

    command = [sys.executable, "-m", "sim", "play", "--deal", "1", *data]
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE) as game:
        try:
            for _ in range(120):  # until the window takes keys
                if (tmp_path / "storehouse-1.png").exists():
                    break
                xdotool("mousemove", "640", "500", "key", "p", "sleep", "0.5")
            xdotool("key", "--delay", "200", "Right", "Right", "Right", "space", "b", "b", "s", "u")
            xdotool("key", "--delay", "100", "b", "ctrl+z")
            xdotool("sleep", "0.5", "key", "--delay", "200", "r", "q")
            assert game.wait(timeout=60) == 0
        finally:
            game.kill()
    assert json.loads(storehouse("run", "--json", *data).stdout)["moves"] == ["3F", "D", "D"]
    replayed = storehouse("replay", "--json", tmp_path / "storehouse-1.txt").stdout.splitlines()
    assert json.loads(replayed[-1])["waste"] == "QD JS"
    assert (tmp_path / "storehouse-1.png").read_bytes().startswith(b"\x89PNG")


@pytest.fixture
def no_desktop(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    open_display()
    yield
    pygame.quit()


@pytest.fixture
def window(handheld, no_desktop):
    def open_window(board="pybadge", scale=2, **options):
        device = handheld(board, deal=1, **options)
        return device, Window(device, scale)

    return open_window


def post(kind, **details):
    pygame.event.post(pygame.event.Event(kind, **details))


def test_a_gamepad_plays_and_the_sounds_are_played(window, monkeypatch):
    device, window = window()
    for button in (pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_A):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            post(kind, button=button)
    played = []
    sound = pygame.mixer.Sound
    monkeypatch.setattr(
        pygame.mixer, "Sound", lambda buffer: played.append(buffer) or sound(buffer)
    )
    assert window.step(100)
    assert device.moves == ["3F"] and len(played) >= 2


def test_a_stick_presses_once_for_each_push_however_it_trembles(window, monkeypatch):
    device, window = window()
    changes = []
    monkeypatch.setattr(device, "set_button", lambda *change: changes.append(change))
    x, y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
    drift, tremble = [(x, 6000), (y, -9000)], [(x, 21000), (x, 17000), (y, 22000), (x, 23000)]
    for axis, value in [*drift, *tremble, (y, 0), (x, -32768), (x, 300), (y, -32768), (y, 0)]:
        post(pygame.CONTROLLERAXISMOTION, axis=axis, value=value)
    window.step(10)
    assert changes == [(way, down) for way in ("RIGHT", "LEFT", "UP") for down in (True, False)]


@pytest.mark.parametrize("board", BOARDS)
def test_each_of_the_boards_buttons_is_drawn_and_can_be_clicked(window, board):
    device, window = window(board, scale=1)
    surface, places = pygame.display.get_surface(), window.pad.places()
    assert set(places) == {button for button in BUTTONS if device.model.has(button)}
    assert window.pad.label("B") == device.app.handheld.labels[1]
    window.step(10)
    for button, place in places.items():
        edge = place.left + 3, place.centery
        at_rest = surface.get_at(edge)
        assert at_rest != surface.get_at((0, 0))
        post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=place.center)
        window.step(10)
        assert device.wires.down == {button} and surface.get_at(edge) != at_rest
        post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=(0, 0))
    window.step(10)
    assert not device.wires.down


@pytest.mark.parametrize(
    ("typed", "place", "meaning"),
    [
        *[("и", "B", "B"), ("г", "U", "SELECT"), ("й", "Q", keys.QUIT)],  # Russian
        *[("β", "B", "B"), ("θ", "U", "SELECT"), (";", "Q", keys.QUIT)],  # Greek
        *[("a", "Q", "A"), ("q", "A", keys.QUIT)],  # AZERTY
        *[("'", "Q", ""), ("o", "S", ""), ("b", "N", "B")],  # Dvorak
    ],
)
def test_a_key_does_what_is_printed_on_it(typed, place, meaning):
    scancode = getattr(pygame, f"KSCAN_{place}")
    event = pygame.event.Event(pygame.KEYDOWN, key=ord(typed), scancode=scancode)
    assert keys.meaning(event, MODELS["pybadge"]) == meaning


@pytest.mark.parametrize("board", ["pybadge", "m5stack_cardputer"])
@pytest.mark.parametrize(
    ("on_keypad", "twin"),
    [("KP_ENTER", "RETURN"), ("KP_4", "LEFT"), ("KP_6", "RIGHT"), ("KP_8", "UP"), ("KP_2", "DOWN")]
    + [("KP_PERIOD", "DELETE")],
)
def test_a_key_on_the_keypad_does_what_its_twin_does(board, on_keypad, twin):
    def meaning(name):
        event = pygame.event.Event(pygame.KEYDOWN, key=getattr(pygame, f"K_{name}"))
        return keys.meaning(event, MODELS[board])

    assert meaning(on_keypad) == meaning(twin) != ""


def test_on_a_board_with_a_keyboard_the_keys_do_what_its_screen_says(window):
    device, _ = window("m5stack_cardputer")
    named = {"Enter": pygame.K_RETURN, "Space": pygame.K_SPACE}
    named |= {"Del": pygame.K_DELETE, "Esc": pygame.K_ESCAPE}
    events = [pygame.event.Event(pygame.KEYDOWN, key=named[n]) for n in device.app.handheld.labels]
    assert [keys.meaning(event, device.model) for event in events] == ["A", "B", "SELECT", "START"]


def test_a_button_is_down_until_its_last_key_is_up_whatever_the_layout_is_by_then(window):
    device, window = window()
    post(pygame.KEYDOWN, key=pygame.K_a, scancode=pygame.KSCAN_Q)
    post(pygame.KEYDOWN, key=pygame.K_SPACE, scancode=pygame.KSCAN_SPACE)
    post(pygame.KEYUP, key=pygame.K_SPACE, scancode=pygame.KSCAN_SPACE)
    window.step(10)
    assert device.wires.down == {"A"}
    post(pygame.KEYUP, key=pygame.K_q, scancode=pygame.KSCAN_Q)
    assert window.step(10) and not device.wires.down


def type_key(window, key, **details):
    post(pygame.KEYDOWN, key=key, **details)
    post(pygame.KEYUP, key=key, **details)
    assert window.step(1000)


@pytest.mark.parametrize("board", BOARDS)
def test_ctrl_z_does_what_select_does_even_on_a_board_without_it(window, board):
    device, window = window(board, assist="none")
    device.press("B B")
    type_key(window, pygame.K_z)
    type_key(window, pygame.K_z, mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    device.press("START")
    type_key(window, pygame.K_z, mod=pygame.KMOD_LCTRL)
    device.press("B wait:61000")
    type_key(window, pygame.K_z, mod=pygame.KMOD_LCTRL)  # which only ends the pause
    assert device.moves == ["D", "D"]
    post(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL)
    post(pygame.KEYUP, key=pygame.K_z)
    type_key(window, ord("я"), scancode=pygame.KSCAN_Z, mod=pygame.KMOD_LGUI)
    assert device.moves == []


@pytest.mark.parametrize("board", ["pybadge", "ugame22", "pewpew_m4"])
def test_enter_answers_the_welcome_and_then_opens_the_menu(window, board):
    device, window = window(board, first_run=True)
    type_key(window, pygame.K_ESCAPE)
    assert device.screen_name == "Welcome"
    type_key(window, pygame.K_RETURN)
    assert device.at_table and device.moves == []
    type_key(window, pygame.K_RETURN)
    assert device.screen_name == "MainMenu"


@pytest.mark.parametrize(
    ("away", "back"),
    [(pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED), (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN)],
)
def test_a_hidden_window_has_saved_and_its_clock_stands_still(window, away, back):
    device, window = window("pewpew_m4")
    device.press("play:3F")
    window.step(2000)
    post(away)
    window.step(30_000)
    assert device.session.attempt.seconds == 2 and not device.session.unsaved
    post(back)
    window.step(1000)
    assert device.session.attempt.seconds == 3


def test_hiding_the_welcome_does_not_skip_it_next_time(window):
    device, window = window(first_run=True)
    post(pygame.WINDOWMINIMIZED)
    window.step(10)
    device.power_cycle()
    assert device.screen_name == "Welcome"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("START choose:Puzzles choose:7", "a puzzle has no deal"),
        (
            "B " * 100 + "START choose:Game choose:Tight START choose:Game choose:Double",
            "no longer kept",
        ),
    ],
    ids=["a puzzle", "a game that waited"],
)
def test_r_writes_only_a_whole_game(window, script, cause, monkeypatch, tmp_path, capsys):
    monkeypatch.chdir(tmp_path)
    device, window = window(game="double", assist="none")
    device.press(script)
    type_key(window, pygame.K_r)
    assert cause in capsys.readouterr().out and not list(tmp_path.iterdir())


def test_only_what_has_changed_is_drawn(window, monkeypatch):
    device, window = window()
    window.step(10)
    drawn = []
    monkeypatch.setattr(pygame.display, "update", drawn.extend)
    window.step(1000)
    assert not drawn
    device.press("play:3F wait:3000")
    window.step(10)
    window.step(1000)
    _move, clock = drawn
    assert clock.width < 30 and clock.height < 30


def test_drawing_the_changes_gives_what_drawing_everything_does(window):
    device, window = window()
    surface = pygame.display.get_surface()
    script = "B A RIGHT START choose:Settings choose:Swap START wait:61000 wait:600000 A"
    for step in script.split():
        device.press(step)
        window.step(10)
        in_parts = pygame.image.tobytes(surface, "RGB")
        surface.fill("red")
        post(pygame.WINDOWEXPOSED)
        window.step(0)
        assert pygame.image.tobytes(surface, "RGB") == in_parts, step


def test_no_sound_device_costs_one_line(window, monkeypatch, capfd):
    def no_card(*_, **__):
        os.write(2, b"ALSA lib: cannot find card '0'\n" * 8)
        raise pygame.error("no such audio device")

    monkeypatch.setattr(pygame.mixer, "init", no_card)
    device, window = window()
    device.press("B A")
    assert device.speaker.heard and window.step(10)
    (line,) = capfd.readouterr().err.splitlines()
    assert "no sound device" in line


@pytest.mark.parametrize(("options", "welcome"), [([], True), (["--assist", "none"], False)])
def test_play_welcomes_unless_it_starts_a_game(no_desktop, monkeypatch, tmp_path, options, welcome):
    seen = []
    monkeypatch.setattr(Window, "run", lambda window: seen.extend(window._device.screen))
    assert main(["play", "--data", str(tmp_path), *options]) == 0
    assert seen and any("Teach me" in line for line in seen) == welcome


@pytest.fixture
def play(no_desktop, monkeypatch, tmp_path):
    """Runs `play` with a script for its player. Returns the first screen, and the last game."""

    def play_script(script, *options):
        seen = []

        def run(window):
            device = window._device
            seen.append(" ".join(device.screen))
            device.press(script)
            seen.append((device.session.table.number, device.moves))

        monkeypatch.setattr(Window, "run", run)
        assert main(["play", "--data", str(tmp_path), *map(str, options)]) == 0
        return seen

    return play_script


@pytest.mark.parametrize("by_record", [False, True])
def test_play_asks_before_its_options_give_up_a_game(play, tmp_path, by_record):
    (tmp_path / "game.txt").write_text("deal 179\nmoves 12 R2")
    options = ["--record", tmp_path / "game.txt"] if by_record else ["--deal", 179]
    play("", "--deal", 2)
    assert "Give up" not in play("play:3F", "--deal", 1)[0]  # for deal 2 had not begun
    for refusal in ("", "A", "B", "START"):
        question, game = play(refusal, *options)
        assert "Give up this game?" in question and game == (1, ["3F"])
    assert play("choose:Yes", *options)[1] == (179, ["12", "R2"] if by_record else [])


def test_play_asks_only_about_the_solitaire_that_it_would_replace(play):
    play("play:3F", "--deal", 1)
    assert "Give up" not in play("", "--game", "double")[0]
    assert "Give up the other game?" in play("", "--deal", 2)[0]


def test_play_asks_about_the_game_that_waits_behind_a_puzzle(play):
    play("play:3F START choose:Puzzles choose:7 play:D", "--deal", 1)
    question, game = play("choose:No", "--deal", 2)
    assert "Give up" in question and game == (1, ["D"])
    assert play("choose:Yes", "--deal", 2)[1] == (2, [])


def test_play_shows_a_failure_to_start_in_the_window(no_desktop, monkeypatch, tmp_path):
    (tmp_path / "pybadge/CIRCUITPY").mkdir(parents=True)
    (tmp_path / "pybadge/CIRCUITPY/storehouse_board.py").write_text("1 / 0")
    seen = []
    monkeypatch.setattr(Window, "run", lambda window: seen.extend(window._device.screen))
    assert main(["play", "--data", str(tmp_path)]) == 0
    assert "ZeroDivisionError" in " ".join(seen)


@pytest.mark.parametrize("board", SIZES)
def test_each_pixel_is_a_crisp_square(window, board):
    device, window = window(board, scale=3)
    window.step(10)
    surface, width, height = pygame.display.get_surface(), device.model.width, device.model.height
    place = pygame.Rect(0, 0, 3 * width, 3 * height)
    place.center = surface.width // 2, (surface.height - pad.HEIGHT - pad.FOOT) // 2
    shown = Image.frombytes(
        "RGB", place.size, pygame.image.tobytes(surface.subsurface(place), "RGB")
    )
    panel = pictures.image(device.frame(), width)
    errors = ImageChops.difference(shown, panel.resize(place.size, Image.Resampling.NEAREST))
    assert max(most for _, most in errors.getextrema()) <= 2
