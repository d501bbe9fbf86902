import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest

from checkout import ROOT

# The root goes last, or its code.py would hide the standard library's `code` from pdb.
sys.path[:] = [folder for folder in sys.path if Path(folder or ".").resolve() != ROOT]
sys.path.append(str(ROOT))

# Importing sim also puts lib/ on the path. The fixture is taken from the checkout's `sim`,
# which the tests import, and not from the installed copy under its other name.
from sim.common.errors import UserError  # noqa: E402
from sim.testing.plugin import handheld  # noqa: E402, F401


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


def pytest_collection_finish():
    """Spare the collector from going through pytest and every test, again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def micropython():
    """The path of a MicroPython interpreter. CI must have one."""
    from sim.flash.host import find_micropython

    try:
        return find_micropython()
    except UserError as error:
        (pytest.fail if os.environ.get("REQUIRE_MICROPYTHON") else pytest.skip)(str(error))


@pytest.fixture
def handheld_class():
    from handhelds import Handheld

    return Handheld


@pytest.fixture
def storehouse(tmp_path):
    """Runs the command line in a process of its own, with a data folder of its own."""

    def run(*arguments, **options):
        env = {**os.environ, "XDG_DATA_HOME": str(tmp_path / "home"), **options.pop("env", {})}
        command = [sys.executable, "-m", "sim", *map(str, arguments)]
        return subprocess.run(
            command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=300, **options
        )

    return run
