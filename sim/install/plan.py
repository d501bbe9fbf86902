"""Every change that is to be made to a drive, worked out before any is."""

from dataclasses import dataclass, field


@dataclass
class Plan:
    """The changes are made in the order of these fields, but for the start-up files."""

    saves: bytes = b""  # a new save file
    removals: list[str] = field(default_factory=list)
    writes: dict[str, bytes] = field(default_factory=dict)  # the manifest first, code.py last
    backups: dict[str, str] = field(default_factory=dict)  # each file in the way: its new name
    restores: dict[str, str] = field(default_factory=dict)  # each name given back: its backup
    last_removals: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # for the owner, whether or not anything changes

    def is_empty(self) -> bool:
        changes = (self.removals, self.writes, self.backups, self.restores, self.last_removals)
        return not (self.saves or any(changes))

    def describe(self) -> list[str]:
        """For a dry run."""
        return [
            *(["Would make the save file"] if self.saves else []),
            *(f"Would remove {name}" for name in (*self.removals, *self.last_removals)),
            *(f"Would keep your {name} as {backup}" for name, backup in self.backups.items()),
            *(f"Would rename {backup} back to {name}" for name, backup in self.restores.items()),
            *(f"Would copy {name}" for name in self.writes),
            "Dry run: nothing was written.",
        ]

    def renames(self) -> list[str]:
        """For when it has been carried out."""
        return [
            *(f"Kept your {name} as {backup}" for name, backup in self.backups.items()),
            *(f"Renamed {backup} back to {name}" for name, backup in self.restores.items()),
        ]
