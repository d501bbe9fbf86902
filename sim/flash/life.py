"""Turns erases an hour into years of life."""

from collections.abc import Iterable
from dataclasses import dataclass

from storehouse.hardware.boards import BOARDS, ESP32, RP2, SAMD51

from .host import call

_EXTERNAL = 100_000  # rated erases
_INTERNAL = 10_000
_CHIPS = {SAMD51: "SAMD51", RP2: "RP2040 and RP2350", ESP32: "ESP32"}


@dataclass
class Life:
    name: str
    slots: int
    size: int
    rated: int
    erases_an_hour: float

    @property
    def years(self) -> float:
        """At an hour a day."""
        return self.rated / self.erases_an_hour / 365


def measure(micropython: str, boards: Iterable[str] = BOARDS) -> list[Life]:
    counts = call(micropython, "flash.wear", "run", ids=list(boards))
    return [
        *(
            Life(name, slots, size, _INTERNAL if unit > 4096 else _EXTERNAL, erases)
            for name, unit, slots, size, erases in counts["boards"]
        ),
        *(
            Life(f"nvm, on a computer: {_CHIPS[chip]}", 0, 0, rated, erases)
            for chip, rated, erases in counts["nvm"]
        ),
    ]


def table(lives: list[Life]) -> str:
    lines = [
        "| board | slots | file | rated erases | erases an hour | years |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    for life in lives:
        ring = f"{life.slots} | {life.size / 1024:.1f} KB" if life.slots else "- | -"
        lines.append(
            f"| {life.name} | {ring} | {life.rated:,}"
            f" | {life.erases_an_hour:.1f} | {life.years:.1f} |"
        )
    return "\n".join(lines)
