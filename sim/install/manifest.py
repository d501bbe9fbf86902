"""The record, kept on the drive, of what Storehouse has done there.

Most lines are a folder and the game's files in it: full paths would take room that the smallest
drive lacks. Files that the owner might also have are known by their content as well.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from .names import DISPLAY_TEXT, GAME, LAUNCHER

PATH = GAME + "installed.txt"
DRAFT = GAME + "installed.tmp"

_DIGESTS, _SHARED, _BACKUPS, _NOTES = "sha256", "shared:", "backups:", "notes:"
_DEPLOYED, _BESIDE, _MADE_LIB = "deployed", "beside", "made-lib"

# Anyone may have written to the drive, and these names get deleted or renamed. They admit no
# "..", no backslash, and neither of FAT's aliases: short names with "~", and trailing dots.
_PART = r"[\w-]+(?:\.\w+)*"
_STARTER = rf"(?:boot\.py|code\.py|{re.escape(LAUNCHER)})"
_GAME_FILE = re.compile(rf"{GAME}(?:{_PART}/)*{_PART}", re.ASCII)
_SHARED_FILE = re.compile(rf"{_STARTER}|{DISPLAY_TEXT}(?:LICENSE|(?:__init__|label)\.m?py)")
BACKUP = re.compile(rf"({_STARTER}|boot\.txt|code\.txt)\.bak(\d{{0,4}})", re.ASCII)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


@dataclass(frozen=True)
class Manifest:
    game_files: frozenset[str] = frozenset()
    shared_files: frozenset[str] = frozenset()  # ours, under names that an owner also uses
    digests: frozenset[str] = frozenset()  # of those
    backups: tuple[str, ...] = ()  # the owner's renamed files, oldest first
    deployed: bool = False  # False in a bundle and in version 1.0, which know of no backups
    beside: bool = False
    made_lib: bool = False

    @classmethod
    def of(cls, files: Mapping[str, bytes]) -> "Manifest":
        game = frozenset(name for name in files if name.startswith(GAME))
        shared = frozenset(files) - game
        return cls(game, shared, frozenset(digest(files[name]) for name in shared))

    @classmethod
    def decode(cls, content: bytes) -> "Manifest":
        """Whatever makes no sense is left out, and so is a line that was cut short."""
        lines: dict[str, list[str]] = {_DIGESTS: [], _SHARED: [], _BACKUPS: [], _NOTES: []}
        names: list[str] = []
        for line in content.decode("ascii", "replace").split("\n")[:-1]:
            head, *words = line.split() or [""]
            if head in lines:
                lines[head] += words
            else:
                names += (f"{GAME}{head}/{word}".replace("/./", "/", 1) for word in words)
        return cls(
            frozenset(filter(_GAME_FILE.fullmatch, names)),
            frozenset(filter(_SHARED_FILE.fullmatch, lines[_SHARED])),
            frozenset(filter(re.compile("[0-9a-f]{12}").fullmatch, lines[_DIGESTS])),
            tuple(filter(BACKUP.fullmatch, lines[_BACKUPS])),
            *(note in lines[_NOTES] for note in (_DEPLOYED, _BESIDE, _MADE_LIB)),
        )

    def encode(self) -> bytes:
        folders: dict[str, list[str]] = {}
        for name in sorted(self.game_files):
            folder, _, file = name.removeprefix(GAME).rpartition("/")
            folders.setdefault(folder or ".", []).append(file)
        notes = {_DEPLOYED: self.deployed, _BESIDE: self.beside, _MADE_LIB: self.made_lib}
        lines: dict[str, Iterable[str]] = {
            _NOTES: (note for note, holds in notes.items() if holds),
            _DIGESTS: sorted(self.digests),
            _SHARED: sorted(self.shared_files),
            _BACKUPS: self.backups,
            **folders,
        }
        return "".join(" ".join((head, *words)) + "\n" for head, words in lines.items()).encode()
