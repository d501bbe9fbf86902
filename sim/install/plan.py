"""Works out every change to a drive before any is made."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import PurePosixPath

from ..common.errors import UserError
from . import boards, library, manifest
from .drive import Drive
from .manifest import Manifest, digest
from .payload import STARTERS

# CircuitPython takes these for start-up files too, and prefers code.txt to code.py.
_RIVALS = ("boot.txt", "code.txt")


@dataclass(frozen=True)
class Plan:
    removals: list[str]
    backups: dict[str, str]  # each file of the owner's that is in the way, and its new name
    writes: dict[str, bytes]  # in order: the manifest first and code.py last
    keeps_library: bool

    def is_empty(self) -> bool:
        return not (self.removals or self.backups or self.writes)


def make(drive: Drive, files: Mapping[str, bytes]) -> Plan:
    installed = Manifest.decode(drive.read(manifest.PATH) or b"")
    unwanted = library.unwanted(drive, files, installed)
    wanted = {name: content for name, content in files.items() if name not in unwanted}
    for name in (manifest.PATH, manifest.DRAFT, *wanted):
        _check_place(drive, name)
    found = {name: drive.read(name) for name in files}
    ours_by_digest = {
        name: digest(content)
        for name, content in found.items()
        if content is not None and digest(content) in installed.digests
    }

    removals = _stale(drive, installed, wanted)
    # A .py that we installed earlier would hide the .mpy that the owner has added since.
    replaced = sorted(name for name in unwanted if name.endswith(".py"))
    removals += [name for name in replaced if name in ours_by_digest and drive.holds(name)]
    in_the_way = [name for name in _RIVALS if (drive.path / name).is_file()]
    in_the_way += [name for name in STARTERS if not installed.owns(found[name] or b"", files[name])]

    writes = {name: content for name, content in wanted.items() if found[name] != content}
    new = Manifest.of(wanted)
    if new.game_files != installed.game_files or not new.digests <= installed.digests:
        # It is written first, so it must own the old files as well as the new ones in case
        # the copy stops half way.
        both = Manifest(new.game_files, new.digests.union(ours_by_digest.values()))
        writes = {manifest.PATH: both.encode()} | writes
    return Plan(
        removals,
        {name: _backup_name(drive, name) for name in in_the_way},
        writes,
        keeps_library=bool(replaced),
    )


def _stale(drive: Drive, installed: Manifest, wanted: Mapping[str, bytes]) -> list[str]:
    kept = {name.lower() for name in (manifest.PATH, *wanted)}  # FAT ignores case
    names = {name.lower(): name for name in sorted(installed.game_files)}
    stale = [name for lower, name in names.items() if lower not in kept]
    return [
        name
        for name in (*stale, manifest.DRAFT, boards.FILLER)
        if os.path.isfile(drive.path / name) and drive.holds(name)
    ]


def _check_place(drive: Drive, name: str) -> None:
    if not drive.holds(name):
        raise UserError(f"{drive.path / name} is behind a link, which a board cannot follow")
    if (drive.path / name).is_dir():
        raise UserError(f"{drive.path / name} is a folder where a file must go: move it away")
    for parent in PurePosixPath(name).parents:
        if (drive.path / parent).is_file():
            raise UserError(f"{drive.path / parent} is a file where a folder must go: move it away")


def _backup_name(drive: Drive, name: str) -> str:
    names = (f"{name}.bak{number if number > 1 else ''}" for number in count(1))
    return next(each for each in names if not drive.has(each))
