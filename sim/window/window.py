"""Runs a virtual handheld in real time, and shows its screen and its buttons."""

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
from .picture import Picture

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
        self._hidden = False
        self._layout: object = None  # the sizes for which the window was last drawn whole
        self._drawn_below: object = None
        scale = scale or _scale_to_fit(width, height)
        size = max(width * scale, pad.WIDTH) + 2 * _MARGIN, height * scale + 2 * _MARGIN + _BELOW
        pygame.display.set_caption(f"Storehouse on a simulated {device.model.name}")
        self._surface = pygame.display.set_mode(size, pygame.RESIZABLE)

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.step(min(clock.tick(self._frame_rate()), _LONGEST_STEP)):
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
            self._watch_window(event)
        if self._hidden:
            return True  # no time passes on the handheld, so the game's clock stops
        self._device.wait(milliseconds)
        while self._device.console:
            print(self._device.console.pop(0), file=sys.stderr)
        self._audio.play_new_sounds()
        self._draw()
        return True

    def _frame_rate(self) -> int:
        """Waking up is most of what an idle window costs."""
        app = self._device.app
        moving = self._controls.down or (app and app.busy())
        return 60 if moving and not self._hidden else 30

    def _watch_window(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.WINDOWHIDDEN | pygame.WINDOWMINIMIZED if not self._hidden:
                self._hidden = True
                if app := self._device.app:
                    app.context.save_everything()  # because no timed save can come now
            case pygame.WINDOWSHOWN | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self._hidden, self._layout = False, None
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._layout = None

    def _keep(self, as_record: bool) -> None:
        """Write a picture or a record into the current folder, never over another."""
        device, app = self._device, self._device.app
        try:
            if not as_record:
                data, suffix = pictures.png(device.frame(), device.panel.width), "png"
            elif not app:
                raise UserError("no game is running")
            elif app.session.puzzle_on_table():
                raise UserError("a puzzle has no deal, so it makes no record")
            else:
                data, suffix = write_record(app.session.game).encode(), "txt"
            names = (Path(f"storehouse-{number}.{suffix}") for number in itertools.count(1))
            path = next(name for name in names if not name.exists())
            path.write_bytes(data)
            self._notice = f"Wrote {path}"
        except (OSError, UserError) as error:
            self._notice = f"Not written: {error}"
        print(self._notice, flush=True)

    def _draw(self) -> None:
        """Only what has changed, because most of the time nothing has."""
        surface, panel = self._surface, self._device.panel
        above = pygame.Rect(0, 0, surface.width, surface.height - _BELOW)
        below = pygame.Rect(0, above.bottom, surface.width, _BELOW)
        changed = []
        layout = surface.size, panel.width, panel.height
        if layout != self._layout:
            self._layout, self._drawn_below = layout, None
            self._picture = Picture(self._device, above.inflate(-_MARGIN, -_MARGIN))
            changed.append(surface.fill(_CASE))
        surface.set_clip(above)  # in a window that is too small for the picture
        if part := self._picture.draw(surface):
            changed.append(part)
        surface.set_clip(None)
        to_draw = self._controls.down, self.pad.label("A"), self._notice
        if to_draw != self._drawn_below:
            self._drawn_below = to_draw
            changed.append(surface.fill(_CASE, below))
            self._draw_below()
        if changed:
            pygame.display.update(changed)

    def _draw_below(self) -> None:
        surface = self._surface
        self.pad.draw(surface, self._controls.down)
        for up, line, colour in ((2, self._legend, pad.LETTERING), (1, self._notice, _NOTICE)):
            text = self._font.render(line, True, colour)
            place = surface.width // 2, surface.height - up * _LINE
            surface.blit(text, text.get_rect(midtop=place))


def _scale_to_fit(width: int, height: int) -> int:
    desktop = pygame.display.Info()
    tallest = min(720, desktop.current_h - _BELOW - 140)  # less a title bar and a task bar
    return max(min(tallest // height, (desktop.current_w - 2 * _MARGIN) // width), 1)
