"""`python -m sim.install.release` adds this version's files to `released.txt`."""

from . import payload, released


def record() -> None:
    without_line_numbers = payload.files(payload.NO_LINE_NUMBERS[0], wired=True)
    released.add([*payload.every_form().items(), *without_line_numbers.items()])


if __name__ == "__main__":
    record()
