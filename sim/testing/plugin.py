"""The pytest plugin, which installing the package registers."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from .handheld import Handheld


@pytest.fixture
def handheld_class() -> "type[Handheld]":
    """What `handheld` makes. Override this to give it a subclass."""
    from . import Handheld

    return Handheld


@pytest.fixture
def handheld(handheld_class: "type[Handheld]") -> "Iterator[Callable[..., Handheld]]":
    """Switches virtual handhelds on, and off again when the test ends."""
    with ExitStack() as made:

        def switch_on(*arguments: Any, **options: Any) -> "Handheld":
            __tracebackhide__ = True
            return made.enter_context(handheld_class(*arguments, **options))

        yield switch_on
