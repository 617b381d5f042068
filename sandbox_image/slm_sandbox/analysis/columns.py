"""Finds a table's columns, and tells what they hold."""

import re
from collections.abc import Hashable

import numpy as np
import pandas as pd

Names = Hashable | list[Hashable]

_ID_NAME = re.compile(
    r"(?i:(?:^|[\W_])(?:id|uuid|key|code|zip|postcode|sku|no|nr)\.?$|^id[\W_]|^index$|^unnamed: )"
    r"|[a-z]I[dD]$"
)
_FEW_VALUES = 20
_FEWEST_ROW_NUMBERS = 50  # A shorter count is as likely to be of days or doses.
_LAST_YEAR = 2200  # A count from any other number up to this may be of ages or years.


def as_table(table: pd.DataFrame | pd.Series) -> pd.DataFrame:
    """A new table with numbered rows, in which an index that means something is a column.

    Args:
        table: What the caller passed as a table.
    """
    if isinstance(table, pd.Series):
        table = table.to_frame("value" if table.name is None else table.name)
    if not isinstance(table, pd.DataFrame):
        raise TypeError(f"Expected a DataFrame or a Series, not {type(table).__name__}.")
    row_numbers = table.index.name is None and (table.index.dtype.kind in "iu" or not len(table))
    return table.reset_index(drop=row_numbers, allow_duplicates=True)


def pick(table: pd.DataFrame, name: Hashable) -> pd.Series:
    """One column, ready to count and group.

    Args:
        table: The table.
        name: The column's name. Of two columns with one name, the last is taken.
    """
    if isinstance(name, list) and len(name) == 1:
        name = name[0]
    if not isinstance(name, Hashable):
        raise TypeError(f"Expected the name of one column, not a {type(name).__name__}.")
    places = [place for place, real in enumerate(table.columns) if real == name]
    if not places:
        raise KeyError(f"There is no column {name!r}. The columns are {table.columns.tolist()}.")
    return plain(table.iloc[:, places[-1]])


def listed(names: Names) -> list[Hashable]:
    """Column names as a list without repeats.

    Args:
        names: One name, or several.
    """
    return list(dict.fromkeys(names)) if isinstance(names, list | tuple | pd.Index) else [names]


def plain(column: pd.Series) -> pd.Series:
    """A column in which objects have their own type if they share one, and lists are text.

    Args:
        column: Any column.
    """
    if column.dtype != object:
        return column
    return column.map(lambda cell: cell if isinstance(cell, Hashable) else str(cell))


def is_number(column: pd.Series) -> bool:
    """Whether a column holds numbers, which booleans are not.

    Args:
        column: Any column.
    """
    kinds = ("integer", "floating", "mixed-integer-float", "decimal")
    return pd.api.types.infer_dtype(column) in kinds


def is_date(column: pd.Series) -> bool:
    """Whether a column's type is one of dates.

    Args:
        column: Any column.
    """
    return pd.api.types.infer_dtype(column) in ("datetime64", "datetime", "date", "period")


def is_id(column: pd.Series) -> bool:
    """Whether a column is named like a key, or only counts the rows.

    Args:
        column: Any column.
    """
    if _ID_NAME.search(str(column.name)):
        return True
    if column.dtype.kind not in "iu" or len(column) < _FEWEST_ROW_NUMBERS:
        return False
    numbers = as_numbers(column)
    first = numbers.iloc[0]
    is_start = first in (0, 1) or first > _LAST_YEAR
    return bool(is_start and numbers.diff().iloc[1:].eq(1).all())


def is_category(column: pd.Series) -> bool:
    """Whether a column sorts rows into groups, unlike a measure, a date or free text.

    Args:
        column: Any column.
    """
    distinct, filled = column.nunique(), column.count()
    if is_date(column) or (distinct > 2 and is_measure(column) and not is_id(column)):
        return False
    return bool(1 < distinct < filled and distinct <= max(filled / 2, _FEW_VALUES))


def is_measure(column: pd.Series) -> bool:
    """Whether a column holds durations or numbers, even as text.

    Args:
        column: Any column.
    """
    if is_number(column) or column.dtype.kind == "m":
        return True
    if pd.api.types.infer_dtype(column) not in ("string", "mixed", "mixed-integer"):
        return False
    numbers = pd.to_numeric(column.dropna().drop_duplicates().astype(object), errors="coerce")
    return bool(len(numbers) and numbers.notna().all())


def as_numbers(column: pd.Series) -> pd.Series:
    """A column as floats. Durations are in days, and infinities count as missing.

    Args:
        column: Numbers, booleans, durations, or numbers as text.
    """
    if column.dtype.kind == "m":
        return column / pd.Timedelta(days=1)
    if is_date(column):
        raise ValueError(f"{column.name!r} must hold numbers, but holds dates.")
    numbers = column if is_number(column) else pd.to_numeric(column.astype(object), errors="coerce")
    strays = column[numbers.isna() & column.notna()]
    if len(strays):
        raise ValueError(f"{column.name!r} must hold numbers, but has {strays.iloc[0]!r}.")
    return numbers.astype("Float64").astype(float).replace([np.inf, -np.inf], np.nan)


def positive_of(column: pd.Series) -> Hashable | None:
    """The value that stands for yes in a yes/no, true/false or 0/1 column; otherwise None.

    Args:
        column: Any column.
    """
    values = column.dropna().drop_duplicates()
    if len(values) != 2:
        return None
    words: dict[str, Hashable] = {str(v).strip().lower().removesuffix(".0"): v for v in values}
    for pair in ("yes no", "y n", "true false", "t f", "1 0", "ja nein", "oui non", "sí no"):
        if set(words) == set(pair.split()):
            return words[pair.split()[0]]
    return None
