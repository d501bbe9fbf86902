"""Figures beside their budgets, as the Markdown tables in docs/figures.md."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    value: float
    budget: float | None = None
    what: str = ""  # the case that gave it

    @property
    def over(self) -> bool:
        return self.budget is not None and self.value > self.budget

    def __str__(self) -> str:
        text = f"{self.value:,.0f}" if self.value >= 20 else f"{self.value:.3g}"
        text = f"**{text} OVER**" if self.over else text
        return text if self.budget is None else f"{text} ({self.budget:,})"


Row = tuple[str, Sequence[Figure]]


def print_table(heading: str, columns: Sequence[str], rows: Iterable[Row]) -> list[str]:
    """Returns a line for each figure that is over its budget."""
    print(f"| {heading} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    over = []
    for name, figures in rows:
        print(f"| {name} | {' | '.join(map(str, figures))} |")
        for column, figure in zip(columns, figures, strict=True):
            if figure.over:
                over.append(f"Over budget: {name}, {column}. {figure.what}".strip())
    print(flush=True)
    return over
