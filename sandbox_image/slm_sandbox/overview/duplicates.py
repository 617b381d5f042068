"""Finds rows and ids that were entered twice."""

import math
from collections.abc import Iterator

import numpy as np
import pandas as pd

from slm_sandbox.analysis.codes import is_named
from slm_sandbox.overview.column import as_text
from slm_sandbox.overview.oddities import Harm, Oddity
from slm_sandbox.overview.roles import Field, Role, any_of
from slm_sandbox.overview.wording import quoted, several

# How many times as many copies as chance would give are odd. Columns are seldom independent, and
# least of all those of a survey, whose rows have no date or id to tell them apart.
BEYOND_CHANCE, BEYOND_CHANCE_IN_SURVEYS = 20, 100_000
SHORT_LIST = 50
NEARLY_ALL = 0.95
SHARED_CODE = any_of("zip zipcode post postal postcode phone telephone fax")


def repeats(frame: pd.DataFrame, fields: list[Field], is_sample: bool) -> Iterator[Oddity]:
    at_least = "At least " * is_sample
    if copies := unlikely_copies(frame, fields):
        are = "is an exact copy of another" if copies == 1 else "are exact copies of others"
        yield Oddity(Harm.COPIES, 1, f"{at_least}{several(copies, 'row')} {are}.")
    # Later codes mostly refer to other tables, and so may repeat.
    key = next((field for field in fields if field.role is Role.CODE), None)
    if key is None or is_named(key.name, SHARED_CODE):
        return
    if NEARLY_ALL * key.filled <= key.distinct + copies < key.filled:
        extra = key.filled - key.distinct
        rows = f"{at_least}{several(extra, 'row')} {'has' if extra == 1 else 'have'}"
        yield Oddity(Harm.REPEATED_IDS, 1, f"{rows} the same {quoted(key.name)} as an earlier row.")


def unlikely_copies(frame: pd.DataFrame, fields: list[Field]) -> int:
    """Rows of a few short answers repeat by chance, which is not odd."""
    by_chance = len(frame) ** 2 / 2 * math.prod(field.chance_of_match for field in fields)
    is_survey = len(frame) > SHORT_LIST and all(
        f.role not in (Role.DATE, Role.CODE) for f in fields
    )
    innocent = by_chance * (BEYOND_CHANCE_IN_SURVEYS if is_survey else BEYOND_CHANCE)
    most = min((len(frame) - field.distinct for field in fields), default=0)
    if most <= innocent:
        return 0
    varied_first = sorted(range(len(fields)), key=lambda at: fields[at].chance_of_match)
    copies = count_copies(frame, [*varied_first, *range(len(fields), frame.shape[1])])
    return copies if copies > innocent else 0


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
