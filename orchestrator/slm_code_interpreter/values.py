"""Compares the results of two programs."""

import math
import sys
from typing import Any

from slm_code_interpreter.results import is_table


def is_same(first: Any, second: Any) -> bool:
    """Whatever their shapes, order, case and rounding, they hold the same cells."""
    ours, theirs = cells(first), cells(second)
    if len(ours) != len(theirs) or texts(ours) != texts(theirs):
        return False
    return all(map(is_close, numbers(ours), numbers(theirs)))


def cells(value: Any) -> list[Any]:
    if is_table(value):
        return cells(value["rows"])
    if isinstance(value, dict):
        return cells([*map(list, value.items())])
    return [cell for item in value for cell in cells(item)] if isinstance(value, list) else [value]


def texts(found: list[Any]) -> list[str]:
    others = (str(cell) for cell in found if type(cell) not in (int, float))
    return sorted(text.removesuffix("T00:00:00").casefold() for text in others)


def numbers(found: list[Any]) -> list[float]:
    return sorted(cell for cell in found if type(cell) in (int, float))


def is_close(first: float, second: float) -> bool:
    is_huge = max(abs(first), abs(second)) > sys.float_info.max  # No float can hold it.
    if is_huge or (isinstance(first, int) and isinstance(second, int)):
        return first == second
    pairs = ((first, second), (second, first))
    is_rounded = any(round(long, n) == short for long, short in pairs for n in range(1, 7))
    return is_rounded or math.isclose(first, second, rel_tol=1e-6)
