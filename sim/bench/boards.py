"""The handhelds that the benchmark and the masher use."""

from dataclasses import replace

from ..virtual.models import MODELS

# The Cardputer reads its keys in another way on CircuitPython 10.
_CARDPUTER_10 = replace(MODELS["m5stack_cardputer"], version=(10, 2, 1))
# No board has these screens, but a self-built handheld may. Picopad's other parts serve.
_SELF_BUILT = [
    replace(MODELS["pajenicko_picopad"], width=width, height=height)
    for width, height in ((320, 170), (480, 320))
]
_ALL = [*(model for model in MODELS.values() if model.has_display), _CARDPUTER_10, *_SELF_BUILT]

EVERY_BOARD = {
    f"{model.id}-{model.width}x{model.height}-{model.version[0]}": model for model in _ALL
}

# One for each size of screen. A board that is added with a new size joins by itself.
_PREFERRED = [MODELS["pybadge"], MODELS["pajenicko_picopad"], _CARDPUTER_10]
BY_SIZE = {
    f"{model.width}x{model.height}": model
    for model in sorted(_ALL + _PREFERRED, key=lambda model: (model.width, model.height))
}
