"""Deploying to a handheld that storehouse_board.py describes."""

import pytest

from drives import NEW, plug_in, put, visible
from sim import wirings
from sim.install import bytecode
from sim.install.names import WIRING

ONE, OTHER, *_ = wirings.NAMES


@pytest.fixture(autouse=True)
def a_pico(drive):
    plug_in(drive, "raspberry_pi_pico", chip="rp2040")


@pytest.mark.parametrize("name", wirings.NAMES)
def test_a_ready_made_file_is_installed_kept_and_removed(drive, deploy, undeploy, name):
    out = deploy("--wiring", name)
    assert "Installed" in out and "Warning" not in out
    assert "up to date" in deploy()
    assert visible(drive) == NEW | {WIRING: wirings.read(name)}
    undeploy()
    assert visible(drive) == {}


def test_one_ready_made_file_replaces_another(drive, deploy):
    deploy("--wiring", ONE)
    deploy("--wiring", OTHER)
    assert visible(drive) == NEW | {WIRING: wirings.read(OTHER)}


@pytest.mark.parametrize("spelling", [WIRING, WIRING.title()])
@pytest.mark.parametrize("content", [b"", b"import board", wirings.read(OTHER)], ids=len)
def test_the_owners_file_is_never_overwritten(drive, deploy, undeploy, spelling, content):
    put(drive, {spelling: content})
    assert f"your own {spelling} is kept" in deploy("--wiring", ONE)
    deploy("--wiring", OTHER)
    undeploy()
    assert visible(drive) == {spelling: content}


@pytest.mark.parametrize(
    "edit", [lambda text: text + b"# mine\n", lambda text: text.replace(b"GP2", b"GP1")]
)
def test_an_edit_makes_it_the_owners(drive, deploy, undeploy, edit):
    deploy("--wiring", ONE)
    edited = {WIRING: edit(wirings.read(ONE))}
    put(drive, edited)
    assert "is kept" in deploy("--wiring", ONE)
    undeploy()
    assert visible(drive) == edited


def test_an_unknown_name_is_told_the_known_ones(refused):
    assert ONE in refused("--wiring", "nonsense")


def test_a_handheld_with_its_own_screen_is_warned(drive, deploy):
    plug_in(drive, "hack_club_sprig")
    assert "Sprig has its own screen" in deploy("--wiring", ONE)


@pytest.mark.parametrize(
    "source",
    [
        b"import board, adafruit_st7789 as driver",
        b"from adafruit_st7789 import ST7789",
        b"def screen():\n import adafruit_st7789.part",
        b"try:\n import adafruit_st7789\nexcept ValueError:\n pass",
        b"import my_screen",
    ],
)
def test_a_missing_import_is_named_with_how_to_get_it(drive, deploy, source):
    put(drive, {WIRING: source, "my_screen.py": b"import my_screen, adafruit_st7789"})
    for out in (deploy("--dry-run"), deploy(), deploy()):
        assert out.count("Warning") == 1
        assert "imports adafruit_st7789, which is not on the drive" in out
        assert "circup install adafruit_st7789" in out


@pytest.mark.parametrize("name", ["driver.py", "lib/driver.mpy", "LIB/Driver/__init__.mpy"])
def test_an_import_that_will_be_found_or_is_optional_gets_no_warning(drive, deploy, name):
    source = (
        b"import board, busio, driver, fourwire, storehouse, time\n"
        b"from adafruit_display_text import label\n"
        b"try:\n import typing\nexcept ImportError:\n pass\n"
    )
    put(drive, {WIRING: source, name: bytecode.HEADER * name.endswith(".mpy")})
    assert "Warning" not in deploy()
