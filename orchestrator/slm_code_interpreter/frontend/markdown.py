"""Markdown that other people's text cannot break out of."""

import re
from typing import Any

# Marks that begin something anywhere in a line; those that do at its start; and bare addresses.
MARKUP = re.compile(
    r"[\\`*\[\]<>|~$&]|(?<![^\W_])_|_(?![^\W_])|\A[#=]|\A[-+](?!\w)|:(?=//)|(?<=www)\."
)


def fenced(text: str, language: str = "") -> str:
    fence = max(["```", *(f"{run}`" for run in re.findall("`{3,}", text))], key=len)
    return f"{fence}{language}\n{text}\n{fence}"


def escaped(text: str) -> str:
    """As one line that shows as it is written."""
    return MARKUP.sub(lambda mark: f"\\{mark[0]}", " ".join(text.split()))


def table(columns: list[Any], rows: list[list[Any]]) -> str:
    def line(cells: list[Any]) -> str:
        return f"| {' | '.join(map(cell, cells))} |"

    first = rows[0] if rows else columns
    rules = ["---:" if isinstance(value, int | float) else "---" for value in first]
    return "\n".join([line(columns), f"| {' | '.join(rules)} |", *map(line, rows)])


def cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.2f}".removesuffix(".00") if abs(value) >= 1000 else f"{value:.6g}"
    return "" if value is None else escaped(str(value))
