"""Sorts a column's values into a few labelled bars."""

import itertools
import math
from typing import Any

import numpy as np
import pandas as pd

from slm_sandbox.analysis.order import MONTHS, WEEKDAYS, levels_of, place_in
from slm_sandbox.overview.column import Column
from slm_sandbox.overview.wording import readable

Bars = list[tuple[str, int]]

FEW_VALUES = 12  # So many get a bar each.
MAX_RANGES = 16
COMMONEST = 8
# numpy's unit, how a moment is written in it, and how many of the unit a range may span.
TIME_STEPS = (
    ("s", "s", (1, 5, 15)),
    ("m", "m", (1, 5, 15)),
    ("h", "m", (1, 3, 6)),
    ("D", "D", (1, 2, 7)),
    ("M", "M", (1, 3, 6)),
    ("Y", "Y", (1, 2, 5, 10, 20, 50, 100, 1000, 100_000)),
)
FIRST_MONDAY = 4  # numpy counts days from a Thursday, in 1970.


def distribution(column: Column) -> Bars:
    counts = column.counts
    if column.type not in ("number", "date"):
        return commonest(counts)
    if column.type == "date" and len(counts) > FEW_VALUES:
        return time_ranges(counts)
    if column.type == "number" and len(column.finite) > FEW_VALUES:
        return number_ranges(column)
    return [(readable(value, column.is_grouped), int(n)) for value, n in counts.items()]


def commonest(counts: pd.Series) -> Bars:
    if len(counts) > FEW_VALUES:
        counts = counts.head(COMMONEST)
    elif any(all(place_in(n, v) is not None for v in counts.index) for n in (MONTHS, WEEKDAYS)):
        counts = counts[levels_of(counts.index.to_series())]
    return [(readable(text) if text.strip() else "(blank)", int(n)) for text, n in counts.items()]


def number_ranges(column: Column) -> Bars:
    """A range holds its lower edge. Of whole numbers, its label ends on the last that it holds."""
    counts = column.finite
    low, high = float(counts.index[0]), float(counts.index[-1])
    # Edges that are any closer would look the same.
    least = max(high / MAX_RANGES - low / MAX_RANGES, abs(high) / 1e12, 1e-300)
    power = math.floor(math.log10(least))
    steps = (float(f"{digit}e{power}") for digit in (1, 2, 5, 10, 20))
    step = next(step for step in steps if step >= least and (step >= 1 or not column.is_whole))
    first, last = (math.floor(round(end / step, 9)) for end in (low, high))
    if not column.is_whole and last > first and math.isclose(last * step, high):
        last -= 1  # The highest value gets no range of its own.
    edges = [float(f"{at * step:.14g}") for at in range(first, last + 2)]
    form = ",.15g" if column.is_grouped else ".15g"
    labels = [
        between(f"{start:{form}}", f"{end - column.is_whole:{form}}")
        for start, end in itertools.pairwise(edges)
    ]
    return tally(counts, np.array(edges), labels)


def time_ranges(counts: pd.Series) -> Bars:
    moments = counts.index.to_numpy()
    has_times = not counts.index.is_normalized
    steps = (
        (unit, written, size)
        for unit, written, sizes in TIME_STEPS
        for size in sizes
        if has_times or unit in "DMY"
    )
    for unit, written, size in steps:  # noqa: B007
        origin = {"D": FIRST_MONDAY, "Y": -1970}.get(unit, 0)
        first, last = (moments[[0, -1]].astype(f"M8[{unit}]").astype(int) - origin) // size
        if last - first < MAX_RANGES:
            break
    edges = (np.arange(first, last + 2) * size + origin).astype(f"M8[{unit}]")
    marks = edges.astype(f"M8[{written}]")
    labels = [
        between(str(start), str(end - 1)).replace("T", " ")
        for start, end in itertools.pairwise(marks)
    ]
    return tally(counts, edges.astype(moments.dtype), labels)


def between(first: str, last: str) -> str:
    return first if first == last else f"{first} to {last}"


def tally(counts: pd.Series, edges: Any, labels: list[str]) -> Bars:
    parts = np.split(counts.to_numpy(), counts.index.to_numpy().searchsorted(edges[1:-1]))
    return [(label, int(part.sum())) for label, part in zip(labels, parts, strict=True)]
