"""Compares the results of two programs."""

from typing import Any

from slm_code_interpreter.results import is_table


def is_same(first: Any, second: Any) -> bool:
    """Whatever their shapes and order, they hold the same cells."""
    return sorted(cells(first)) == sorted(cells(second))


def cells(value: Any) -> list[str]:
    if is_table(value):
        return cells(value["rows"])
    if isinstance(value, dict):
        return cells([*map(list, value.items())])
    if isinstance(value, list):
        return [cell for item in value for cell in cells(item)]
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return [f"{value:.6g}" if is_number else str(value).removesuffix("T00:00:00")]
