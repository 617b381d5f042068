"""Chooses how a table looks in Excel: its header, and each column's formats and width."""

import datetime
import decimal
import math
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from .codes import are_years, is_code, is_named

HEADER_FONT = {"name": "Calibri", "size": 11, "bold": True}
HEADER_FILL = {"patternType": "solid", "fgColor": "FFDDE6F3"}
DATE = "yyyy-mm-dd"
LONGEST_NUMBER = 10**15  # Excel keeps 15 digits.

_KINDS: tuple[tuple[type, ...], ...] = (
    (int, float, decimal.Decimal, np.integer, np.floating),
    (datetime.date,),
    (datetime.timedelta,),
)
_MOST_DECIMALS = 6
_MONEY = re.compile(r"\b(price|cost|amount|sale|revenue|profit|total|balance|fee|tax|pay)s?\b")
_CALENDAR = re.compile(r"\b(date|period|month|week)$")  # Such as 202403.
_TEXTS_TO_MEASURE = 1000


@dataclass(frozen=True)
class Look:
    """A column's format for each kind of value, since one column may hold several."""

    number: str
    date: str
    duration: str
    width: int


def look_of(column: pd.Series, decimals: int | None = None) -> Look:
    """The formats and the width that fit a column's values.

    Args:
        column: Any column.
        decimals: How many its fractions show. By default, as many as they need.
    """
    if isinstance(column.dtype, pd.CategoricalDtype):
        column = column.astype(object)
    values = column.dropna()
    numbers, dates, durations, texts = _by_kind(values)
    number, number_width = _number_format(numbers, decimals)
    date = _date_format(dates)
    widths = [number_width, len(date) * bool(len(dates)), 11 * bool(len(durations))]
    return Look(number, date, _duration_format(durations), fitted(max(*widths, _widest(texts))))


def fitted(letters: int) -> int:
    """The width of a column whose longest cell has so many letters.

    Args:
        letters: How many.
    """
    return min(max(letters + 3, 8), 60)


def letters_in(text: str) -> int:
    """A text's length, in which a Chinese character counts as two letters.

    Args:
        text: Any text.
    """
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _by_kind(values: pd.Series) -> list[pd.Series]:
    """Numbers, dates, durations and all else."""

    def place(cell: object) -> int:
        is_vast = isinstance(cell, int) and cell.bit_length() > 64  # It may not fit a float.
        if is_vast or isinstance(cell, bool | np.timedelta64):
            return 3
        return next((at for at, kind in enumerate(_KINDS) if isinstance(cell, kind)), 3)

    if values.dtype == object:
        places = np.array([place(cell) for cell in values], int)
        return [values[places == at] for at in range(4)]
    only = place(values.iloc[0]) if len(values) else 3
    return [values if at == only else values.iloc[:0] for at in range(4)]


def _number_format(values: pd.Series, decimals: int | None) -> tuple[str, int]:
    """With the length of the longest number in it."""
    numbers = values.to_numpy(float) if len(values) else np.empty(0)
    numbers = numbers[np.isfinite(numbers)]
    if not len(numbers):
        return "General", 0
    low, high = numbers.min(), numbers.max()
    if max(-low, high) >= LONGEST_NUMBER:
        return "General", 20
    needed = _decimals(numbers, tolerance=1e-7 if values.dtype.name[-2:] == "32" else 1e-13)
    is_label = is_code(values) or is_named(values.name, _CALENDAR)
    if needed == 0 and (is_label or are_years(values.name, low, high)):
        return "0", max(len(f"{end:.0f}") for end in (low, high))
    if decimals is None or values.dtype.kind in "iu":
        decimals = 2 if needed == 1 and is_named(values.name, _MONEY) else needed
    if decimals > _MOST_DECIMALS and decimals == needed:
        return "General", 11
    longest = max(len(f"{end:,.{decimals}f}") for end in (low, high))
    return f"#,##0.{'0' * decimals}".rstrip("."), longest


def _decimals(numbers: Any, tolerance: float) -> int:
    """All that the numbers have, or else enough for two digits of nearly every one."""
    for decimals in range(_MOST_DECIMALS + 1):
        if np.allclose(numbers, numbers.round(decimals), rtol=tolerance, atol=0):
            return decimals
    small = np.quantile(np.abs(numbers[numbers != 0]), 0.1, method="lower")
    return max(2, 1 - math.floor(math.log10(small)))


def _date_format(dates: pd.Series) -> str:
    times = {date.time() for date in dates.drop_duplicates() if isinstance(date, datetime.datetime)}
    if any(time.second or time.microsecond for time in times):
        return f"{DATE} hh:mm:ss"
    return f"{DATE} hh:mm" if times - {datetime.time()} else DATE


def _duration_format(durations: pd.Series) -> str:
    days = [duration.total_seconds() / 86400 for duration in durations.drop_duplicates()]
    if all(day.is_integer() for day in days):
        return '#,##0" days"'
    return "[h]:mm:ss" if min(days) >= 0 else '#,##0.00" days"'  # Excel has no negative times.


def _widest(values: pd.Series) -> int:
    is_text = isinstance(values.dtype, pd.StringDtype)
    texts = values if is_text else pd.Series([str(cell) for cell in values], dtype=object)
    longest = texts.iloc[np.argsort(-texts.str.len().to_numpy(int))[:_TEXTS_TO_MEASURE]]
    return max((letters_in(text[:60]) for text in set(longest)), default=0)
