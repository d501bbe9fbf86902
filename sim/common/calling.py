"""Names a command or an option as the user would type it: to `storehouse`, or to `make`."""

import os

# The Makefile sets this to the path of the `storehouse` program, which is not on the user's PATH.
MADE_WITH = "STOREHOUSE_FROM_MAKE"

TARGETS = ("play", "deploy", "undeploy", "bundle", "backup", "restore")
_VARIABLES = {
    "--beside": "BESIDE=1",
    "--no-beside": "BESIDE=0",
    "--board": "BOARD",
    "--drive": "DRIVE",
    "--dry-run": "DRY_RUN=1",
    "--saves": "SAVES=1",
    "--source": "SOURCE=1",
    "--wiring": "WIRING",
}


def command(name: str) -> str:
    """`storehouse restore` or `make restore`. One with no target is named by its program."""
    program = os.environ.get(MADE_WITH)
    if program and name in TARGETS:
        return f"make {name}"
    return f"{program or 'storehouse'} {name}"


def option(flag: str, value: str = "") -> str:
    """`--drive PATH` or `DRIVE=PATH`, and `--saves` or `SAVES=1`."""
    if os.environ.get(MADE_WITH) and flag in _VARIABLES:
        return f"{_VARIABLES[flag]}={value}" if value else _VARIABLES[flag]
    return f"{flag} {value}" if value else flag
