"""Does a list of steps on a FAT drive in memory, with the library that CircuitPython uses."""

import json
import sys

import vfs

SECTOR = 512
MARK = b"part%08d"


class Flash:
    def __init__(self, size):
        self.data = bytearray(size)

    def readblocks(self, block, buffer):
        buffer[:] = self.data[block * SECTOR : block * SECTOR + len(buffer)]

    def writeblocks(self, block, buffer):
        self.data[block * SECTOR : block * SECTOR + len(buffer)] = buffer

    def ioctl(self, request, argument):
        return {4: len(self.data) // SECTOR, 5: SECTOR}.get(request, 0)


def pieces(flash):
    """How many runs of sectors the marked file is in."""
    heads = [bytes(flash.data[at : at + 12]) for at in range(0, len(flash.data), SECTOR)]
    places = sorted((int(head[4:]), at) for at, head in enumerate(heads) if head[:4] == MARK[:4])
    return 1 + sum(places[n][1] != places[n - 1][1] + 1 for n in range(1, len(places)))


def main(size, steps):
    flash = Flash(size)
    vfs.VfsFat.mkfs(flash)
    fat = vfs.VfsFat(flash)
    for step, *what in steps:
        if step in ("write", "write marked"):
            with fat.open(what[0], "wb") as file:
                for at in range(0, what[1], SECTOR):
                    head = MARK % at if step == "write marked" else b""
                    part = (head + bytes(SECTOR))[: min(SECTOR, what[1] - at)]
                    assert file.write(part) == len(part), what[0] + " does not fit"
        elif step == "plug in":  # the search for a free cluster starts from the beginning again
            fat = vfs.VfsFat(flash)
        elif step == "measure":
            print(*fat.statvfs("/")[1:4])
        elif step == "count pieces":
            print(pieces(flash))
        else:
            getattr(fat, step)(*what)


main(*json.load(sys.stdin))
