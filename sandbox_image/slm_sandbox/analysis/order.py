"""Puts labels in the order that a reader expects."""

import re
from collections.abc import Hashable

import pandas as pd

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def place_in(names: tuple[str, ...], label: object) -> int | None:
    """Where a label stands among names, from 0, or None if it is not one of them.

    Args:
        names: `MONTHS` or `WEEKDAYS`.
        label: A name in any case, whole or cut to three letters or more.
    """
    word = str(label).strip(" .").lower()
    places = (place for place, name in enumerate(names) if len(word) > 2 and name.startswith(word))
    return next(places, None)


def levels_of(column: pd.Series) -> list[Hashable]:
    """A column's distinct values: in calendar order, in their own order, or by name.

    Args:
        column: Any column.
    """
    values = column.dropna().drop_duplicates()
    for names in (MONTHS, WEEKDAYS):
        if all(place_in(names, value) is not None for value in values):
            return sorted(values, key=lambda value: place_in(names, value) or 0)
    if column.dtype == object or isinstance(column.dtype, pd.StringDtype):
        return sorted(values, key=_by_name)
    return list(values.sort_values())


def _by_name(label: object) -> str:
    """Puts "Store 2" before "Store 10", and "Dec 2023" before "Jan 2024"."""
    text = str(label).casefold()
    dated = re.fullmatch(r"(\w+)\W+(\d{4}|\d\d)", text)
    if dated and (month := place_in(MONTHS, dated[1])) is not None:
        text = f"{dated[2]}-{month}"
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), text)
