"""Tells which files on a drive are Storehouse's and which are the owner's.

A file is ours only if we know that we wrote it. Names are compared in lower case, because FAT
ignores case, and are given back as the drive spells them.
"""

import functools
import os
from collections.abc import Mapping

from . import manifest, payload, released
from .damage import is_spoilt_copy
from .drive import Drive
from .manifest import BACKUP, Manifest, digest, is_known_by_name, original_name
from .names import DISPLAY_TEXT, FILLER, GAME, LAUNCHER, LICENCE, NEW_SAVES, STARTERS, WIRING

# An owner may have the very same file from elsewhere.
_COMMON = (LICENCE.lower(), WIRING)


class Survey:
    def __init__(self, drive: Drive, files: Mapping[str, bytes]) -> None:
        """`files` is what this version would most likely install here."""
        self.drive = drive
        self.manifest = Manifest.decode(drive.read(manifest.PATH) or b"")
        self._files = {name.lower(): content for name, content in files.items()}
        self._listed = set(map(str.lower, self.manifest.game_files | self.manifest.shared_files))
        # Where a listed backup is missing, a deploy or an undeploy may have stopped half way with
        # the owner's file under its own name.
        missing = (name for name in self.manifest.backups if not drive.has(name))
        self._written = self._listed - {original_name(name).lower() for name in missing}

    def is_ours(self, name: str) -> bool:
        found = self.drive.read(name)
        if found is None or not self.drive.holds(name):
            return False
        name = name.lower()
        if name in self._listed and digest(found) in self.manifest.digests:
            return True
        if name in self._written and (
            is_known_by_name(name)
            or is_spoilt_copy(found, self._content(name) or b"", not name.endswith(".mpy"))
        ):
            return True
        is_known = released.includes(name, found) or found == self._content(name)
        return is_known and name not in _COMMON

    def _content(self, name: str) -> bytes | None:
        """What this version would install under a name. Other forms are built only if need be."""
        if name in self._files or not name.endswith((".py", ".mpy", ".raw")):
            return self._files.get(name)
        return self._every_form.get(name)

    @functools.cached_property
    def _every_form(self) -> dict[str, bytes]:
        return {name.lower(): content for name, content in payload.every_form().items()}

    def is_theirs(self, name: str) -> bool:
        return bool(self.drive.file(name)) and not self.is_ours(name)

    def is_file(self, name: str) -> bool:
        return bool(self.drive.file(name)) and self.drive.holds(name)

    def game_files(self) -> list[str]:
        """Ours under the game's folder, of any version."""
        return list(filter(self.is_ours, self.drive.files_under(GAME)))

    def library_files(self) -> list[str]:
        present = self.drive.files_under(DISPLAY_TEXT)
        ours = list(filter(self.is_ours, present))
        # With no record of a deploy, a licence that has only our modules beside it is ours too.
        rest = [name for name in present if name not in ours]
        is_alone = ours and not self.manifest.deployed and rest == [self.drive.spelt(LICENCE)]
        if is_alone and self.drive.read(LICENCE) == self._files[LICENCE.lower()]:
            ours += rest
        return ours

    def leftovers(self) -> list[str]:
        """What a power cut or a pulled cable can leave."""
        return [name for name in (manifest.DRAFT, FILLER, NEW_SAVES) if self.is_file(name)]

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

    def latest_backups(self) -> dict[str, str]:
        """By the name, in lower case, that each had before."""
        return {original_name(each).lower(): self.drive.spelt(each) for each in self.backups()}
