"""Every change that is to be made to a drive, worked out before any is."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Obstacle(NamedTuple):
    """Something that keeps the game from starting. `text` says what, and what to do."""

    text: str
    is_certain: bool = True


@dataclass
class Plan:
    """`writer` decides the order of the changes."""

    saves: bytes = b""  # a new save file
    removals: list[str] = field(default_factory=list)
    writes: dict[str, bytes] = field(default_factory=dict)  # the manifest first, code.py last
    backups: dict[str, str] = field(default_factory=dict)  # each file in the way: its new name
    restores: dict[str, str] = field(default_factory=dict)  # each name given back: its backup
    boot_out: bytes = b""  # a new boot_out.txt
    last_removals: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # for the owner, whether or not anything changes
    warnings: list[str] = field(default_factory=list)  # why the game may not start afterwards

    def is_empty(self) -> bool:
        changes = (self.removals, self.writes, self.backups, self.restores, self.last_removals)
        return not (self.saves or self.boot_out or any(changes))

    def restored(self, name: str) -> str | None:
        """The backup that is to be given this name, in any case of letters."""
        return {each.lower(): old for each, old in self.restores.items()}.get(name.lower())

    def describe(self) -> list[str]:
        """For a dry run."""
        return [
            *(["Would make the save file"] if self.saves else []),
            *(f"Would remove {name}" for name in (*self.removals, *self.last_removals)),
            *(f"Would keep your {name} as {backup}" for name, backup in self.backups.items()),
            *(f"Would rename {backup} back to {name}" for name, backup in self.restores.items()),
            *(f"Would copy {name}" for name in self.writes),
            *(["Would update boot_out.txt"] if self.boot_out else []),
            "Dry run: nothing was written.",
        ]

    def renames(self) -> list[str]:
        """For when it has been carried out."""
        return [
            *(f"Kept your {name} as {backup}" for name, backup in self.backups.items()),
            *(f"Renamed {backup} back to {name}" for name, backup in self.restores.items()),
        ]
