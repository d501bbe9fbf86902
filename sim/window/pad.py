"""The board's buttons, drawn under its screen with its own names for them."""

from collections.abc import Collection

import pygame

from ..virtual.device import Device
from . import keys

WIDTH, HEIGHT = 520, 108
FOOT = 50  # left free below them
LETTERING = (190, 196, 204)

_CAP = (58, 62, 72)
_PRESSED = (255, 210, 60)
_HINT = (136, 143, 154)
_ARROWS = {"LEFT": (-1, 0), "RIGHT": (1, 0), "UP": (0, -1), "DOWN": (0, 1)}
_LABELLED = ("A", "B", "SELECT", "START")  # in the order of a board's labels
_PLACES = {
    "LEFT": pygame.Rect(0, 37, 34, 34),
    "RIGHT": pygame.Rect(72, 37, 34, 34),
    "UP": pygame.Rect(36, 1, 34, 34),
    "DOWN": pygame.Rect(36, 73, 34, 34),
    "SELECT": pygame.Rect(150, 39, 84, 30),
    "START": pygame.Rect(250, 39, 84, 30),
    "B": pygame.Rect(374, 28, 62, 62),
    "A": pygame.Rect(456, 2, 62, 62),
}


class Pad:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._labels = dict(zip(_LABELLED, map(str.title, _LABELLED), strict=True))
        self._font = pygame.font.Font(None, 24)
        self._small_font = pygame.font.Font(None, 18)

    def places(self) -> dict[str, pygame.Rect]:
        """Where each button that the board has is. They keep to the foot of the window."""
        window = pygame.display.get_surface()
        assert window
        corner = (window.width - WIDTH) // 2, window.height - HEIGHT - FOOT
        has = self._device.model.has
        return {button: place.move(corner) for button, place in _PLACES.items() if has(button)}

    def button_at(self, point: tuple[int, int]) -> str:
        return next((name for name, at in self.places().items() if at.collidepoint(point)), "")

    def label(self, button: str) -> str:
        """What the game calls it, or last did if it has stopped."""
        if app := self._device.app:
            self._labels.update(zip(_LABELLED, app.handheld.labels, strict=True))
        return self._labels[button]

    def draw(self, surface: pygame.Surface, down: Collection[str]) -> None:
        for button, place in self.places().items():
            cap, ink = (_PRESSED, _CAP) if button in down else (_CAP, LETTERING)
            rounding = 6 if button in _ARROWS else place.height // 2
            pygame.draw.rect(surface, cap, place, border_radius=rounding)
            if button in _ARROWS:
                way = pygame.Vector2(_ARROWS[button]) * 8
                corners = [way.rotate(angle) + place.center for angle in (0, 120, 240)]
                pygame.draw.polygon(surface, ink, corners)
                continue
            label = self.label(button)
            fits = self._font.size(label)[0] <= place.width - 8
            name = (self._font if fits else self._small_font).render(label, True, ink)
            surface.blit(name, name.get_rect(center=place.center))
            hint = self._small_font.render(keys.hint(button, self._device.model), True, _HINT)
            surface.blit(hint, hint.get_rect(midtop=(place.centerx, place.bottom + 5)))
