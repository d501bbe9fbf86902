"""The window: in a real X server with real keys, and in SDL's dummy one for the rest."""

import json
import os
import shutil
import subprocess
import sys

import pygame
import pytest
from conftest import ROOT

from handhelds import STOREHOUSE
from sim.virtual import pictures as images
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
            xdotool("sleep", "0.5", "key", "--delay", "200", "r", "q")
            assert game.wait(timeout=60) == 0
        finally:
            game.kill()
    assert json.loads(storehouse("run", "--json", *data).stdout)["moves"] == ["3F", "D", "D"]
    replayed = storehouse("replay", "--json", tmp_path / "storehouse-1.txt").stdout.splitlines()
    assert json.loads(replayed[-1])["waste"] == "QD JS"
    assert (tmp_path / "storehouse-1.png").read_bytes().startswith(b"\x89PNG")


@pytest.fixture
def window(handheld, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    open_display()
    device = handheld()
    device.deal(STOREHOUSE, 1)
    yield device, Window(device, scale=4)
    pygame.quit()


def test_a_gamepad_plays_and_the_sounds_are_played(window):
    device, window = window
    for button in (pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_A):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            pygame.event.post(pygame.event.Event(kind, button=button))
    played = []
    sound = pygame.mixer.Sound
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.mixer, "Sound", lambda buffer: played.append(buffer) or sound(buffer))
        assert window.step(100)
    assert device.moves() == ["3F"] and len(played) >= 2


def test_each_pixel_is_a_crisp_square(window):
    device, window = window
    window.step(10)
    surface = pygame.display.get_surface()
    left, top = (surface.width - 640) // 2, (surface.height - 60 - 512) // 2
    expected = images.to_rgb(device.frame())
    for across, down in ((0, 0), (3, 3)):
        shown = [
            channel
            for y in range(128)
            for x in range(160)
            for channel in surface.get_at((left + 4 * x + across, top + 4 * y + down))[:3]
        ]
        assert max(abs(a - b) for a, b in zip(shown, expected, strict=True)) <= 2
