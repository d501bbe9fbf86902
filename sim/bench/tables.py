"""Figures beside their budgets, as Markdown tables."""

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


def print_table(heading: str, columns: dict[str, dict[str, Figure]]) -> list[str]:
    """Every column has the same rows. Returns a line for each figure that is over its budget."""
    print(f"| {heading} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for row in next(iter(columns.values())):
        print(f"| {row} | {' | '.join(str(figures[row]) for figures in columns.values())} |")
    print(flush=True)
    return [
        f"Over budget: {row}, {column}. {figure.what}".strip()
        for column, figures in columns.items()
        for row, figure in figures.items()
        if figure.over
    ]
