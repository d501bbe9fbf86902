"""What the operating system says about its drives: which there are, and their room."""

import ctypes
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

LABEL = "CIRCUITPY"

_READ_ONLY_VOLUME = 0x80000


@dataclass(frozen=True)
class Volume:
    cluster: int  # in bytes; the other two sizes are in clusters
    total: int
    free: int
    writable: bool

    def clusters(self, size: int) -> int:
        return -(-size // self.cluster)


def labelled() -> list[Path]:
    """The mounted drives that are called CIRCUITPY. A second is CIRCUITPY1 or "CIRCUITPY 1"."""
    roots = {
        Path(mount.mountpoint)
        for mount in psutil.disk_partitions(all=True)  # or FUSE and WSL's mounts are left out
        if mount.fstype and _label(mount.mountpoint).upper().startswith(LABEL)
    }
    # ChromeOS has one mount for all its removable drives.
    roots.update(Path("/mnt/chromeos/removable").glob(LABEL + "*"))
    return sorted(root for root in roots if os.path.isfile(root / "boot_out.txt"))


def _label(root: str) -> str:
    if sys.platform == "win32":
        return label_on_windows(ctypes.windll.kernel32, root)[0]
    return Path(root).name


def measure(path: Path) -> Volume:
    """psutil does not give the size of a cluster, which decides what fits a small drive."""
    if sys.platform == "win32":
        return measure_on_windows(ctypes.windll.kernel32, path.resolve().anchor)
    status = os.statvfs(path)
    # os.access alone would let root past a folder that has been write-protected.
    writable = os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)
    writable &= not status.f_flag & os.ST_RDONLY
    return Volume(status.f_frsize, status.f_blocks, status.f_bavail, writable)


def measure_on_windows(kernel: Any, root: str) -> Volume:
    answers = [ctypes.c_uint32() for _ in range(4)]
    if not kernel.GetDiskFreeSpaceW(root, *map(ctypes.pointer, answers)):
        raise OSError(f"cannot read the size of {root}")
    sectors, sector_size, free, total = (answer.value for answer in answers)
    flags = label_on_windows(kernel, root)[1]
    return Volume(sectors * sector_size, total, free, not flags & _READ_ONLY_VOLUME)


def label_on_windows(kernel: Any, root: str) -> tuple[str, int]:
    """The label and the flags. Both stay empty where there is no drive."""
    label = ctypes.create_unicode_buffer(261)
    flags = ctypes.c_uint32()
    kernel.GetVolumeInformationW(
        root, label, len(label), None, None, ctypes.pointer(flags), None, 0
    )
    return label.value, flags.value
