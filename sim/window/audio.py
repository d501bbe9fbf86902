"""Plays what the virtual speaker does. With no sound card, the game goes on in silence."""

import contextlib
import os
import sys
from array import array
from collections.abc import Iterator

import pygame

from ..virtual.device import Device

_RATE = 44100
_STDERR = 2


class Audio:
    def __init__(self, device: Device) -> None:
        self._device = device  # and not its speaker, which a restart replaces
        try:
            with _hushed():
                pygame.mixer.init(_RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
        except pygame.error:
            print("storehouse: there is no sound device, so the game is silent", file=sys.stderr)

    def play_new_sounds(self) -> None:
        heard = self._device.speaker.heard
        while heard:
            rate, samples = heard.popleft()
            if pygame.mixer.get_init():
                length = len(samples) * _RATE // rate
                wave = array("h", (samples[i * rate // _RATE] for i in range(length)))
                pygame.mixer.Sound(buffer=wave).play()


@contextlib.contextmanager
def _hushed() -> Iterator[None]:
    """ALSA writes a line for each thing that it tries, from C and so past `sys.stderr`."""
    with open(os.devnull, "wb") as nowhere:
        kept = os.dup(_STDERR)
        os.dup2(nowhere.fileno(), _STDERR)
        try:
            yield
        finally:
            os.dup2(kept, _STDERR)
            os.close(kept)
