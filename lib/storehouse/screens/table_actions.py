"""What a screen can ask the table to do as it closes: `context.back_to_table(HINT)`."""

from micropython import const

NO_ACTION = const(0)
HINT = const(1)
UNDO = const(2)
REDO = const(3)
START_DEALT = const(4)  # a game that was just dealt, which the quick assist may begin by itself
START_RESUMED = const(5)
CHECK_FOR_END = const(6)
