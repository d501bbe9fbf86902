"""The Cardputer's keyboard, borrowed from the serial console that it usually types into."""

import cardputer_keyboard


class Keyboard:
    """As much of a `keypad` scanner as the game uses."""

    def __init__(self) -> None:
        cardputer_keyboard.detach_serial()
        self.events = cardputer_keyboard.KEYBOARD.events
        self.key_count = cardputer_keyboard.KEYBOARD.key_count
        self.events.clear()  # an earlier program may have left presses in it

    def deinit(self) -> None:
        cardputer_keyboard.attach_serial()
