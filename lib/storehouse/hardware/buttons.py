"""Turns keypad events into presses, with holds and repeats, one press at a time."""

import keypad
from micropython import const

from storehouse.hardware.roles import REPEAT, SELECT, START, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from storehouse.hardware.stick import Stick

# Milliseconds.
_HOLD = const(400)
_REPEAT_EVERY = const(110)


class Buttons:
    """`waiting` is the role of the next press, or 0. Later ones stay in the keypad's own queue.

    `roles` has the role of each key number that `events` can hold. `event` is for a queue that
    is not the firmware's, and so cannot fill in a `keypad.Event`.
    """

    def __init__(
        self,
        events: "keypad.EventQueue",
        roles: bytes,
        stick: "Stick | None" = None,
        event: "keypad.Event | None" = None,
    ) -> None:
        self.waiting = 0
        self.down = 0  # a bit for each button that is down
        self.swapped = False  # whether A and B have each other's roles
        self._events = events
        self._event = event or keypad.Event()
        self.roles = roles
        self._stick = stick
        self._behind = 0  # a second press, when one event gave two
        self._leaning = 0
        self._held = 0  # the button pressed last, while holding it would do something
        self._held_for = 0
        # A board with no Start opens the menu by a hold, so that button acts on release.
        fitted = list(roles)
        self.menu_button = 0 if START in fitted else SELECT if SELECT in fitted else A

    def has_more(self) -> bool:
        return bool(self.waiting or self._events)

    def take(self) -> int:
        press = self.waiting
        self.waiting = self._behind
        self._behind = 0
        return press

    def swap_a_and_b(self) -> None:
        """If either is down, it does nothing more until it is pressed again."""
        self.swapped = not self.swapped
        self._held = 0
        if (self.down >> A ^ self.down >> B) & 1:  # just one of the two is down
            self.down ^= 1 << A | 1 << B

    def forget(self) -> None:
        """Drop the waiting press, and let no button that is down now do any more."""
        self.waiting = self._behind = self._held = 0

    def drain(self) -> None:
        """Drop every press so far. A button that is down does nothing until it is released."""
        self.poll(0)
        while self.waiting:
            self.forget()
            self.poll(0)
        self.forget()

    def poll(self, elapsed: int) -> None:
        if self._held:
            self._held_for += elapsed
        event = self._event
        while not self.waiting and self._events.get_into(event):
            self._change(self.roles[event.key_number], event.pressed)
        if self.waiting:
            return
        if self._events.overflowed:
            # Releases were dropped, so nothing can be trusted to be held.
            self._events.clear()
            self.down = self._held = 0
        if self._stick:
            leaning = self._stick.leaning(self._leaning)
            if leaning != self._leaning:
                self._change(self._leaning, False)
                self._change(leaning, True)
                self._leaning = leaning
        if self._held and self._held_for >= _HOLD and not self.waiting:
            if self._held == self.menu_button:
                self.waiting = START
                self._held = 0
            else:
                self.waiting = self._held | REPEAT
                self._held_for = _HOLD - _REPEAT_EVERY

    def _change(self, button: int, pressed: bool) -> None:
        if not button:
            return
        if self.swapped and button in (A, B):
            button = B if button == A else A
        if not pressed:
            self.down &= ~(1 << button)
            if button == self._held:
                self._held = 0
                if button == self.menu_button:
                    self.waiting = button
            return
        self.down |= 1 << button
        self._held_for = 0
        if button == self.menu_button:
            self._held = button
            return
        if self.menu_button and self._held == self.menu_button:
            # A quick thumb rolls on to the next button before this one is up. It was a tap.
            self.waiting = self._held
            self._behind = button
        else:
            self.waiting = button
        self._held = 0 if button in (A, START) else button
