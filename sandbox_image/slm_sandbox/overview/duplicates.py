"""Finds rows that were entered twice."""

import math
from collections.abc import Iterator

import numpy as np
import pandas as pd

from slm_sandbox.overview.column import as_text
from slm_sandbox.overview.oddities import Harm, Oddity
from slm_sandbox.overview.roles import Field
from slm_sandbox.overview.wording import several

MAX_BY_CHANCE = 0.001  # Expected pairs. It is low because columns are seldom independent.


def duplicate_rows(frame: pd.DataFrame, fields: list[Field], is_sample: bool) -> Iterator[Oddity]:
    """Rows of a few short answers repeat by chance, which is not odd."""
    if any(field.distinct == len(frame) for field in fields):
        return
    most_varied_first = sorted(range(len(fields)), key=lambda at: fields[at].chance_of_match)
    by_chance = len(frame) ** 2 / 2 * math.prod(field.chance_of_match for field in fields)
    places = [*most_varied_first, *range(len(fields), frame.shape[1])]
    if by_chance < MAX_BY_CHANCE and places and (copies := count_copies(frame, places)):
        rows = "At least " * is_sample + several(copies, "row")
        are = "is an exact copy of another" if copies == 1 else "are exact copies of others"
        yield Oddity(Harm.COPIES, copies / len(frame), f"{rows} {are}.")


def count_copies(frame: pd.DataFrame, places: list[int]) -> int:
    """Each column rules rows out, so that the later ones are hardly read."""
    rows, groups = np.arange(len(frame)), np.zeros(len(frame), int)
    for at in places:
        cells = frame.iloc[:, at] if len(rows) == len(frame) else frame.iloc[rows, at]
        try:
            codes, values = pd.factorize(cells)
        except (TypeError, NotImplementedError):  # It holds lists.
            codes, values = pd.factorize(as_text(cells))
        groups = pd.factorize(groups * (len(values) + 1) + codes)[0]
        alike = np.bincount(groups)[groups] > 1
        rows, groups = rows[alike], groups[alike]
        if not len(rows):
            break
    return len(rows) - len(pd.unique(groups))
