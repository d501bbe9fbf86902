"""Stand-ins for the CircuitPython modules that saving uses. Import this before the game."""

import os
import sys

from .disk import Disk
from .usb import Usb

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _Module:
    pass


def _install(name: str) -> "Any":
    module: Any = _Module()
    sys.modules[name] = module
    return module


_os = _install("os")
_os.remove, _os.stat, _os.statvfs = os.remove, os.stat, os.statvfs
_storage = _install("storage")
_supervisor = _install("supervisor")
_install("microcontroller")


def connect(disk: Disk, usb: Usb) -> None:
    _os.sync = disk.sync
    _storage.remount = usb.remount
    _storage.getmount = lambda _: usb
    _supervisor.runtime = usb
