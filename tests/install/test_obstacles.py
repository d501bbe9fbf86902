"""Deploy names beforehand whatever it can know will stop the game."""

import sys
import zipfile

import pytest

from drives import NEW, as_source, plug_in, put, visible
from sim import wirings
from sim.common import calling
from sim.install import bytecode
from sim.install.names import STARTERS, WIRING
from sim.virtual.models import MODELS

READY_MADE = wirings.NAMES[0]
PICO = "raspberry_pi_pico"
MINE = {"code.py": b"mine"}


@pytest.fixture(autouse=True)
def a_pico_with_10(drive):
    plug_in(drive, PICO, "10.2.1", "rp2040")


@pytest.mark.parametrize(
    ("content", "flaw"),
    [
        (b"C\x05\x02\x1f", "an older CircuitPython"),
        (b"C\x07\x00\x1f", "a newer CircuitPython"),
        (b"M\x06\x00\x1f", "MicroPython"),
        (b"", "is damaged"),
    ],
)
@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("import driver", "lib/driver.mpy"),
        ("import driver", "Driver/__init__.mpy"),
        ("from driver import part", "lib/driver/part.mpy"),
        ("import driver.part as screen", "lib/driver/part.mpy"),
        ("import helper", "lib/driver.mpy"),
    ],
)
def test_a_driver_that_the_board_cannot_read(drive, refused, line, file, content, flaw):
    put(drive, {WIRING: line.encode(), "helper.py": b"import driver", file: content})
    out = refused()
    assert file in out and flaw in out and "circup update driver" in out


def test_a_driver_that_is_readable_hidden_or_unused_is_let_be(drive, deploy):
    old, newer = b"C\x05\x02\x1f", b"C\x07\x00\x1f"
    plug_in(drive, PICO, "11.0.0", "rp2040")
    put(drive, {WIRING: b"import a, b", "a.py": b"", "a.mpy": old, "b.mpy": newer, "c.mpy": old})
    assert "Installed" in deploy()


def test_a_driver_with_a_syntax_error(drive, refused):
    put(drive, {WIRING: b"import driver", "lib/driver.py": b"\n<!DOCTYPE html>"})
    assert "driver.py, line 2" in refused()


@pytest.mark.parametrize(
    ("source", "replacement"),
    [
        (b"import displayio\nbus = displayio.FourWire(1)", "fourwire.FourWire"),
        (b"import displayio as d\nclass Screen(d.Display): pass", "busdisplay.BusDisplay"),
        (b"\nfrom displayio import Group, I2CDisplay", "i2cdisplaybus.I2CDisplayBus"),
    ],
)
@pytest.mark.parametrize("file", [WIRING, "lib/driver.py"])
def test_a_name_that_10_removed(drive, deploy, refused, file, source, replacement):
    put(drive, {WIRING: b"import driver"} | {file: source})
    out = refused()
    assert f"{file}, line 2" in out and f"use {replacement}" in out
    plug_in(drive, PICO, "9.2.9", "rp2040")
    assert "Warning" not in deploy()


@pytest.mark.parametrize(
    "source",
    [
        b"try:\n from fourwire import FourWire\nexcept ImportError:\n"
        b" from displayio import FourWire",
        b"import displayio\ntry:\n displayio.FourWire\nexcept AttributeError:\n pass",
        b"import displayio\ndef start(bus: displayio.FourWire): pass  # displayio.Display",
    ],
)
def test_an_old_name_that_does_no_harm(drive, deploy, source):
    put(drive, {WIRING: source})
    assert "Warning" not in deploy()


def test_the_method_that_9_removed(drive, refused):
    put(drive, {WIRING: b"display.show(splash)"})
    assert "write display.root_group = x" in refused()


def test_what_may_never_run_is_only_a_warning(drive, deploy):
    driver = bytecode.compile(b"import displayio\nclass Screen(displayio.Display): pass", "driver")
    source = b"import displayio, driver\ndef start():\n displayio.FourWire(1)"
    put(drive, {WIRING: source, "lib/driver.mpy": driver})
    out = deploy()
    assert "use fourwire.FourWire" in out and "driver.mpy seems to use displayio.Display" in out
    assert "Copied" in out and "Installed" not in out


@pytest.mark.parametrize("board", [PICO, "pybadge"])
@pytest.mark.parametrize(
    "name", [WIRING + ".txt", "Storehouse-Board.py", "storehouse_board (1).py", "lib/" + WIRING]
)
def test_a_misnamed_wiring(drive, deploy, board, name):
    plug_in(drive, board)
    put(drive, {name: b""})
    assert f"{name}: rename it to {WIRING}" in deploy()


def test_a_misnamed_driver(drive, deploy):
    put(drive, {WIRING: b"import driver", "lib/driver.py.txt": b""})
    assert "rename lib/driver.py.txt to driver.py" in deploy()


@pytest.mark.parametrize(
    ("board", "chip"),
    [
        ("adafruit_feather_esp32s3_4mbflash_2mbpsram", "ESP32S3"),
        ("adafruit_feather_rp2040", "rp2040"),
        ("pimoroni_tiny2040", "rp2040"),
        ("pybadge", "samd51j19"),
    ],
)
def test_a_board_without_the_wirings_pins(drive, refused, board, chip):
    plug_in(drive, board, chip=chip)
    assert "a Pico's pins, and A Handheld has no pin called GP10" in refused("--wiring", READY_MADE)
    put(drive, {WIRING: b"import board\nboard.GP10"})
    assert "line 2: A Handheld has no pin called GP10" in refused()


@pytest.mark.parametrize(
    ("board", "chip"),
    [("weact_studio_pico", "rp2040"), ("bpi_picow_s3", "ESP32S3"), ("next_years", "rp2350a")],
)
def test_a_board_of_the_picos_shape_installs(drive, deploy, board, chip):
    plug_in(drive, board, chip=chip)
    assert "Installed" in deploy("--wiring", READY_MADE)


@pytest.mark.parametrize("chip", ["samd21g18", "samd21e18", "STM32F401xE", "nRF52833"])
def test_a_chip_with_too_little_memory(drive, refused, chip):
    plug_in(drive, "small", chip=chip)
    assert f"{chip}, has too little memory" in refused()


@pytest.mark.parametrize("board", ["m5stack_cardputer", "pajenicko_picopad", "deshipu_ugame_s3"])
def test_wifi_on_a_board_with_little_heap(drive, deploy, board):
    plug_in(drive, board, "10.2.1")
    put(drive, {"settings.toml": b'CIRCUITPY_WIFI_SSID = "home"\r\n'})
    assert ("too little memory to play: put a #" in deploy()) == (board != "deshipu_ugame_s3")
    put(drive, {"settings.toml": b'#CIRCUITPY_WIFI_SSID = "home"\nCIRCUITPY_WIFI_SSID=""'})
    assert "Warning" not in deploy()


@pytest.mark.parametrize("board", ["heiafr_picomo_v2", "heiafr_picomo_v3"])
def test_picomos_broken_firmware(drive, deploy, refused, board):
    for version in ("10.1.0", "10.1.4", "10.2.0"):
        plug_in(drive, board, version)
        assert "update it to a version after 10.2.0" in refused()
    for version in ("10.0.3", "10.2.1"):
        plug_in(drive, board, version)
        assert "Would copy" in deploy("--dry-run")


def test_with_no_wiring_the_owners_program_stays_until_there_is_one(drive, deploy, undeploy):
    put(drive, MINE)
    for out in (deploy(), deploy()):
        assert f"needs a {WIRING}" in out and "your own program stays in charge" in out
    assert visible(drive) == {n: data for n, data in NEW.items() if n not in STARTERS} | MINE
    assert "Kept your code.py" in deploy("--wiring", READY_MADE)
    undeploy()
    assert visible(drive) == MINE


def test_advice_is_for_make_when_make_ran_it(drive, deploy, undeploy, monkeypatch):
    monkeypatch.setenv(calling.MADE_WITH, "storehouse")
    put(drive, {"main.py": b""})
    out = deploy() + deploy("--wiring", READY_MADE) + undeploy()
    assert "WIRING=NAME" in out and "BESIDE=1" in out and "SAVES=1" in out and " --" not in out


@pytest.mark.parametrize("board", ["pajenicko_picopad", "pewpew_m4", "seeeduino_wio_terminal"])
def test_source_is_refused_where_it_cannot_run(drive, refused, command, board):
    plug_in(drive, board, chip=MODELS[board].chip)
    assert "leave out --source" in refused("--source")
    assert "leave out --source" in command("bundle", "--board", board, "--source", status=2)


def test_a_zip_with_a_wiring(drive, command, undeploy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command("bundle", "--wiring", READY_MADE)
    [path] = tmp_path.glob(f"dist/*-{READY_MADE}.zip")
    with zipfile.ZipFile(path) as archive:
        archive.extractall(drive)
    assert (drive / WIRING).read_bytes() == wirings.read(READY_MADE)
    undeploy()
    assert visible(drive) == {}
    assert "only one" in command("bundle", "--wiring", READY_MADE, "--board", "pybadge", status=2)


def test_with_no_compiler_all_but_bytecode_works(drive, command, refused, monkeypatch):
    command("deploy", "--wiring", READY_MADE, files=None)
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    bytecode.compile.cache_clear()
    assert "install an x64 Python" in refused(files=None)
    command("undeploy", files=None)
    assert visible(drive) == {}
    put(drive, {WIRING: b"\n("})
    assert f"{WIRING}, line 2" in refused("--source")
    put(drive, {WIRING: b""})
    command("deploy", "--source")
    assert visible(drive) == as_source(NEW) | {WIRING: b""}
