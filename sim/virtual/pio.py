"""An RP2's state machine, with just the instructions that a tone on one pin needs."""

from collections.abc import Sequence

_JMP, _MOV, _SET = 0, 5, 7
_PINS, _X, _Y = range(3)
_ALWAYS, _X_DECREMENT, _X_IS_NOT_Y = 0, 2, 5
_NOT_NULL = 0b01011
_WORD = 0xFFFFFFFF


class Machine:
    def __init__(self, program: Sequence[int]) -> None:
        self._program = program
        self._next = 0
        self._registers = {_PINS: 0, _X: 0, _Y: 0}

    def levels(self, cycles: int) -> list[int]:
        """Run the program, and return the pin's level after each cycle."""
        levels = []
        for _ in range(cycles):
            instruction = self._program[self._next]
            self._next = (self._next + 1) % len(self._program)
            self.execute(instruction)
            levels.append(self._registers[_PINS])
        return levels

    def execute(self, instruction: int) -> None:
        registers = self._registers
        operation, delay = instruction >> 13, instruction >> 8 & 31
        target, value = instruction >> 5 & 7, instruction & 31
        if delay:
            raise ValueError("the simulator's state machine has no delays or side-set")
        if operation == _SET and target in registers:
            registers[target] = value
        elif operation == _MOV and target in (_X, _Y) and value == _NOT_NULL:
            registers[target] = _WORD
        elif operation == _JMP and target in (_ALWAYS, _X_DECREMENT, _X_IS_NOT_Y):
            x = registers[_X]
            if {_ALWAYS: True, _X_DECREMENT: x, _X_IS_NOT_Y: x != registers[_Y]}[target]:
                self._next = value
            if target == _X_DECREMENT:
                registers[_X] = x - 1 & _WORD
        else:
            raise ValueError(f"the simulator's state machine has no {instruction:#06x}")
