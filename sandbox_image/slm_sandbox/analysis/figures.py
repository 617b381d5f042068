"""Rounds and words figures for a reader."""

import math
from collections.abc import Iterable

import pandas as pd

_SMALLEST_P = 1e-300


def rounded(number: float, decimals: int = 2) -> float:
    """A number with few decimals, but at least four significant digits.

    Args:
        number: Any number.
        decimals: How many a large number keeps.
    """
    if number == 0 or not math.isfinite(number):
        return float(number) + 0.0  # The sum turns -0.0 into 0.0.
    return round(float(number), max(decimals, 3 - math.floor(math.log10(abs(number)))))


def figures(numbers: Iterable[float], decimals: int = 2) -> list[float]:
    """A column of rounded numbers, which are integers if all are whole.

    Args:
        numbers: The column.
        decimals: How many a large number keeps.
    """
    column = [rounded(number, decimals) for number in numbers]
    # With decimals, pandas would show a column this large in scientific notation.
    large = any(abs(number) >= 1e8 for number in column)
    whole = all(n.is_integer() or (large and 1000 <= abs(n) < math.inf) for n in column)
    return [round(number) for number in column] if whole else column


def p_value(p: float) -> float:
    """A p-value with three significant digits, which is never zero.

    Args:
        p: The exact value.
    """
    return max(float(f"{p:.3g}"), _SMALLEST_P) if math.isfinite(p) else math.nan


def shown(value: object) -> str:
    """A cell as short text.

    Args:
        value: A cell of any type.
    """
    if isinstance(value, float):
        return f"{rounded(value):.15g}"
    text = str(value).removesuffix(" 00:00:00") if isinstance(value, pd.Timestamp) else str(value)
    return text if len(text) <= 40 else text[:39] + "…"


def counted(count: int, noun: str) -> str:
    """A count with its noun, such as "1 row" or "2 rows".

    Args:
        count: How many.
        noun: The singular.
    """
    return f"{count} {noun}{'' if count == 1 else 's'}"


def first_few(items: list[str], most: int = 3) -> str:
    """The start of a list, with a mark if there is more.

    Args:
        items: The list.
        most: How many to show.
    """
    return ", ".join(items[:most] + ["…"] * (len(items) > most))
