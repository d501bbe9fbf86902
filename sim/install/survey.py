"""Tells which files on a drive are Storehouse's and which are the owner's."""

import os
import re
from collections.abc import Mapping

from . import first_release, manifest
from .damage import is_damaged
from .drive import Drive
from .manifest import BACKUP, Manifest, digest
from .names import (
    DISPLAY_TEXT,
    DISPLAY_TEXT_MODULES,
    FILLER,
    GAME,
    LAUNCHER,
    LICENCE,
    NEW_SAVES,
    RIVALS,
    STARTERS,
)

_STARTS_THE_GAME = re.compile(rb"from storehouse\.(main|hardware\.startup) import ")


class Survey:
    def __init__(self, drive: Drive, files: Mapping[str, bytes]) -> None:
        """`files` is what would be installed today, which is ours wherever it is found."""
        self.drive = drive
        self.manifest = Manifest.decode(drive.read(manifest.PATH) or b"")
        self._files = dict(files)
        self._claimed = set(self.manifest.shared_files) | {
            name
            for name, content in first_release.SHARED_FILES.items()
            if content in self.manifest.digests and not self.manifest.deployed
        }

    def game_files(self) -> list[str]:
        """Ours that are there, under the game's folder, in any version."""
        names = self.manifest.game_files | {name for name in self._files if name.startswith(GAME)}
        if not self.manifest.deployed:  # so the list may be of less than is there
            stems = {name.rpartition(".")[0] for name in names if name.endswith((".py", ".mpy"))}
            names |= {stem + ending for stem in stems for ending in (".py", ".mpy")}
            names |= first_release.GAME_FILES
        return [name for name in sorted(names) if self.is_file(name)]

    def library_files(self) -> list[str]:
        modules = (DISPLAY_TEXT + module for module in DISPLAY_TEXT_MODULES)
        names = [module + ending for module in modules for ending in (".py", ".mpy")]
        found = [name for name in names if self.is_ours(name)]
        # With the manifest lost, a licence that has only our modules beside it is ours too.
        alone = found and not self.manifest.deployed and not any(map(self.is_theirs, names))
        if self.is_ours(LICENCE) or (alone and self.drive.read(LICENCE) == self._files[LICENCE]):
            found.append(LICENCE)
        return found

    def leftovers(self) -> list[str]:
        """What a power cut or a pulled cable can leave."""
        return [name for name in (manifest.DRAFT, FILLER, NEW_SAVES) if self.is_file(name)]

    def is_file(self, name: str) -> bool:
        return os.path.isfile(self.drive.path / name) and self.drive.holds(name)

    def is_ours(self, name: str) -> bool:
        """Whether a file outside the game's folder is ours: whole, cut short or damaged."""
        found = self.drive.read(name)
        if found is None or not self.drive.holds(name):
            return False
        ours = self._files.get(name)
        if name not in self._claimed:
            # Any copy of the library has the same licence.
            known = found == ours or digest(found) == first_release.SHARED_FILES.get(name)
            return known and name != LICENCE
        return (
            digest(found) in (*self.manifest.digests, first_release.SHARED_FILES.get(name))
            or (ours or b"").startswith(found)
            or is_damaged(found, ours if name.endswith(".mpy") else None)
        )

    def is_theirs(self, name: str) -> bool:
        return (self.drive.path / name).is_file() and not self.is_ours(name)

    def is_edited(self, name: str) -> bool:
        """Whether a start-up file or a backup is one of ours with the owner's changes."""
        return self.is_theirs(name) and bool(_STARTS_THE_GAME.search(self.drive.read(name) or b""))

    def is_beside(self) -> bool:
        """Whether the last deploy left the owner's program in charge."""
        if self.manifest.deployed:
            return self.manifest.beside
        return self.is_ours(LAUNCHER) and not self.is_ours("code.py")

    def backups(self) -> list[str]:
        """The owner's files that a deploy renamed, oldest first."""
        if self.manifest.deployed:
            return [name for name in self.manifest.backups if self.is_file(name)]
        if not (self.game_files() or any(map(self.is_ours, (*STARTERS, LAUNCHER)))):
            return []
        # With no record of them, their names are all there is to go by.
        found = filter(None, map(BACKUP.fullmatch, sorted(os.listdir(self.drive.path))))
        ordered = sorted(found, key=lambda match: int(match[2] or 1))
        return [match[0] for match in ordered if self.is_file(match[0])]

    def originals(self) -> dict[str, str]:
        """For each start-up file, the backup that holds the owner's latest program."""
        backups = [name for name in self.backups() if not self.is_edited(name)]
        latest = {name.rpartition(".bak")[0]: name for name in backups}
        return {name: latest[name] for name in (*STARTERS, *RIVALS, LAUNCHER) if name in latest}
