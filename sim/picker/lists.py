"""Writes a list that the handheld reads. Saves mark its lines by number, so none is replaced."""

import sys
from pathlib import Path


def extend_list(path: Path, picked: list[str]) -> int:
    """Add the lines that the list does not have yet. Returns the tool's exit status."""
    listed = path.read_text().splitlines() if path.exists() else []
    kept = listed + picked[len(listed) :]
    path.write_text("".join(f"{line}\n" for line in kept), newline="\n")
    print(f"Kept {len(listed)} {path.stem} and added {len(kept) - len(listed)}.")
    if kept != picked:
        print("Those that were kept are not the ones picked above.", file=sys.stderr)
        return 1
    return 0
