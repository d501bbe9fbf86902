"""Shows the virtual panel at a whole-number scale, in real time."""

import itertools
import os
import sys
from pathlib import Path

import pygame

from ..common.errors import UserError
from ..records.reader import write_record
from ..virtual import pictures as images
from ..virtual.device import Device
from .audio import Audio
from .controls import Controls

_CASE = (24, 26, 30)
_LETTERING = (190, 196, 204)
_NOTICE = (255, 210, 60)
_MARGIN = 12
_LINE = 20
_LEGEND_WIDTH = 560
_OTHER_KEYS = "Arrows move    P picture    R record of this game    Q quit"
_LONGEST_STEP = 100  # so that a stalled desktop does not hold a button for the player


def open_display() -> None:
    """Left to itself, SDL would open a window that nobody can see."""
    chosen = "SDL_VIDEODRIVER" in os.environ
    if sys.platform.startswith("linux") and not chosen and "WAYLAND_DISPLAY" not in os.environ:
        os.environ["SDL_VIDEODRIVER"] = "x11"
    try:
        pygame.display.init()
        visible = chosen or pygame.display.get_driver() not in ("offscreen", "dummy")
    except pygame.error:
        visible = False
    if not visible:
        raise UserError("there is no display to open a window on; `storehouse run` needs none")


class Window:
    def __init__(self, device: Device, scale: int | None = None) -> None:
        model = device.model
        pygame.font.init()
        self._device = device
        self._controls = Controls(device)
        self._audio = Audio(device.speaker)
        self._font = pygame.font.Font(None, 21)
        self._notice = ""
        self._panel = pygame.Surface((model.width, model.height), 0, 16, (0xF800, 0x7E0, 0x1F, 0))
        scale = scale or max(min(720, pygame.display.Info().current_h - 200) // model.height, 1)
        width = max(model.width * scale, _LEGEND_WIDTH) + 2 * _MARGIN
        height = model.height * scale + 2 * _MARGIN + 3 * _LINE
        pygame.display.set_caption(f"Storehouse on a simulated {model.name}")
        self._surface = pygame.display.set_mode((width, height), pygame.RESIZABLE)

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.step(min(clock.tick(60), _LONGEST_STEP)):
            pass
        pygame.quit()

    def step(self, milliseconds: int) -> bool:
        """Returns False when the player closes the window."""
        for event in pygame.event.get():
            key = event.key if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT or key == pygame.K_q:
                return False
            if key in (pygame.K_p, pygame.K_F12, pygame.K_r):
                self._keep(as_record=key == pygame.K_r)
            self._controls.handle(event)
        self._device.wait(milliseconds)
        while self._device.console:
            print(self._device.console.pop(0), file=sys.stderr)
        self._audio.play_new_sounds()
        self._draw()
        return True

    def _keep(self, as_record: bool) -> None:
        """Write a picture or a record into the current folder, never over another."""
        device, app = self._device, self._device.app
        try:
            if not as_record:
                data, suffix = images.png(device.frame(), device.model.width), "png"
            elif app:
                data, suffix = write_record(app.session.game).encode(), "txt"
            else:
                raise UserError("no game is running")
            names = (Path(f"storehouse-{number}.{suffix}") for number in itertools.count(1))
            path = next(name for name in names if not name.exists())
            path.write_bytes(data)
            self._notice = f"Wrote {path}"
        except (OSError, UserError) as error:
            self._notice = f"Not written: {error}"
        print(self._notice, flush=True)

    def _draw(self) -> None:
        surface, panel, display = self._surface, self._panel, self._device.display
        width, height = surface.get_size()
        room = height - 3 * _LINE
        scale = min((width - _MARGIN) // panel.width, (room - _MARGIN) // panel.height)
        panel.get_buffer().write(images.pixels(self._device.frame()).tobytes())
        picture = panel.convert(surface)
        # The eye sees a dimmed backlight as far less dim than its duty cycle.
        glow = min(round(255 * ((display.brightness if display else 0) / 0.75) ** 0.3), 255)
        picture.fill((glow, glow, glow), special_flags=pygame.BLEND_RGB_MULT)
        picture = pygame.transform.scale_by(picture, max(scale, 1))
        surface.fill(_CASE)
        surface.blit(picture, picture.get_rect(center=(width // 2, room // 2)))
        lines = (self._controls.legend(), _OTHER_KEYS, self._notice)
        for i, line in enumerate(lines):
            text = self._font.render(line, True, _NOTICE if i == 2 else _LETTERING)
            surface.blit(text, text.get_rect(midtop=(width // 2, room + i * _LINE)))
        pygame.display.flip()
