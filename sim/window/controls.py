"""The keyboard, the mouse and gamepads, as the handheld's buttons."""

from collections.abc import Hashable

import pygame
from pygame._sdl2 import controller

from storehouse.hardware.roles import SELECT

from ..virtual.device import MENU_HOLD, Device
from ..virtual.models import BUTTONS
from . import keys
from .pad import Pad

_GAMEPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "LEFT",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "RIGHT",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "UP",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "DOWN",
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_BACK: "SELECT",
    pygame.CONTROLLER_BUTTON_START: "START",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("LEFT", "RIGHT"),
    pygame.CONTROLLER_AXIS_LEFTY: ("UP", "DOWN"),
}
# Of 32,767. They are far apart, so that a stick that trembles at the edge presses once.
_LEANS, _LETS_GO = 20_000, 12_000
_STEP = 10  # milliseconds in which the game looks at its buttons


class Controls:
    """A button is down for as long as anything holds it."""

    def __init__(self, device: Device, pad: Pad) -> None:
        self._device = device
        self._pad = pad
        self._held_by: dict[Hashable, str] = {}
        self._gamepads: list[controller.Controller] = []  # one sends events only while it is kept
        controller.init()

    @property
    def down(self) -> set[str]:
        return set(self._held_by.values())

    def handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                pressed = event.type == pygame.KEYDOWN
                at_welcome = self._device.screen_name == "Welcome"
                button = keys.meaning(event, self._device.model, at_welcome) if pressed else ""
                # By its place, for the layout may change while a key is down.
                self._hold(("key", getattr(event, "scancode", 0) or event.key), button)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._hold("mouse", self._pad.button_at(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._hold("mouse", "")
            case pygame.CONTROLLERBUTTONDOWN:
                self._hold(("gamepad", event.button), _GAMEPAD.get(event.button, ""))
            case pygame.CONTROLLERBUTTONUP:
                self._hold(("gamepad", event.button), "")
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                self._lean(_AXES[event.axis], event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._gamepads.append(controller.Controller(event.device_index))

    def _lean(self, directions: tuple[str, str], value: int) -> None:
        """The stick goes one way at a time, so a push that is not quite straight is one press."""
        leaning, direction = self._held_by.get("stick"), directions[value > 0]
        if leaning in directions and (leaning != direction or abs(value) < _LETS_GO):
            self._hold("stick", "")
        if "stick" not in self._held_by and abs(value) > _LEANS:
            self._hold("stick", direction)

    def _hold(self, holder: Hashable, button: str) -> None:
        before = self.down
        self._held_by.pop(holder, None)
        if button in BUTTONS:
            self._held_by[holder] = button
        for released in before - self.down:
            self._move(released, False)
        for pressed in self.down - before:
            self._move(pressed, True)

    def _move(self, button: str, pressed: bool) -> None:
        if self._device.model.has(button):
            self._device.set_button(button, pressed)
            self._device.wait(_STEP)  # a stick has no queue: let the game see even a brief tap
        elif button == "START" and pressed:
            self._device.hold(button, MENU_HOLD)
        elif button == "SELECT" and pressed:
            self._press_missing_select()

    def _press_missing_select(self) -> None:
        """The game takes this press on any board, but here there is no wire to send it down."""
        while (app := self._device.app) and app.handheld.buttons.has_more():
            self._device.wait(_STEP)
        if app:
            app.handheld.buttons.waiting = SELECT
