"""Whole-column steps that every large file pays for, done in Arrow where it holds the text."""

from typing import Any

import numpy as np
import pandas as pd


def cast(cells: pd.Series, dtype: str) -> pd.Series:
    """Parse text as int64, float64 or datetime64[us]. Integers with gaps come out as floats."""
    text = _arrow_text(cells)
    if text is None:
        return cells.dropna().astype(dtype).reindex(cells.index)
    values = text.cast(dtype.replace("datetime64", "timestamp")).to_numpy()
    return pd.Series(values, cells.index, copy=not values.flags.writeable)


def may_hold(column: pd.Series, ranges: list[tuple[int, int]]) -> bool:
    """False only if no byte of the column's UTF-8 lies in one of these inclusive ranges."""
    text = _arrow_text(column)
    if text is None:
        return True
    for chunk in text.chunks:
        data = np.frombuffer(chunk.buffers()[2] or b"", np.uint8)
        lowest, highest = data.min(initial=255), data.max(initial=0)
        for low, high in ranges:
            if low <= highest and lowest <= high and ((data >= low) & (data <= high)).any():
                return True
    return False


def may_be_padded(column: pd.Series) -> bool:
    """False only if every cell starts and ends with a visible ASCII character, or is empty."""
    text = _arrow_text(column)
    if text is None:
        return True
    for chunk in filter(len, text.chunks):
        _, offsets, data = chunk.buffers()
        bounds = np.frombuffer(offsets, np.int64, len(chunk) + 1, 8 * chunk.offset)
        if bounds[0] < bounds[-1]:
            signed = np.frombuffer(data, np.int8)  # bytes beyond ASCII come out negative
            if any(signed.take(at, mode="clip").min() <= ord(" ") for at in (bounds, bounds - 1)):
                return True
    return False


def text_dtype() -> Any:
    """The dtype into which pandas' parser reads text fastest."""
    try:
        import pyarrow as pa
    except ImportError:
        return "str"
    return pd.ArrowDtype(pa.large_string())


def _arrow_text(cells: pd.Series) -> Any:
    if getattr(cells.dtype, "storage", None) != "pyarrow":
        return None
    return cells.array.__arrow_array__()
