"""When the game's own files will not load, the screen says so."""

import pytest

from drives import put
from sim import wirings
from sim.common import paths
from sim.install import payload
from sim.install.names import LAUNCHER, WIRING
from sim.virtual import interpreter

UNREADABLE = b"raise ValueError('incompatible .mpy file')"
MAIN = "/lib/storehouse/main.py"
DAMAGE = {
    "another version": lambda files: {
        name: UNREADABLE if name.endswith(".py") and "/restart/" not in name else data
        for name, data in files.items()
    },
    "no main": lambda files: {name: data for name, data in files.items() if name != MAIN},
    "an empty main": lambda files: files | {MAIN: b""},
    "the crash screen too": lambda files: (
        files | {f"/lib/storehouse/{name}.py": UNREADABLE for name in ("app", "crash_screen")}
    ),
}


@pytest.mark.parametrize("board", ["pewpew_m4", "raspberry_pi_pico"])
@pytest.mark.parametrize("beside", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_the_console_is_shown_and_says_what_to_do(
    handheld, monkeypatch, tmp_path, board, beside, damage
):
    damaged = DAMAGE[damage](interpreter.library())
    monkeypatch.setattr(interpreter, "library", lambda: damaged)
    files = {LAUNCHER: payload.LAUNCHER_SOURCE}
    if board == "raspberry_pi_pico":
        files[WIRING] = wirings.read(wirings.NAMES[0])
    if beside:
        put(tmp_path, {"boot.py": b"", "code.py": b"import play_storehouse"})
        monkeypatch.setattr(paths, "TOP", tmp_path)
    device = handheld(board, files=files, allow_crash=True)
    error, advice = device.console  # and nothing from boot.py, which would go in boot_out.txt
    assert "Error(" in error and "Install it again" in advice
    assert max(map(len, advice.splitlines())) <= 128 // 6
    assert device.display.root_group is device.terminal and device.display.auto_refresh
    assert device.running and device.light
