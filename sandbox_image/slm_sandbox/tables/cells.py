"""What the text of one cell looks like. Throughout the reader, an empty cell is ""."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

import numpy as np
import pandas as pd

from .dates import is_date
from .fast import may_have_empty
from .numbers import CURRENCY, is_number

Row = list[str]
Kind = Literal["empty", "number", "date", "text"]

SAMPLE_SIZE = 60
PROBE_ROWS = 10_000  # where to look for what is only worth a note, and tends to recur
TRUE, FALSE = ["true", "True", "TRUE"], ["false", "False", "FALSE"]

# These stand for a missing value among numbers, dates or booleans. Among text they are values.
MISSING = re.compile(
    r"n/?a|n\.[ad]\.?|n/d|nan|nat|<na>|null|none|nil|missing|\\n|[-–—]+|\.+|…|\*+|\?+|:"
    r"|#(?:n/a|div/0!|value!|ref!|name\?|num!|null!|#+)"
    r"|0000-00-00(?: 00:00:00)?|k\. ?a\.|n\.[cv]\.|n/[cs]|s/d"
    rf"|(?-i:{CURRENCY}) *-+|-+ *(?-i:{CURRENCY})"  # an accounting format's dash
    r"|\[(?:[cuwxz]|low)\]|\((?:na|[bdsxz])\)|: ?[b-eu-z]{1,3}",  # withheld by statistics offices
    re.IGNORECASE,
)


@lru_cache(maxsize=1 << 14)  # the first rows are looked at many times
def kind_of(cell: str) -> Kind:
    if not cell or MISSING.fullmatch(cell):
        return "empty"
    if is_number(cell):
        return "number"
    return "date" if is_date(cell) else "text"


def usual_kind(cells: Iterable[str]) -> Kind:
    """The kind of more than half of the cells that hold a value, or else text."""
    kinds = Counter(kind for kind in map(kind_of, cells) if kind != "empty")
    if not kinds:
        return "empty"
    kind, count = kinds.most_common(1)[0]
    return kind if 2 * count > kinds.total() else "text"


def count_filled(row: Row) -> int:
    return len(row) - row.count("")


def are_filled(column: pd.Series) -> pd.Series:
    return column != "" if may_have_empty(column) else pd.Series(True, column.index)


def rows_of(cells: pd.DataFrame) -> list[Row]:
    return list(cells.to_numpy(object).tolist())


def spread_of(column: pd.Series) -> list[str]:
    """A few cells from all along the column."""
    positions = np.linspace(0, len(column) - 1, min(len(column), SAMPLE_SIZE), dtype=int)
    return [column.array[position] for position in positions]


def sample_of(column: pd.Series) -> list[str]:
    """A few real values from all along the column."""
    spread = spread_of(column)
    sample = [cell for cell in spread if cell and not MISSING.fullmatch(cell)]
    if len(sample) >= min(len(spread), SAMPLE_SIZE // 4):
        return sample
    filled = column[column != ""]
    return spread_of(filled[~are_missing(filled)])


def are_missing(cells: pd.Series) -> pd.Series:
    return cells.str.fullmatch(f"(?i:{MISSING.pattern})")
