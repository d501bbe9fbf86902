"""What each key does, on any keyboard."""

import string

import pygame

from ..virtual.models import Model

PICTURE, RECORD, QUIT = "picture", "record", "quit"

_KEYS = {
    pygame.K_LEFT: "LEFT",
    pygame.K_RIGHT: "RIGHT",
    pygame.K_UP: "UP",
    pygame.K_DOWN: "DOWN",
    pygame.K_a: "A",
    pygame.K_SPACE: "A",
    pygame.K_b: "B",
    pygame.K_s: "B",
    pygame.K_u: "SELECT",
    pygame.K_BACKSPACE: "SELECT",
    pygame.K_DELETE: "SELECT",
    pygame.K_RETURN: "START",
    pygame.K_ESCAPE: "START",
    pygame.K_p: PICTURE,
    pygame.K_F12: PICTURE,
    pygame.K_r: RECORD,
    pygame.K_q: QUIT,
}
# Keys that do what another does. The keypad's have arrows, Enter and Del printed on them.
_TWINS = {
    pygame.K_KP_4: pygame.K_LEFT,
    pygame.K_KP_6: pygame.K_RIGHT,
    pygame.K_KP_8: pygame.K_UP,
    pygame.K_KP_2: pygame.K_DOWN,
    pygame.K_KP_ENTER: pygame.K_RETURN,
    pygame.K_KP_PERIOD: pygame.K_DELETE,
}
# Dvorak has these marks where QWERTY has letters, and its own Q elsewhere.
_LATIN = {ord(character) for character in string.ascii_lowercase + "',."}
_LETTER_AT = {pygame.KSCAN_A + i: pygame.K_a + i for i in range(26)}

_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI  # a Mac has Command for Ctrl

_HINTS = {"A": "A, Space", "B": "B, S", "SELECT": "U, Backspace", "START": "Enter"}

# A board with a keyboard names these keys on its screen, so here they do as it says.
_KEYBOARD_KEYS = _KEYS | {pygame.K_RETURN: "A", pygame.K_SPACE: "B"}
_KEYBOARD_HINTS = _HINTS | {"A": "A, Enter", "B": "B, Space", "START": "Esc"}


def hint(button: str, model: Model) -> str:
    """The keys for one of the buttons that have a label."""
    return (_KEYBOARD_HINTS if model.keyboard else _HINTS)[button]


def meaning(event: pygame.event.Event, model: Model, at_welcome: bool = False) -> str:
    """A button's role, a command, or "". Enter answers the welcome, where Start does nothing.

    A Latin letter is itself wherever it is, as on AZERTY. A Russian or Greek key is the
    letter that QWERTY has in its place, which is also printed on it.
    """
    key = _TWINS.get(event.key, event.key)
    known = _KEYBOARD_KEYS if model.keyboard else _KEYS
    if key not in known and key not in _LATIN:
        key = _LETTER_AT.get(getattr(event, "scancode", 0), key)
    held = getattr(event, "mod", 0)
    if key == pygame.K_z and held & _SHORTCUT and not held & pygame.KMOD_SHIFT:
        return "SELECT"
    if key == pygame.K_RETURN and at_welcome:
        return "A"
    return known.get(key, "")
