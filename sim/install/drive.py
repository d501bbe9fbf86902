"""A CircuitPython drive: choosing one, and reading which board it belongs to."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from ..common.errors import UserError
from . import volumes

_BANNER = re.compile(r"Adafruit CircuitPython (\d{1,4}\.\S+) on [^;\n]*; (.+) with ")
_BOARD_ID = re.compile(r"^Board ID:\s*?(\S+)", re.MULTILINE)


@dataclass(frozen=True)
class Drive:
    path: Path
    version: str
    board_name: str
    board_id: str

    def __str__(self) -> str:
        return f"{self.board_name} with CircuitPython {self.version} at {self.path}"

    @property
    def release(self) -> tuple[int, ...]:
        """The version in numbers: (10, 1, 0) for 10.1.0-beta.1."""
        return tuple(map(int, re.findall(r"\d{1,4}", self.version)[:3]))

    def has(self, name: str) -> bool:
        return os.path.lexists(self.path / name)

    def read(self, name: str) -> bytes | None:
        """A file's content, or None if there is no such file."""
        path = self.path / name
        return path.read_bytes() if path.is_file() else None

    def holds(self, name: str) -> bool:
        """False for a name that a link leads somewhere else. FAT has none, but a folder may."""
        path = Path(name)
        return not any((self.path / part).is_symlink() for part in (path, *path.parents[:-1]))

    def file(self, name: str) -> str | None:
        """The file that a board finds under this name, as it is spelt on the drive."""
        return next((each for each in self._alike(name) if (self.path / each).is_file()), None)

    def folder(self, name: str) -> str | None:
        """The same for a folder."""
        return next((each for each in self._alike(name) if (self.path / each).is_dir()), None)

    def _alike(self, name: str) -> list[str]:
        folder, slash, last = name.rpartition("/")
        present = os.listdir(self.path / folder) if (self.path / folder).is_dir() else []
        return [folder + slash + each for each in sorted(present) if each.lower() == last.lower()]


def choose(path: str | Path | None) -> Drive:
    """The drive at `path`, or with no path the only one that is plugged in."""
    return identify(Path(path).expanduser() if path else find())


def find() -> Path:
    found = volumes.labelled()
    if not found:
        raise UserError(
            f"no {volumes.LABEL} drive found: plug the board in and switch it on,"
            " or name its drive with --drive PATH (for make, DRIVE=PATH)"
        )
    if len(found) > 1:
        raise UserError(
            f"several {volumes.LABEL} drives found ({', '.join(map(str, found))}):"
            " choose one with --drive PATH (for make, DRIVE=PATH)"
        )
    return found[0]


def identify(path: Path) -> Drive:
    if not path.is_dir():
        raise UserError(f"{path} is not a folder")
    if not (path / "boot_out.txt").is_file():
        raise UserError(f"{path} is not a CircuitPython drive: it has no boot_out.txt")
    text = (path / "boot_out.txt").read_text(encoding="utf-8", errors="replace")
    banner = _BANNER.search(text)
    if banner is None:
        raise UserError(
            f"{path} is not a CircuitPython drive: its boot_out.txt names no version"
            " (a board writes it afresh when reset)"
        )
    board_id = _BOARD_ID.search(text)
    return Drive(path, banner[1], banner[2], board_id[1] if board_id else "")
