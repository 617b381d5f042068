"""What the text of one cell looks like. Throughout the reader, an empty cell is ""."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal

import pandas as pd

from .dates import is_date
from .numbers import is_number

Row = list[str]
Kind = Literal["empty", "number", "date", "text"]

SAMPLE_SIZE = 60

# These stand for a missing value among numbers, dates or booleans. Among text they are values.
MISSING = re.compile(
    r"n/?a|n\.[ad]\.?|n/d|nan|nat|<na>|null|none|nil|missing|\\n|[-–—]+|\.+|…|\*+|\?+|:"
    r"|#(?:n/a|div/0!|value!|ref!|name\?|num!|null!|#+)"
    r"|\[[cuwxz]\]|\((?:na|[dsxz])\)",  # how statistics offices mark a withheld figure
    re.IGNORECASE,
)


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


def sample_of(column: pd.Series) -> list[str]:
    """A few real values from all along the column."""

    def real_values(cells: pd.Series) -> list[str]:
        spread = cells.array[:: max(1, len(cells) // SAMPLE_SIZE)].tolist()
        return [cell for cell in spread if cell and not MISSING.fullmatch(cell)]

    sample = real_values(column)
    if len(sample) < min(len(column), SAMPLE_SIZE) // 2:
        sample = real_values(
            column[(column != "") & ~column.str.fullmatch(f"(?i:{MISSING.pattern})")]
        )
    return sample
