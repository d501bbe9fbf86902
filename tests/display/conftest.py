import pytest

from painting import SCREENS


@pytest.fixture(params=SCREENS, ids=lambda size: f"{size[0]}x{size[1]}")
def sized(request, handheld):
    """A handheld with each size of screen in turn."""
    width, height = request.param
    return handheld(width=width, height=height)
