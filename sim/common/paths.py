"""Where the files that go on a board are, in a checkout and in an installed wheel."""

import importlib.util
from pathlib import Path

import storehouse

_HERE = Path(__file__).resolve().parents[1]

GAME = Path(storehouse.__file__).resolve().parent
# The folder that holds code.py and boot.py.
TOP = _HERE / "drive" if (_HERE / "drive" / "code.py").is_file() else _HERE.parent


def display_text() -> Path:
    """The installed adafruit_display_text package, found without importing it."""
    spec = importlib.util.find_spec("adafruit_display_text")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent
