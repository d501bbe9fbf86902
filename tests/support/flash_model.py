"""Runs a test on the model of the flash, as a board with CircuitPython 10 and as one with 11.

pytest collects the test on CPython. It then runs on MicroPython, which imports the same file.
"""

import sys

ON_MICROPYTHON = sys.implementation.name == "micropython"


def on_micropython(test):
    if ON_MICROPYTHON:
        return test
    from pathlib import Path

    import pytest

    from sim.flash.host import call

    file = Path(test.__code__.co_filename)

    @pytest.mark.parametrize("version", [10, 11])
    def run(micropython, version):
        arguments = {"file": file.stem, "test": test.__name__, "version": version}
        call(micropython, "support.flash_model", "run_test", file.parents[1], **arguments)

    return run


def run_test(file, test, version):
    from flash.usb import Usb

    Usb.version = version
    tests = sys.path[-1]
    sys.path.extend([tests + "/support", tests + "/saves"])
    getattr(__import__(file), test)()
