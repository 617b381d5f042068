"""Words values, names and lists for someone who does not code."""

import numbers
import re
from typing import Any

import numpy as np
import pandas as pd

from slm_sandbox.analysis.codes import words_of
from slm_sandbox.analysis.figures import rounded, shown
from slm_sandbox.analysis.order import MONTHS, place_in

MAX_WORDS = 4  # A longer name is put in quotes.
SHORT_WORDS = ("of", "in", "at", "to", "on", "by", "or", "id")


def readable(value: Any, grouped: bool = True) -> str:
    """Years and codes are not `grouped` in thousands."""
    mark = "," if grouped else ""
    if isinstance(value, pd.Timestamp):
        return shown(value.floor("s"))
    if isinstance(value, numbers.Integral):
        return f"{value:{mark}}"
    if isinstance(value, float | np.floating):
        return f"{rounded(float(value)):{mark}.15g}"
    return shown(value)


def quoted(text: str) -> str:
    return f"“{shown(text)}”"


def spoken(name: str) -> str:
    """A column's name within a sentence: "Unit_Price" is "unit price". "GDP" and "sat_v" stay."""
    words = words_of(name)
    if len(words) > MAX_WORDS or not re.fullmatch(r"[^\W\d][\w .()%/-]*", name):
        return f"“{name}”"
    if " " not in name and any(len(word) < 3 and word not in SHORT_WORDS for word in words):
        return name
    return " ".join(word.lower() if is_common(word) else word for word in words)


def is_common(word: str) -> bool:
    """Whether a word is neither an abbreviation nor a month."""
    is_word = len(word) > 4 if word.isupper() else word.istitle()
    return is_word and place_in(MONTHS, word) is None


def is_plural(name: str) -> bool:
    ends_so = re.fullmatch(r"[a-z ]{2,}[^\W\dasiu]s", name)
    return bool(ends_so) and not re.search(r"\b(per|of|in|species|series)\b", name)


def several(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def joined(items: list[str], most: int = 3) -> str:
    """As in "a, b and c" or "a, b, c and 2 more"."""
    if len(items) > most + 1:
        items = [*items[:most], f"{len(items) - most:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
