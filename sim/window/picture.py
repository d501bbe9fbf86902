"""The virtual panel in the window, at a whole-number scale."""

import pygame
from PIL import Image, ImageChops

from ..virtual import pictures
from ..virtual.device import Device


class Picture:
    """It remembers what it has drawn, so make a new one after clearing the window."""

    def __init__(self, device: Device, room: pygame.Rect) -> None:
        self._device = device
        self._room = room
        self._drawn_from: tuple[bytes, float] | None = None
        self._drawn: Image.Image | None = None

    def draw(self, surface: pygame.Surface) -> pygame.Rect | None:
        """Draw the part that has changed, if any has, and return where it is."""
        frame, light = self._device.frame(), self._device.light
        if (frame, light) == self._drawn_from:
            return None
        before, image = self._drawn, _lit(pictures.image(frame, self._device.panel.width), light)
        self._drawn_from, self._drawn = (frame, light), image
        box = ImageChops.difference(before, image).getbbox() if before else (0, 0, *image.size)
        if not box:
            return None
        scale = max(min(self._room.width // image.width, self._room.height // image.height), 1)
        whole = pygame.Rect(0, 0, scale * image.width, scale * image.height)
        whole.center = self._room.center
        part = image.crop(box)
        pixels = pygame.image.frombytes(part.tobytes(), part.size, "RGB").convert(surface)
        corner = whole.left + scale * box[0], whole.top + scale * box[1]
        return surface.blit(pygame.transform.scale_by(pixels, scale), corner)


def _lit(image: Image.Image, light: float) -> Image.Image:
    # The eye sees a dimmed backlight as far less dim than its duty cycle.
    glow = min((light / 0.75) ** 0.3, 1)
    return image.point(lambda value: round(value * glow))
