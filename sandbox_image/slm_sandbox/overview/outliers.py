"""Finds the few values that stand apart. A long tail, as of prices or incomes, is not odd."""

from typing import Any

import numpy as np

FEWEST_ROWS, FEWEST_VALUES = 12, 6
MAX_SHARE = 0.02
LEAP = 5  # How many times as far from the median as the next value an outlier lies.
REACH = 3  # In interquartile ranges beyond the quartiles.


def apart(values: Any, counts: Any) -> Any:
    """The places of the outliers among distinct sorted numbers, the farthest first."""
    ranks = counts.cumsum()
    if len(values) < FEWEST_VALUES or ranks[-1] < FEWEST_ROWS:
        return np.array([], int)
    rows = ranks[-1]
    most = max(1, MAX_SHARE * rows)
    low, middle, high = values[ranks.searchsorted(rows * np.array([0.25, 0.5, 0.75]))].astype(float)
    top = np.arange(ranks.searchsorted(rows - most), len(values))
    bottom = np.arange(ranks.searchsorted(most, "right"), -1, -1)
    places = np.concatenate([beyond_leap(values, tail, middle) for tail in (top, bottom)])
    found = values[places].astype(float)
    if low > 0:  # Amounts spread by factors.
        is_far = (found < low) | (found > high * (high / low) ** REACH)
    else:
        is_far = np.full(len(found), low < middle < high)
    is_far &= np.abs(found - middle) > REACH * (high - low)
    return places[is_far][np.argsort(-np.abs(found[is_far] - middle))]


def beyond_leap(values: Any, tail: Any, middle: float) -> Any:
    """`tail` gives places, from the last ordinary value outwards."""
    distances = np.abs(values[tail] - middle)
    leaps = np.flatnonzero((distances[1:] / LEAP >= distances[:-1]) & (distances[:-1] > 0))
    return tail[leaps[0] + 1 :] if len(leaps) else tail[:0]
