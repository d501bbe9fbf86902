"""What the challenges and the puzzles share: a numbered list, and the player's marks on it.

Saves hold marks by number, so a list only ever grows at its end. `marks` has a byte for each number
up to the last one that was won.
"""

from micropython import const

from storehouse import ASSETS

# A mark, which is 0 until the player wins.
TICKED = const(1)
STARRED = const(2)  # a challenge was won with no help

STAGE_SIZE = const(10)  # a row of the map
PUZZLE_LIST = "puzzles.txt"


def line_of(name: str, number: int) -> "list[str]":
    """The words of a line in one of the lists in `assets`, counting from 1."""
    with open(ASSETS + name, "rb") as file:
        file.seek(len(file.readline()) * (number - 1))  # every line is as long as the first
        return str(file.readline(), "ascii").split()


def mark_of(marks: bytes, number: int) -> int:
    return marks[number - 1] if 0 < number <= len(marks) else 0


def with_mark(marks: bytes, number: int, mark: int) -> bytes:
    """A number keeps the best mark that it has earned."""
    before = (marks + bytes(number))[: number - 1]
    return before + bytes([max(mark, mark_of(marks, number))]) + marks[number:]


def count_won(marks: bytes) -> int:
    return sum([mark > 0 for mark in marks])


def next_to_win(marks: bytes, count: int, after: int) -> int:
    """The next of `count` numbers that is still to be won, wrapping, or 0 if there is none."""
    for number in range(after, after + count):
        if not mark_of(marks, number % count + 1):
            return number % count + 1
    return 0
