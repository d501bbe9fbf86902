"""What a button is for, whatever it is wired to. 0 is no button."""

from micropython import const

LEFT = const(1)
RIGHT = const(2)
UP = const(3)
DOWN = const(4)
A = const(5)
B = const(6)
SELECT = const(7)
START = const(8)

REPEAT = const(16)  # added to a press that comes from holding the button
