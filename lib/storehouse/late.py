"""Code that is imported inside a function is needed seldom, and is not kept."""

import gc
import sys


def drop(kept: "list[str]") -> None:
    """Forget the game's modules but those named. Each is garbage once nothing uses it."""
    modules = sys.modules
    for name in list(modules):
        if name not in kept and name.startswith(("storehouse.", "adafruit_display_text")):
            package = name[: max(name.rfind("."), 0)]
            # A folder of ours holds no code, and finding it again would take time.
            if package and hasattr(modules[name], "__path__"):
                continue
            del modules[name]
            if package in modules:
                setattr(modules[package], name[len(package) + 1 :], None)  # PewPew has no delattr
    gc.collect()
