"""Write the pictures into the game's folder."""

from ..common.paths import GAME
from .pictures import pictures

if __name__ == "__main__":
    folder = GAME / "display" / "art"
    folder.mkdir(exist_ok=True)
    for name, data in pictures().items():
        (folder / name).write_bytes(data)
        print(f"{name}: {len(data)} B")
