import dataclasses

import pytest

from sim.common import paths
from sim.virtual.device import Device
from sim.virtual.drive import Drive
from sim.virtual.models import MODELS

_REST = "\nimport time\nwhile True: time.sleep(0.01)"


@pytest.fixture
def bare(tmp_path, monkeypatch):
    """Switches on a board that runs `code` in place of the game, and then rests."""
    made = []
    monkeypatch.setattr(paths, "TOP", tmp_path)

    def switch_on(code, board="pybadge", boot="", folder=None, rest=True, **changes):
        (tmp_path / "boot.py").write_text(boot)
        (tmp_path / "code.py").write_text(code + _REST * rest)
        model = dataclasses.replace(MODELS[board], **changes)
        made.append(Device(model, Drive(model, folder)))
        return made[-1].__enter__()

    yield switch_on
    for device in made:
        device.__exit__()
