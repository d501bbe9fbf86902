"""The record, kept on the drive, of what Storehouse has done there.

Most lines are a folder and the game's files in it: full paths would take room that the smallest
drive lacks. For the same reason, the game's bytecode and art are known by their names alone.
Every other file is known by its content as well, because an owner may edit or replace it.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from urllib.parse import quote, unquote, unquote_to_bytes

from .names import DISPLAY_TEXT, GAME, LAUNCHER, README, WIRING

PATH = GAME + "installed.txt"
DRAFT = GAME + "installed.tmp"

_DIGESTS, _SHARED, _BACKUPS, _NOTES = "sha256", "shared:", "backups:", "notes:"
_FOUND, _OUTPUT = "found:", "output:"
_DEPLOYED, _BESIDE, _MADE_LIB = "deployed", "beside", "made-lib"

# Anyone may have written to the drive, and these names get deleted or renamed. They admit no
# "..", no backslash, and neither of FAT's aliases: short names with "~", and trailing dots.
_PART = r"[\w-]+(?:\.\w+)*"
_STARTER = rf"boot\.py|code\.py|{re.escape(LAUNCHER)}"
_GAME_FILE = re.compile(rf"{GAME}(?:{_PART}/)*{_PART}", re.ASCII)
_SHARED_FILE = re.compile(
    rf"{_STARTER}|{re.escape(WIRING)}|{re.escape(README)}|{DISPLAY_TEXT}{_PART}", re.ASCII
)
BACKUP = re.compile(
    rf"({_STARTER}|boot\.txt|code\.txt|{_GAME_FILE.pattern})\.bak(\d{{0,4}})",
    re.ASCII | re.IGNORECASE,
)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def is_known_by_name(name: str) -> bool:
    return name.startswith(GAME) and not name.endswith((".py", ".txt"))


def original_name(backup: str) -> str:
    return backup.rpartition(".")[0]


@dataclass(frozen=True)
class Manifest:
    game_files: frozenset[str] = frozenset()
    shared_files: frozenset[str] = frozenset()  # ours, under names that an owner also uses
    digests: frozenset[str] = frozenset()
    backups: tuple[str, ...] = ()  # the owner's renamed files, oldest first
    found_in_library: frozenset[str] = frozenset()  # the owner's, there before we added to it
    boot_output: bytes | None = None  # the end of boot_out.txt, as the owner's boot.py left it
    deployed: bool = False  # False in a bundle and in version 1.0, which know of no backups
    beside: bool = False
    made_lib: bool = False

    @classmethod
    def of(cls, files: Mapping[str, bytes]) -> "Manifest":
        game = frozenset(name for name in files if name.startswith(GAME))
        digests = (digest(data) for name, data in files.items() if not is_known_by_name(name))
        return cls(game, frozenset(files) - game, frozenset(digests))

    @classmethod
    def decode(cls, content: bytes) -> "Manifest":
        """Whatever makes no sense is left out, and so is a line that was cut short."""
        lines: defaultdict[str, list[str]] = defaultdict(list)
        names: list[str] = []
        for line in content.decode("ascii", "replace").split("\n")[:-1]:
            head, *words = line.split() or [""]
            if head in (_DIGESTS, _SHARED, _BACKUPS, _FOUND, _OUTPUT, _NOTES):
                lines[head] += words
            else:
                names += (f"{GAME}{head}/{word}".replace("/./", "/", 1) for word in words)
        return cls(
            frozenset(filter(_GAME_FILE.fullmatch, names)),
            frozenset(filter(_SHARED_FILE.fullmatch, lines[_SHARED])),
            frozenset(filter(re.compile("[0-9a-f]{12}").fullmatch, lines[_DIGESTS])),
            tuple(filter(BACKUP.fullmatch, lines[_BACKUPS])),
            frozenset(map(unquote, lines[_FOUND])),
            unquote_to_bytes("".join(lines[_OUTPUT])) if _OUTPUT in lines else None,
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
            _FOUND: map(quote, sorted(self.found_in_library)),
            **({} if self.boot_output is None else {_OUTPUT: [quote(self.boot_output)]}),
            **folders,
        }
        return "".join(" ".join((head, *words)) + "\n" for head, words in lines.items()).encode()
