"""Lays a pandas result out as a plain table, with its keys as columns."""

import sys
from typing import Any

FIRST_YEAR, LAST_YEAR = 1800, 2100


def is_tabular(value: object) -> bool:
    kind = type(value)
    return str(kind.__module__).startswith("pandas") and kind.__name__ in ("DataFrame", "Series")


def has_labels(data: Any) -> bool:
    """Whether an index means something, as group keys do and row numbers do not."""
    return data.index.name is not None or data.index.dtype.kind not in "iu"


def as_frame(data: Any) -> Any:
    if data.ndim == 2:
        return data
    return data.to_frame("value" if data.name is None else data.name)


def with_keys(data: Any) -> Any:
    frame = as_frame(data)
    return frame.reset_index(allow_duplicates=True) if has_labels(frame) else frame


def with_years_named(data: Any) -> Any:
    """An unnamed index of years would pass for row numbers, and be dropped."""
    index = data.index
    if has_labels(data) or len(index) < 2 or index.min() < FIRST_YEAR or index.max() > LAST_YEAR:
        return data
    tables = filter(is_tabular, list(vars(sys.modules["__main__"]).values()))
    if any(is_taken_from(as_frame(data), as_frame(table)) for table in tables):
        return data
    return data.rename_axis("year")


def is_taken_from(rows: Any, table: Any) -> bool:
    """Whether these are rows of a numbered table, still under their numbers."""
    if has_labels(table) or not table.index.is_unique or table.index.min() >= FIRST_YEAR:
        return False
    found = table.reindex(rows.index)
    return any(found[name].equals(rows[name]) for name in rows.columns if name in table.columns)


def styled_frame(styler: Any) -> Any:
    """A Styler's table, with the formats that the code chose. Its colours are left out."""
    frame = styler.data.astype(object)
    for (row, column), formatter in styler._display_funcs.items():
        if getattr(formatter, "keywords", None) is None:  # pandas' default is a partial.
            frame.iat[row, column] = formatter(frame.iat[row, column])
    return frame
