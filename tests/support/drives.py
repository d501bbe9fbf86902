"""Folders that stand in for a board's drive, and a small game to deploy on them."""

from sim.install import bytecode, manifest, volumes
from sim.install.names import DISPLAY_TEXT as LIBRARY
from sim.install.names import SAVES
from sim.install.volumes import Volume

OLD = {
    LIBRARY + "LICENSE": b"MIT",
    LIBRARY + "__init__.mpy": b"old base",
    LIBRARY + "label.mpy": b"old label",
    "lib/storehouse/__init__.mpy": b"",
    "lib/storehouse/app.mpy": b"old app",
    "lib/storehouse/gone/gone.mpy": b"gone",
    "lib/storehouse/same.mpy": b"same",
    "boot.py": b"from storehouse.hardware.startup import old",
    "code.py": b"from storehouse.main import old",
}
NEW = {name: data.replace(b"old", b"new") for name, data in OLD.items() if "gone" not in name}
EXTRAS = {LIBRARY + "bitmap_label.mpy": b"bitmaps", LIBRARY + "text_box.mpy": b"boxes"}
OWNERS = {
    "settings.toml": b"KEY=1",
    "main.py": b"main",
    "lib/neopixel.mpy": b"C\x06",
    "lib/storehouse/notes.txt": b"notes",
}


def as_source(files):
    return {name.replace(".mpy", ".py"): data for name, data in files.items()}


def library(ending, folder=LIBRARY):
    """An owner's adafruit_display_text."""
    sources = {"__init__": "class LabelBase: pass", "label": "class Label: pass"}
    files = {folder + module + ending: text.encode() for module, text in sources.items()}
    return {n: bytecode.compile(text, n) if ending == ".mpy" else text for n, text in files.items()}


def put(drive, files):
    for name, content in files.items():
        (drive / name).parent.mkdir(parents=True, exist_ok=True)
        (drive / name).write_bytes(content)


def plug_in(drive, board="pybadge", version="9.2.9", chip="samd51j19"):
    banner = f"Adafruit CircuitPython {version} on 2025-09-07; A Handheld with {chip}"
    put(drive, {"boot_out.txt": f"{banner}\r\nBoard ID:{board}\r\nUID:00\r\n".encode()})
    return drive


def contents(drive):
    files = (path for path in drive.rglob("*") if path.is_file())
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in files}


def everything(drive):
    """The folders too."""
    return contents(drive), set(drive.rglob("*"))


def visible(drive):
    hidden = ("boot_out.txt", manifest.PATH, SAVES)
    return {name: content for name, content in contents(drive).items() if name not in hidden}


def with_room(monkeypatch, free, cluster=512, total=477):
    monkeypatch.setattr(volumes, "measure", lambda path: Volume(cluster, total, free, True))
