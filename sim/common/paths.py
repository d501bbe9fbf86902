"""Where the files that go on a board are, in a checkout and in an installed wheel."""

import importlib.metadata
from pathlib import Path

import storehouse

_HERE = Path(__file__).resolve().parents[1]

GAME = Path(storehouse.__file__).resolve().parent
# The folder that holds code.py and boot.py.
TOP = _HERE / "drive" if (_HERE / "drive" / "code.py").is_file() else _HERE.parent


def display_text() -> Path:
    """The installed adafruit_display_text package, even if a test has mocked it."""
    package = importlib.metadata.distribution("adafruit-circuitpython-display-text")
    return Path(str(package.locate_file("adafruit_display_text")))
