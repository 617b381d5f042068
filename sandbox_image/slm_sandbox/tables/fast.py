"""Whole-column steps that every large file pays for: done in Arrow, and on every core."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import numpy as np
import pandas as pd

Result = TypeVar("Result")


def cast(cells: pd.Series, dtype: str) -> pd.Series:
    """Parse text as int64, float64 or datetime64[us]. Integers with gaps come out as floats."""
    if not _is_arrow(cells):
        return cells.dropna().astype(dtype).reindex(cells.index)
    kind = dtype.replace("datetime64", "timestamp")
    parts = _by_chunk(cells, lambda chunk: chunk.cast(kind).to_numpy(zero_copy_only=False))
    return pd.Series(np.concatenate([np.empty(0, dtype), *parts]), cells.index, copy=False)


def may_hold(column: pd.Series, ranges: list[tuple[int, int]]) -> bool:
    """False only if no byte of the column's UTF-8 lies in one of these inclusive ranges."""

    def holds(chunk: Any) -> bool:
        data = np.frombuffer(chunk.buffers()[2] or b"", np.uint8)
        lowest, highest = data.min(initial=255), data.max(initial=0)
        return any(
            low <= highest and lowest <= high and ((data >= low) & (data <= high)).any()
            for low, high in ranges
        )

    return not _is_arrow(column) or any(_by_chunk(column, holds))


def may_be_padded(column: pd.Series) -> bool:
    """False only if every cell starts and ends with a visible ASCII character, or is empty."""

    def is_padded(chunk: Any) -> bool:
        _, offsets, data = chunk.buffers()
        signed = np.frombuffer(data or b"", np.int8)  # bytes beyond ASCII come out negative
        if signed.min(initial=127) > ord(" "):
            return False
        bounds = np.frombuffer(offsets, np.int64, len(chunk) + 1, 8 * chunk.offset)
        return any(signed.take(at, mode="clip").min() <= ord(" ") for at in (bounds, bounds - 1))

    return not _is_arrow(column) or any(_by_chunk(column, is_padded))


def text_dtype() -> Any:
    """The dtype into which pandas' parser reads text fastest."""
    try:
        import pyarrow as pa
    except ImportError:
        return "str"
    return pd.ArrowDtype(pa.large_string())


def _is_arrow(cells: pd.Series) -> bool:
    return getattr(cells.dtype, "storage", None) == "pyarrow"


def _by_chunk(cells: pd.Series, work: Callable[[Any], Result]) -> list[Result]:
    import pyarrow as pa

    chunks = list(filter(len, cells.array.__arrow_array__().chunks))
    if len(chunks) < 2:
        return list(map(work, chunks))
    with ThreadPoolExecutor(pa.cpu_count()) as threads:
        return list(threads.map(work, chunks))
