"""Shows the virtual panel at a whole-number scale, in real time."""

import itertools
import os
import sys
from pathlib import Path

import pygame

from ..common.errors import UserError
from ..records.reader import write_record
from ..virtual import pictures
from ..virtual.device import Device
from . import keys, pad
from .audio import Audio
from .controls import Controls

_CASE = (24, 26, 30)
_NOTICE = (255, 210, 60)
_MARGIN = 12
_LINE = 20
_BELOW = pad.HEIGHT + pad.FOOT  # all that is under the screen
_OTHER_KEYS = "P picture    R record of this game    Q quit"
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
        width, height = device.panel.width, device.panel.height
        pygame.font.init()
        self.pad = pad.Pad(device)
        self._device = device
        self._controls = Controls(device, self.pad)
        self._audio = Audio(device)
        self._font = pygame.font.Font(None, 21)
        self._legend = _OTHER_KEYS if device.model.has("START") else f"Enter menu    {_OTHER_KEYS}"
        self._notice = ""
        scale = scale or _scale_to_fit(width, height)
        size = max(width * scale, pad.WIDTH) + 2 * _MARGIN, height * scale + 2 * _MARGIN + _BELOW
        pygame.display.set_caption(f"Storehouse on a simulated {device.model.name}")
        self._surface = pygame.display.set_mode(size, pygame.RESIZABLE)

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.step(min(clock.tick(60), _LONGEST_STEP)):
            pass
        pygame.quit()

    def step(self, milliseconds: int) -> bool:
        """Returns False when the player closes the window."""
        for event in pygame.event.get():
            key = keys.meaning(event, self._device.model) if event.type == pygame.KEYDOWN else ""
            if event.type == pygame.QUIT or key == keys.QUIT:
                return False
            if key in (keys.PICTURE, keys.RECORD):
                self._keep(as_record=key == keys.RECORD)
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
                data, suffix = pictures.png(device.frame(), device.panel.width), "png"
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
        surface, picture = self._surface, self._picture()
        width, room = surface.width, surface.height - _BELOW
        scale = min((width - _MARGIN) // picture.width, (room - _MARGIN) // picture.height)
        picture = pygame.transform.scale_by(picture, max(scale, 1))
        surface.fill(_CASE)
        surface.blit(picture, picture.get_rect(center=(width // 2, room // 2)))
        self.pad.draw(surface, self._controls.down)
        for up, line, colour in ((2, self._legend, pad.LETTERING), (1, self._notice, _NOTICE)):
            text = self._font.render(line, True, colour)
            surface.blit(text, text.get_rect(midtop=(width // 2, surface.height - up * _LINE)))
        pygame.display.flip()

    def _picture(self) -> pygame.Surface:
        device = self._device
        size = device.panel.width, device.panel.height
        picture = pygame.image.frombytes(pictures.to_rgb(device.frame()), size, "RGB")
        # The eye sees a dimmed backlight as far less dim than its duty cycle.
        glow = min(round(255 * (device.light / 0.75) ** 0.3), 255)
        picture.fill((glow, glow, glow), special_flags=pygame.BLEND_RGB_MULT)
        return picture.convert(self._surface)


def _scale_to_fit(width: int, height: int) -> int:
    desktop = pygame.display.Info()
    tallest = min(720, desktop.current_h - _BELOW - 140)  # less a title bar and a task bar
    return max(min(tallest // height, (desktop.current_w - 2 * _MARGIN) // width), 1)
