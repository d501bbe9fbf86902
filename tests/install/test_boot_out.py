"""After a deploy or an undeploy, boot_out.txt is what the firmware would write at a reset."""

import pytest

from drives import OLD, put
from sim.install import manifest

BOARD = (
    b"Adafruit CircuitPython 9.0.5 on 2024-05-22; A Handheld with rp2040\r\n"
    b"Board ID:pajenicko_picopad\r\nUID:E66\r\nMAC:00:00:00:00:00:00\r\n"
)
SILENT = b"boot.py output:\r\n"
PRINTED = SILENT + b"100% mine \xff\r\nboot.py says so\r\n"


@pytest.fixture
def boot_out(drive):
    put(drive, {"boot_out.txt": BOARD})
    return drive / "boot_out.txt"


@pytest.mark.parametrize("leave", [["undeploy"], ["deploy", "--beside"]], ids=str)
@pytest.mark.parametrize(
    ("script", "output"),
    [
        (None, b""),
        ("boot.py", SILENT),
        ("boot.py", PRINTED),
        ("Boot.py", PRINTED),
        ("boot.py", b""),  # it has not run yet
        ("boot.txt", PRINTED.replace(b".py", b".txt")),
    ],
)
def test_it_is_written_and_put_back(drive, boot_out, command, deploy, script, output, leave):
    put(drive, {"boot_out.txt": BOARD + output} | ({script: b"print()"} if script else {}))
    deploy(files=OLD)
    assert boot_out.read_bytes() == BOARD + SILENT
    deploy()
    assert "up to date" in deploy()
    assert boot_out.read_bytes() == BOARD + SILENT
    command(*leave)
    assert boot_out.read_bytes() == BOARD + output


def test_beside_the_owners_boot_py_it_is_left_alone(drive, boot_out, deploy, undeploy):
    put(drive, {"boot_out.txt": BOARD + PRINTED, "boot.py": b"print()"})
    deploy("--beside")
    assert boot_out.read_bytes() == BOARD + PRINTED
    undeploy()
    assert boot_out.read_bytes() == BOARD + PRINTED


def test_a_drive_without_the_game_is_left_alone(drive, boot_out, undeploy):
    put(drive, {"boot_out.txt": BOARD + PRINTED})
    assert "not on this drive" in undeploy()
    assert boot_out.read_bytes() == BOARD + PRINTED


def test_the_firmwares_language_is_kept(drive, boot_out, deploy):
    french = b"boot.py sortie :\r\n"
    put(drive, {"boot_out.txt": BOARD + french + b"bonjour\r\n", "boot.py": b"print()"})
    deploy()
    assert boot_out.read_bytes() == BOARD + french


def test_the_firmware_may_be_updated_in_between(drive, boot_out, deploy, undeploy):
    put(drive, {"boot_out.txt": BOARD + PRINTED, "boot.py": b"print()"})
    deploy()
    newer = BOARD.replace(b"9.0.5", b"10.2.1")
    put(drive, {"boot_out.txt": newer + SILENT})
    undeploy()
    assert boot_out.read_bytes() == newer + PRINTED


def test_with_no_record_the_owners_script_is_taken_to_be_silent(drive, boot_out, deploy, undeploy):
    put(drive, {"boot.txt": b"print()"})
    deploy()
    (drive / manifest.PATH).unlink()
    undeploy()
    assert boot_out.read_bytes() == BOARD + b"boot.txt output:\r\n"


def test_a_deploy_that_changes_nothing_else_mends_it(drive, boot_out, deploy):
    deploy()
    put(drive, {"boot_out.txt": BOARD})
    assert "Would update boot_out.txt" in deploy("--dry-run")
    assert boot_out.read_bytes() == BOARD
    deploy()
    assert boot_out.read_bytes() == BOARD + SILENT
