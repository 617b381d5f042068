"""Markdown that other people's text cannot break out of."""

import re
from typing import Any

from slm_code_interpreter.formats import format_table, numeric_columns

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


def table(cells: dict[str, Any], max_rows: int | None = None) -> str:
    def line(texts: list[Any]) -> str:
        return f"| {' | '.join(escaped(str(text)) for text in texts)} |"

    rules = ["---:" if is_numeric else "---" for is_numeric in numeric_columns(cells)]
    rows = map(line, format_table(cells)[:max_rows])
    return "\n".join([line(cells["columns"]), f"| {' | '.join(rules)} |", *rows])
