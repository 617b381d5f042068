"""Counts a column's values, in the one pass that all else rests on."""

import contextlib
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from slm_sandbox.analysis.codes import are_years, is_code
from slm_sandbox.analysis.columns import is_date, is_number
from slm_sandbox.tables import DiskTable
from slm_sandbox.values import heading


class Column:
    """`counts` has numbers and dates in order, and any other values as text, commonest first.

    For a table on disk, `cells` and `counts` are the sample's, but `missing` and `ends` are exact.
    """

    def __init__(self, cells: pd.Series, disk: DiskTable | None = None) -> None:
        self.cells = cells
        self.name = heading(cells.name)
        self.type, self.counts = count(cells)
        self.filled = int(self.counts.sum())
        self.is_sample = disk is not None and len(cells) < len(disk)
        self.missing = len(cells) - self.filled if disk is None else disk.missing[self.name]
        self.ends: tuple[Any, ...] = ()
        if disk is not None and self.is_sample:
            self.ends = tuple(end for end in disk.ranges.get(self.name, ()) if pd.notna(end))
        elif self.type in ("number", "date") and self.filled:
            self.ends = self.counts.index[0], self.counts.index[-1]

    @cached_property
    def finite(self) -> pd.Series:
        """The counts of a column of numbers, without infinities."""
        finite = np.isfinite(self.counts.index)
        return self.counts if finite.all() else self.counts[finite]

    @cached_property
    def is_whole(self) -> bool:
        numbers = self.finite.index.to_numpy()
        return bool((numbers == numbers.round()).all())

    @cached_property
    def is_code(self) -> bool:
        return is_code(self.cells) and (self.type != "number" or self.is_whole)

    @cached_property
    def is_year(self) -> bool:
        if self.type != "number" or not self.ends:
            return False
        return are_years(self.name, *self.ends) and self.is_whole and not self.is_code

    @property
    def is_grouped(self) -> bool:
        """Whether its numbers are written with thousands marks."""
        return not (self.is_code or self.is_year)


def count(cells: pd.Series) -> tuple[str, pd.Series]:
    """The type of the cells, and how often each value occurs."""
    values = cells.dropna() if cells.hasnans else cells
    if isinstance(values.dtype, pd.CategoricalDtype):
        values = values.astype(values.cat.categories.dtype)
    with contextlib.suppress(ValueError, TypeError, OverflowError):  # Then they count as text.
        if is_number(values):
            numbers = values.to_numpy()
            return "number", in_order(numbers if numbers.dtype.kind in "iu" else floats(values))
        if is_date(values):
            return "date", in_order(moments(values))
    if pd.api.types.infer_dtype(values) == "boolean":
        return "boolean", values.value_counts().rename(str)
    return "text", as_text(values).value_counts()


def floats(values: pd.Series) -> Any:
    numbers = values.to_numpy(float)
    return numbers[~np.isnan(numbers)]  # Arrow tells NaN from a gap.


def moments(values: pd.Series) -> Any:
    """By their own clock, without a time zone."""
    if isinstance(values.dtype, pd.PeriodDtype):
        values = values.dt.start_time
    return pd.DatetimeIndex(values).tz_localize(None).to_numpy()


def as_text(values: pd.Series) -> pd.Series:
    try:
        return values.astype("str")
    except (UnicodeError, NotImplementedError):  # Bytes, half a surrogate pair, or Arrow's lists.
        return values.map(lambda cell: str(cell).encode(errors="replace").decode()).astype("str")


def in_order(values: Any) -> pd.Series:
    """numpy sorts integers and floats several times as fast as it hashes them, or sorts dates."""
    keys = values.view("int64") if values.dtype.kind == "M" else values
    distinct, counts = np.unique(keys, return_counts=True)
    return pd.Series(counts, pd.Index(distinct.view(values.dtype), copy=False), copy=False)
