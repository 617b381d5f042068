"""Lengths of time, which look much like times of day."""

import re

import pandas as pd

from .notes import quoted
from .numbers import NotNumbers

_CLOCK = r"[0-9]{1,5}:[0-5][0-9](?::[0-5][0-9](?:\.[0-9]+)?)?"
_WITH_DAYS = rf"-?[0-9]+ days?,? \+?{_CLOCK}"  # as Python, pandas and our workbook reader write it
_DURATION = f"{_CLOCK}|{_WITH_DAYS}"
_DURATION_NAME = r"(?i)duration|elapsed|dauer|durée|duración|time.(?:spent|taken|worked)"
_UNIT_NAMES = {
    "hours": r"(?i)hours|\bhrs\b|stunden|heures|horas",
    "minutes": r"(?i)minutes|\bmins\b",
}


def are_durations(name: str, sample: list[str]) -> bool:
    """Only the column's name, or a value of more than a day, tells 7:30 from a time of day."""
    spans = [cell for cell in sample if re.fullmatch(_DURATION, cell)]
    if 2 * len(spans) <= len(sample):
        return False
    if _unit(name) == "hours" or any("day" in cell for cell in spans):
        return True
    is_long = any(int(cell.split(":")[0]) > 24 for cell in spans)
    has_seconds = all(cell.count(":") == 2 for cell in spans)  # 38:15 may be minutes and seconds
    return has_seconds and (is_long or bool(re.search(_DURATION_NAME, name)))


def read_durations(name: str, cells: pd.Series) -> tuple[pd.Series, str]:
    """The values, in the unit that the column's name gives, and a remark."""
    if len(strays := cells[~cells.str.fullmatch(_DURATION)]):
        raise NotNumbers(f"some values are not durations ({quoted(strays.unique())})")
    values = pd.to_timedelta(cells.mask(cells.str.count(":") == 1, cells + ":00"))
    if unit := _unit(name):
        return values / pd.Timedelta(1, unit), f"read durations as numbers of {unit}."
    return values, "read as durations."


def _unit(name: str) -> str | None:
    words = name.replace("_", " ")
    return next((unit for unit, named in _UNIT_NAMES.items() if re.search(named, words)), None)
