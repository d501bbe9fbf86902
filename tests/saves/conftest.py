import functools

import pytest

from handhelds import Handheld


@pytest.fixture(params=[(10, 2, 1), (11, 0, 0)], ids=["10", "11"])
def handheld_class(request):
    """Every test of saving runs on both, because 11 remounts the drive by another rule."""
    return functools.partial(Handheld, version=request.param)
