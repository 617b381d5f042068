"""What one column holds: its type, its range and its telling values."""

import datetime
import re
from typing import Any

import numpy as np
import pandas as pd

from slm_sandbox.values import Converter, phrase

TYPES = {"i": "INT", "u": "INT", "f": "DOUBLE", "b": "BOOLEAN", "M": "TIMESTAMP", "m": "INTERVAL"}
MAX_VALUES = 12
MAX_VALUE_LENGTH = 120
CELLS_TO_SPLIT = 2000
MAX_ITEM_WORDS = 5


def describe_column(whole: pd.Series, sample: pd.Series) -> tuple[dict[str, Any], pd.Index]:
    """Its facts, and the sample's distinct values, the commonest first."""
    kind, present = TYPES.get(whole.dtype.kind, "TEXT"), sample.dropna()
    facts: dict[str, Any] = {"missing": int(whole.isna().sum())}
    if len(present) and kind == "TEXT" and isinstance(present.iloc[0], bool | datetime.date):
        kind = "BOOLEAN" if isinstance(present.iloc[0], bool) else "DATE"
    if kind == "TIMESTAMP" and (present == present.dt.normalize()).all():
        kind = "DATE"
    if kind == "TEXT" and (items := items_in(present.head(CELLS_TO_SPLIT))) is not None:
        present, facts["holds_lists"] = items, True
    counts = (present.astype("str") if kind == "TEXT" else present).value_counts()
    if kind not in ("TEXT", "BOOLEAN") and len(present):
        known = whole.dropna() if whole.dtype == object else whole
        facts |= {"low": text_of(known.min()), "high": text_of(known.max())}
    facts |= {
        "type": kind,
        "distinct": len(counts),
        "unique": len(counts) == len(sample) > 1,
        "values": [text_of(value) for value in counts.index[:MAX_VALUES]],
    }
    return facts, counts.index


def items_in(cells: pd.Series) -> pd.Series | None:
    """The items of a column whose cells hold several, as lists or as "[a, b]" or "a; b"."""
    if len(cells) and isinstance(cells.iloc[0], list | tuple | np.ndarray):
        return cells.explode().dropna()
    cells = cells.astype("str")
    bracketed = cells.str.fullmatch(r"\[.*\]").mean() > 0.9
    for separator in "," if bracketed else ";|,":
        if not bracketed and not cells.str.contains(separator, regex=False).mean() > 0.15:
            continue
        parts = cells.str.strip("[]").str.split(re.compile(re.escape(separator)))
        items = parts.explode().str.strip(" '\"")
        items = items[items != ""]
        # Items recur, and in any place. "Leeds, UK" has two parts, each with a place of its own.
        later = set(parts.str[1].dropna().str.strip(" '\""))
        mixed = len(later & set(parts.str[0].str.strip(" '\""))) > 0.3 * len(later)
        short = items.str.count(" ").mean() < MAX_ITEM_WORDS
        if bracketed or (short and mixed and not items.str.fullmatch(r"\d+").all()):
            return items
    return None


def text_of(value: Any) -> str:
    if isinstance(value, float | np.floating):
        return f"{value:.0f}" if abs(float(value)) >= 1e4 else f"{value:.5g}"
    return phrase(Converter().convert(value))[:MAX_VALUE_LENGTH]
