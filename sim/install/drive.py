"""A CircuitPython drive: choosing one, reading which board it belongs to, and finding its files."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from ..common.calling import option
from ..common.errors import UserError
from ..common.files import read_whole, user_path
from . import volumes
from .names import BOOT_OUT

_BANNER = re.compile(r"Adafruit CircuitPython (\d{1,4}\.\S+) on [^;\n]*; (.+) with (\S*)")
_BOARD_ID = re.compile(r"^Board ID:\s*?(\S+)", re.MULTILINE)


@dataclass(frozen=True)
class Drive:
    """Its methods take a name in any case of letters, as FAT does."""

    path: Path
    version: str
    board_name: str
    board_id: str
    chip: str

    def __str__(self) -> str:
        return f"{self.board_name} with CircuitPython {self.version} at {self.path}"

    @property
    def release(self) -> tuple[int, ...]:
        """The version in numbers: (10, 1, 0) for 10.1.0-beta.1."""
        return tuple(map(int, re.findall(r"\d{1,4}", self.version)[:3]))

    def spelt(self, name: str) -> str:
        return spelt(self.path, name)

    def at(self, name: str) -> Path:
        return self.path / self.spelt(name)

    def has(self, name: str) -> bool:
        return os.path.lexists(self.at(name))

    def read(self, name: str) -> bytes | None:
        """A file's content, or None if there is no such file."""
        path = self.at(name)
        return read_whole(path) if path.is_file() else None

    def holds(self, name: str) -> bool:
        """False for a name that a link leads somewhere else. FAT has none, but a folder may."""
        path = Path(self.spelt(name))
        return not any((self.path / part).is_symlink() for part in (path, *path.parents[:-1]))

    def file(self, name: str) -> str | None:
        """The name as the drive spells it, if it is a file's."""
        return self.spelt(name) if self.at(name).is_file() else None

    def folder(self, name: str) -> str | None:
        """The same for a folder."""
        return self.spelt(name) if self.at(name).is_dir() else None

    def look_alike(self, module: str) -> str | None:
        """A file that was probably meant to be this module, such as Notepad's `name.py.txt`."""
        words = module.replace("_", "[-_ ]?")
        pattern = re.compile(rf"{words}( ?\(\d+\))?(\.(py|mpy|txt|rtf))*", re.IGNORECASE)
        for top in ("", "lib/") if self.folder("lib") else ("",):
            for name in filter(pattern.fullmatch, sorted(os.listdir(self.at(top)))):
                if found := self.file(top + name):
                    return found
        return None

    def files_under(self, folder: str) -> list[str]:
        """At any depth, but for the hidden ones that file managers leave."""
        paths = (path for path in self.at(folder).rglob("[!.]*") if path.is_file())
        return sorted(path.relative_to(self.path).as_posix() for path in paths)


def spelt(root: Path, name: str) -> str:
    """A name as the drive spells it. Any part of it that is not there stays as it was given."""
    parts: list[str] = []
    for part in name.rstrip("/").split("/"):
        folder = root.joinpath(*parts)
        present = os.listdir(folder) if folder.is_dir() else []
        alike = (each for each in present if each.lower() == part.lower())
        parts.append(part if part in present else next(alike, part))
    return "/".join(parts)


def choose(path: str | Path | None) -> Drive:
    """The drive at `path`, or with no path the only one that is plugged in."""
    return identify(user_path(path) if path else find())


def find() -> Path:
    found = volumes.labelled()
    if not found:
        raise UserError(
            f"no {volumes.LABEL} drive found: plug the board in and switch it on,"
            f" or name its drive with {option('--drive', 'PATH')}"
        )
    if len(found) > 1:
        raise UserError(
            f"several {volumes.LABEL} drives found ({', '.join(map(str, found))}):"
            f" choose one with {option('--drive', 'PATH')}"
        )
    return found[0]


def identify(path: Path) -> Drive:
    if not path.is_dir():
        raise UserError(f"{path} is not a folder")
    boot_out = path / spelt(path, BOOT_OUT)
    if not boot_out.is_file():
        raise UserError(f"{path} is not a CircuitPython drive: it has no boot_out.txt")
    text = read_whole(boot_out).decode(errors="replace")
    banner = _BANNER.search(text)
    if banner is None:
        raise UserError(
            f"{path} is not a CircuitPython drive: its boot_out.txt names no version"
            " (a board writes it afresh when reset)"
        )
    board_id = _BOARD_ID.search(text)
    return Drive(path, banner[1], banner[2], board_id[1] if board_id else "", banner[3])
