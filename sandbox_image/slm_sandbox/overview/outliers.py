"""Finds the few values that stand apart. A long tail, as of prices or incomes, is not odd."""

import math
import re
from typing import Any

import numpy as np

FEWEST_ROWS, FEWEST_VALUES = 10, 5  # That are not outliers.
MAX_SHARE, MAX_SHARE_OF_NINES = 0.02, 0.2  # 999 and -99 often stand for a gap.
LEAP = 2.5  # An outlier lies at least so many times as far out as the value before it.
NEIGHBOURS = 10
SURPRISE = 5  # In a tail that follows a power law, one leap in fifty is so large.


def apart(values: Any, counts: Any) -> list[int]:
    """The places of the outliers among distinct sorted numbers, each end's farthest first."""
    if counts.sum() <= FEWEST_ROWS or len(values) <= FEWEST_VALUES:
        return []
    highest, lowest = beyond_leap(values, counts), beyond_leap(values[::-1], counts[::-1])
    return [*range(-1, -1 - highest, -1), *range(lowest)]


def beyond_leap(values: Any, counts: Any) -> int:
    """How many of the last values are outliers. Distances count from the farther quartile."""
    ranks = counts.cumsum()
    rows = int(ranks[-1])
    is_nines = re.fullmatch(r"-?99+(\.0)?", str(values[-1]))
    most = max(1, rows * (MAX_SHARE_OF_NINES if is_nines else MAX_SHARE))
    origin, last_usual = ranks.searchsorted([rows / 4, rows - most])
    first = max(origin + 1, last_usual, FEWEST_VALUES - 1)

    def reach(places: Any) -> Any:
        return np.log(np.abs(values[places].astype(float) - float(values[origin])))

    with np.errstate(all="ignore"):
        leaps = np.diff(reach(slice(first, None)))
        for at in np.flatnonzero(leaps >= math.log(LEAP)):
            neighbours = ranks[first + at] - np.arange(min(NEIGHBOURS, rows // 3) + 1)
            before = reach(ranks.searchsorted(neighbours))
            # The mean is Hill's estimate of how heavy the tail is.
            if leaps[at] > SURPRISE * (before[:-1] - before[-1]).mean():
                return int(len(leaps) - at)
    return 0
