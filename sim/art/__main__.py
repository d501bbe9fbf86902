"""Write the pictures into the game's folder, and remove any that are no longer drawn."""

from .pictures import FOLDER, pictures

if __name__ == "__main__":
    files = pictures()
    FOLDER.mkdir(exist_ok=True)
    for path in FOLDER.glob("*.raw"):
        if path.name not in files:
            path.unlink()
    for name, data in files.items():
        (FOLDER / name).write_bytes(data)
        print(f"{name}: {len(data)} B")
