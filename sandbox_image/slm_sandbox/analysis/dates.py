"""Reads dates and periods from the forms in which tables and callers give them."""

import re

import pandas as pd

from .columns import as_numbers, is_number
from .order import MONTHS, place_in

# Months that are named without a year are put in this one, which no real table uses.
_NO_YEAR = 1680
_QUARTER = re.compile(r"(?P<year>\d{4})\W?Q(?P<n>[1-4])|Q(?P<n_>[1-4])\W*(?P<year_>\d{4})", re.I)
_DIGITS = {4: "%Y", 6: "%Y%m", 8: "%Y%m%d"}


def as_dates(column: pd.Series) -> pd.Series:
    """The day of each row, by its own clock. A year, a quarter or a month gives its first day.

    Args:
        column: Dates, periods, integer years, or text such as "2024-03", "Q1 2024" or "March".
    """
    if isinstance(column.dtype, pd.PeriodDtype):
        return column.dt.start_time
    if column.dtype.kind == "M":
        return pd.Series(pd.DatetimeIndex(column).tz_localize(None).normalize(), column.index)
    if is_number(column):
        column = as_numbers(column).map("{:.15g}".format, na_action="ignore")
    texts = column.dropna().astype(str).str.strip().loc[lambda texts: texts != ""]
    texts = texts.str.replace(r"^(\d{4}-\d\d-\d\d)[T ].*", r"\1", regex=True)  # Fewer to parse.
    distinct = texts.unique().tolist()
    days = texts.map(dict(zip(distinct, _named_months(distinct) or _days(distinct), strict=True)))
    if days.isna().any():
        raise ValueError(
            f"{column.name!r} must hold dates, but has {texts[days.isna()].iloc[0]!r}."
        )
    return pd.to_datetime(days).dt.normalize().reindex(column.index)


def as_period(period: object, days: pd.Series) -> pd.Period:
    """The period that a caller means.

    Args:
        period: Such as "2024-08", "2024Q3" or 2024. A month's name is its latest occurrence.
        days: The table's dates.
    """
    if isinstance(period, pd.Period):
        return period
    if (month := place_in(MONTHS, period)) is not None:
        matches = days[days.dt.month == month + 1]
        if matches.empty:
            raise ValueError(f"No rows are dated in {period}.")
        return matches.max().to_period("M")
    text = str(period).strip().removesuffix(" 00:00:00").removesuffix(".0")
    if quarter := _quarter(text):
        return quarter
    if re.search(r"\d{4}", text) and pd.notna(pd.to_datetime(text, errors="coerce")):
        return pd.Period(text)
    raise ValueError(f"period must be like '2024-08', '2024Q3' or 2024, not {period!r}.")


def label(period: pd.Period) -> str:
    """A period's name.

    Args:
        period: Any period.
    """
    if period.year < _NO_YEAR + 20 and period.freqstr in ("M", "Q-DEC"):
        return MONTHS[period.month - 1].title() if period.freqstr == "M" else f"Q{period.quarter}"
    return str(period)


def span(first: pd.Period, last: pd.Period) -> str:
    """A stretch of periods as text, such as "2024-03 to 2024-05".

    Args:
        first: Its first period.
        last: Its last.
    """
    if first == last:
        return str(first)
    return f"{str(first).partition('/')[0]} to {str(last).rpartition('/')[2]}"


def _named_months(texts: list[str]) -> list[pd.Timestamp]:
    months = [month for text in texts if (month := place_in(MONTHS, text)) is not None]
    if not months or len(months) < len(texts):
        return []
    # Months that follow each other may pass a new year, as a financial year does.
    in_turn = months == [(months[0] + step) % 12 for step in range(len(months))]
    return [pd.Timestamp(_NO_YEAR + (in_turn and m < months[0]), m + 1, 1) for m in months]


def _quarter(text: str) -> pd.Period | None:
    if not (found := _QUARTER.fullmatch(text)):
        return None
    year, number = found["year"] or found["year_"], found["n"] or found["n_"]
    return pd.Period(year=int(year), quarter=int(number), freq="Q")


def _days(texts: list[str]) -> list[pd.Timestamp]:
    day_first = any(re.match(r"(1[3-9]|2\d|3[01])[-/.]\d\d?[-/.]", text) for text in texts)
    return [_day(text, day_first) for text in texts]


def _day(text: str, day_first: bool) -> pd.Timestamp:
    if quarter := _quarter(text):
        return quarter.start_time
    if re.fullmatch(r"-?\d+(\.\d+)?", text):
        known = len(text) in _DIGITS and text[0] in "12"
        return pd.to_datetime(text, format=_DIGITS[len(text)], errors="coerce") if known else pd.NaT
    if re.fullmatch(r"[A-Za-z]{3}-\d\d", text):
        return pd.to_datetime(text, format="%b-%y", errors="coerce")
    day_first = day_first and not re.match(r"\d{4}", text)
    day = pd.to_datetime(text, format="mixed", dayfirst=day_first, errors="coerce")
    return day.tz_localize(None) if day.year >= _NO_YEAR else pd.NaT
