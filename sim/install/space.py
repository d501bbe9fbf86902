"""Counts the room that a plan takes on a FAT drive, in whole clusters."""

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath

from . import manifest
from .drive import Drive
from .plan import Plan
from .volumes import Volume

_ENTRY = 32
_LETTERS_IN_ENTRY = 13


def needed(drive: Drive, volume: Volume, plan: Plan) -> int:
    """How many more clusters are in use at the fullest moment."""
    used = _folder_growth(drive, volume, plan)
    used -= sum(_held(drive, volume, name) for name in plan.removals)
    used += volume.clusters(len(plan.saves))
    most = used
    for name, content in plan.writes.items():
        used += volume.clusters(len(content))
        if name == manifest.PATH:  # the old one stays until the new one is whole
            most = max(most, used)
        if drive.spelt(name) not in plan.backups:
            used -= _held(drive, volume, name)
        most = max(most, used)
    return most


def _held(drive: Drive, volume: Volume, name: str) -> int:
    path = drive.at(name)
    return volume.clusters(path.stat().st_size) if path.is_file() else 0


def _folder_growth(drive: Drive, volume: Volume, plan: Plan) -> int:
    """A folder never shrinks, but new names take the places of those that have been removed."""
    added = defaultdict(set)
    for name in (*plan.writes, *plan.backups.values()):
        path = PurePosixPath(drive.spelt(name))
        for each in (path, *path.parents):
            if len(each.parts) > 1:  # the root has room set aside
                added[each.parent].add(each.name)
    growth = 0
    for folder, names in added.items():
        held = 0
        if (drive.path / folder).is_dir():
            present = os.listdir(drive.path / folder)
            names.update(name for name in present if f"{folder}/{name}" not in plan.removals)
            held = volume.clusters(_folder_size(present))
        growth += max(volume.clusters(_folder_size(names)) - held, 0)
    return growth


def _folder_size(names: Iterable[str]) -> int:
    """Beside "." and "..", each name has an entry. Linux gives even short ones a long form."""
    return _ENTRY * (2 + sum(1 - (-len(name) // _LETTERS_IN_ENTRY) for name in names))
