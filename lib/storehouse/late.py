"""Code that is imported inside a function is needed seldom, and is not kept."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

# Whether to collect after a drop. That keeps the gaps in a small heap wide, but takes 15 ms.
tight = True


def drop(kept: "Container[str]", folders: bool = False) -> None:
    """Forget the game's modules but those named. Each is garbage once nothing uses it.

    A folder then holds None for the module, so `from folder import module` is for those that
    stay, or that go only with their `folders`.
    """
    modules = sys.modules
    for name in [name for name in modules if name not in kept and name.startswith("storehouse.")]:
        # A folder holds no code, and finding it again would take time.
        if folders or not hasattr(modules[name], "__path__"):
            del modules[name]
            package, module = name.rsplit(".", 1)
            if package in modules:
                setattr(modules[package], module, None)  # PewPew has no delattr
    if tight:
        gc.collect()
