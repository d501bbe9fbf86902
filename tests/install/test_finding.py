"""Finding the drive, and asking the system about it."""

import pytest

from drives import NEW, plug_in, visible
from sim.install import volumes
from sim.install.volumes import Volume


@pytest.mark.parametrize("name", ["CIRCUITPY", "CIRCUITPY1", "CIRCUITPY 1"])
def test_a_drive_is_found_by_its_label(tmp_path, name):
    drive = plug_in(tmp_path / "media" / name)
    plug_in(drive.with_name("BACKUP"))
    plug_in(tmp_path / "not mounted" / name)
    assert volumes.labelled() == [drive]


def test_no_drive(refused, tmp_path):
    (tmp_path / "media/CIRCUITPY").mkdir(parents=True)  # a board that has been unplugged
    assert "no CIRCUITPY drive" in refused()


def test_several_drives(drive, refused, deploy):
    other = plug_in(drive.with_name("CIRCUITPY1"))
    assert f"{drive}, {other}" in refused()
    deploy("--drive", other)
    assert (visible(drive), visible(other)) == ({}, NEW)


class Windows:
    """kernel32, with a hard disk and a board that has locked its drive."""

    drives = {"C:\\": ("System", 0x6), "E:\\": ("CIRCUITPY", 0x80006)}

    def GetVolumeInformationW(self, root, label, size, serial, longest, flags, system, size2):
        if root in self.drives:
            label.value, flags[0] = self.drives[root]
        return root in self.drives

    def GetDiskFreeSpaceW(self, root, sectors, sector_size, free, total):
        sectors[0], sector_size[0], free[0], total[0] = 2, 512, 100, 2000
        return root in self.drives


def test_windows_drives_are_named_and_measured():
    labels = [volumes.label_on_windows(Windows(), root)[0] for root in ("C:\\", "E:\\", "F:\\")]
    assert labels == ["System", volumes.LABEL, ""]
    assert volumes.measure_on_windows(Windows(), "C:\\") == Volume(1024, 2000, 100, True)
    assert not volumes.measure_on_windows(Windows(), "E:\\").writable
    with pytest.raises(OSError, match="F:"):
        volumes.measure_on_windows(Windows(), "F:\\")
