"""Whole-column steps that every large file pays for: done in Arrow, and on every core."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, chain
from typing import Any, TypeVar

import numpy as np
import pandas as pd

Result = TypeVar("Result")


def cast(cells: pd.Series, dtype: str) -> pd.Series:
    """Parse text as int64, float64 or datetime64[us]. Integers with gaps come out as floats."""
    kind = dtype.replace("datetime64", "timestamp")
    chunks = _chunks(cells.astype("str"))
    values = np.empty(len(cells), "float64" if dtype == "int64" and cells.hasnans else dtype)
    bounds = [0, *accumulate(map(len, chunks))]

    def fill(at: int) -> None:
        values[bounds[at] : bounds[at + 1]] = chunks[at].cast(kind).to_numpy(zero_copy_only=False)

    on_every_core(fill, range(len(chunks)))
    return pd.Series(values, cells.index, copy=False)


def may_hold(column: pd.Series, ranges: list[tuple[int, int]]) -> bool:
    """False only if no byte of the column's UTF-8 lies in one of these inclusive ranges."""

    def holds(chunk: Any) -> bool:
        data = np.frombuffer(chunk.buffers()[2] or b"", np.uint8)
        lowest, highest = data.min(initial=255), data.max(initial=0)
        return any(
            low <= highest and lowest <= high and ((data >= low) & (data <= high)).any()
            for low, high in ranges
        )

    return any(map(holds, _chunks(column)))


def may_be_padded(column: pd.Series) -> bool:
    """False only if every cell starts and ends with a visible ASCII character, or is empty."""

    def is_padded(chunk: Any) -> bool:
        signed = np.frombuffer(chunk.buffers()[2] or b"", np.int8)  # beyond ASCII is negative
        if signed.min(initial=127) > ord(" "):
            return False
        bounds = _bounds(chunk)
        return any(signed.take(at, mode="clip").min() <= ord(" ") for at in (bounds, bounds - 1))

    return any(map(is_padded, _chunks(column)))


def may_have_empty(column: pd.Series) -> bool:
    """False only if no cell is empty."""

    def has_empty(chunk: Any) -> bool:
        bounds = _bounds(chunk)
        return bool((bounds[1:] == bounds[:-1]).any())

    return any(map(has_empty, _chunks(column)))


def on_every_core(work: Callable[[Any], Result], items: Sequence[Any]) -> list[Result]:
    cores = int(os.environ.get("OMP_NUM_THREADS") or os.cpu_count() or 1)
    size = -(-len(items) // cores) or 1
    shares = [items[start : start + size] for start in range(0, len(items), size)]
    if len(shares) < 2:
        return list(map(work, items))
    with ThreadPoolExecutor(len(shares)) as threads:
        return list(chain(*threads.map(lambda share: list(map(work, share)), shares)))


def _chunks(cells: pd.Series) -> list[Any]:
    return list(filter(len, cells.array.__arrow_array__().chunks))


def _bounds(chunk: Any) -> np.ndarray:
    return np.frombuffer(chunk.buffers()[1], np.int64, len(chunk) + 1, 8 * chunk.offset)
