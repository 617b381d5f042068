"""The short, plain way to write the numbers, dates and categories along an axis."""

import calendar
import contextlib
import re
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from typing import NamedTuple

UNITS = ((1e12, "T"), (1e9, "B"), (1e6, "M"))
MIN_FOR_UNITS = 1e7
DATE = re.compile(r"(\d{4}-\d\d)(-\d\d)?([ T][\d:.+-]+)?(?:/\d{4}-\d\d-\d\d)?")
QUARTER = re.compile(r"(\d{4})(Q[1-4])")
YEAR_AND_PART = re.compile(r"\(((?:19|20)\d\d), (\d\d?)\)")


class Label(NamedTuple):
    """`context`, such as the year, need only be written where it changes."""

    text: str
    context: str = ""


def in_full(labels: Sequence[Label]) -> list[str]:
    return [" ".join(filter(None, label)) for label in labels]


def stacked(labels: Sequence[Label]) -> list[str]:
    before = [Label(""), *labels]
    return [
        label.text if label.context in ("", last.context) else "\n".join(label)
        for last, label in zip(before, labels, strict=False)
    ]


def numbers(values: Sequence[float], separator: str = ",") -> list[str]:
    largest = max(map(abs, values), default=0)
    if largest >= 1e15 or 0 < largest < 1e-5:
        return [f"{value if abs(value) > largest * 1e-9 else 0:.10g}" for value in values]
    for size, unit in UNITS:
        scaled = [value / size for value in values]
        if largest >= max(size, MIN_FOR_UNITS) and (places := decimals(scaled)) <= 2:
            return [f"{value:,.{places}f}{unit}" if value else "0" for value in scaled]
    places = decimals(values)
    return [f"{value:z{separator}.{places}f}" for value in values]


def decimals(values: Sequence[float]) -> int:
    """The fewest that write every value well, next to the distance between the values."""
    spread = max(values, default=0) - min(values, default=0)
    slack = (spread or max(map(abs, values), default=0)) / 5000
    return next((n for n in range(15) if all(abs(round(v, n) - v) <= slack for v in values)), 15)


def dates(moments: Sequence[datetime]) -> list[Label]:
    if any(moment.time() != time() for moment in moments):
        clock = "%H:%M:%S" if any(moment.second for moment in moments) else "%H:%M"
        clock = "%H:%M:%S.%f" if any(moment.microsecond for moment in moments) else clock
        return [Label(f"{moment:{clock}}", f"{moment.day} {moment:%b %Y}") for moment in moments]
    for shift in (timedelta(0), timedelta(1)):  # pandas dates a month or a year by its last day.
        starts = [moment + shift for moment in moments]
        if len(starts) > 1 and all(start.day == 1 for start in starts):
            if all(start.month == 1 for start in starts):
                return [Label(f"{moment:%Y}") for moment in moments]
            return months(moments)
    return [Label(f"{moment.day} {moment:%b}", f"{moment:%Y}") for moment in moments]


def months(moments: Sequence[datetime]) -> list[Label]:
    return [Label(f"{moment:%b}", f"{moment:%Y}") for moment in moments]


def as_dates(texts: Sequence[str], name: str) -> list[Label] | None:
    """Categories that are all dates, periods, or pairs such as (2024, 1). `name` is the axis's."""
    if found := all_match(QUARTER, texts):
        return [Label(match[2], match[1]) for match in found]
    if found := all_match(YEAR_AND_PART, texts):
        parts = {int(match[2]) for match in found}
        levels = name.lower().split(",")
        # Grouping by `date.dt.year` and `date.dt.month` gives both levels the same name.
        is_month = "month" in levels[-1] or (len(levels) == 1 and parts == set(range(1, 13)))
        if is_month and parts <= set(range(1, 13)):
            return [Label(calendar.month_abbr[int(match[2])], match[1]) for match in found]
        prefix = "Q" if "quarter" in levels[-1] else ""
        return [Label(prefix + match[2], match[1]) for match in found]
    if found := all_match(DATE, texts):
        with contextlib.suppress(ValueError, OverflowError):  # The season 2023-24 is no date.
            moments = [datetime.fromisoformat(m[1] + (m[2] or "-01") + (m[3] or "")) for m in found]
            if any(match[2] for match in found):
                return dates(moments)
            return None if are_seasons(moments) else months(moments)
    return None


def are_seasons(moments: Sequence[datetime]) -> bool:
    """Whether they were written as 2009-10 and 2010-11."""
    return all(moment.month == moment.year % 100 + 1 for moment in moments)


def all_match(pattern: re.Pattern[str], texts: Sequence[str]) -> list[re.Match[str]]:
    found = [match for text in texts if (match := pattern.fullmatch(text))]
    return found if len(found) == len(texts) else []


def categories(texts: Sequence[str]) -> list[str]:
    if found := all_match(re.compile(r"\((.*, .*)\)"), texts):
        return [match[1].replace(" 00:00:00", "") for match in found]
    if found := all_match(re.compile(r"(-?\d+)\.0"), texts):
        return [match[1] for match in found]
    return list(texts)


def are_ordered(texts: Sequence[str]) -> bool:
    """Whether a reader can tell the labels that are left out from their neighbours."""
    if not all_match(re.compile(r"-?\d+(\.\d+)?"), texts):
        return False
    values = [float(text) for text in texts]
    return values in (sorted(values), sorted(values, reverse=True))
