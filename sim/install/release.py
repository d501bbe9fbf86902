"""`python -m sim.install.release` adds this version's files to `released.txt`."""

from collections.abc import Iterator

from . import payload, released
from .payload import Size

_SMALL_DRIVE = "pewpew_m4"


def installed_files() -> Iterator[tuple[str, bytes]]:
    """The usual files, and those of each board that is always squeezed."""
    yield from payload.every_form().items()
    for source in (False, True):
        yield from payload.files(_SMALL_DRIVE, source, Size.SMALLEST).items()
    for board in payload.SHORT_OF_HEAP:
        for wired in (False, True):
            yield from payload.files(board, wired=wired).items()


if __name__ == "__main__":
    released.add(installed_files())
