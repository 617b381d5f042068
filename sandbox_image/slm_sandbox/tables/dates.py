"""Dates in their common spellings. Only a day, a month and a year together make a date."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np
import pandas as pd

from .fast import cast
from .notes import quoted

# English, German, French, Spanish, Italian, Portuguese and Dutch.
_MONTH_NAMES = (
    "jan january januar jänner janv janvier ene enero gen gennaio janeiro januari",
    "feb february februar févr février febrero febbraio fev fevereiro februari",
    "mar march mär mrz märz mars marzo março mrt maart",
    "apr april avr avril abr abril aprile",
    "may mai mayo mag maggio maio mei",
    "jun june juni juin junio giu giugno junho",
    "jul july juli juil juillet julio lug luglio julho",
    "aug august août ago agosto augustus",
    "sep sept september septembre septiembre set settembre setembro",
    "oct october okt oktober octobre octubre ott ottobre out outubro",
    "nov november novembre noviembre novembro",
    "dec december dez dezember déc décembre dic diciembre dicembre dezembro",
)
_MONTHS = {name: n for n, names in enumerate(_MONTH_NAMES, 1) for name in names.split()}

_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er)?"
_MONTH = r"(?P<month>[^\W\d]{3,10})\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_TIME = (
    r"(?:(?:T|,? +|,? at )(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?P<seconds>[:.]\d\d(?:[.,]\d{1,9})?)?"
    r"(?:\s?(?P<half>[ap])\.?m\.?)?(?: ?(?P<zone>Z|UTC|GMT|[-+]\d\d(?::?\d\d)?))?)?"
)
_SPELLINGS = [
    re.compile(_WEEKDAY + spelling + ("" if _TIME in spelling else rf"\.?{_TIME}"), re.IGNORECASE)
    for spelling in (
        r"(?P<year>[12]\d{3}|9999)(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark) ?(?P<day>\d\d?)",
        r"(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?(?P<year>[12]\d{3}|9999)",
        r"(?P<first>\d\d?)(?P<mark>/)(?P<second>\d\d?)/(?P<year>\d\d)",
        # Unpadded, these are more often versions (1.2.10) or won-lost-drawn records (7-2-10).
        r"(?P<first>\d\d)(?P<mark>[-.])(?P<second>\d\d)(?P=mark)(?P<year>\d\d)",
        rf"{_DAY}(?:\.? |[-/.]| de | of )?{_MONTH}(?:,? |[-/]| de )?{_YEAR}",
        rf"{_MONTH}[-/ ]{_DAY}(?:, ?|[-/ ])(?P<year>\d{{4}})",
        rf"{_MONTH} +{_DAY}{_TIME} (?P<year>\d{{4}})",  # as Unix prints it
        rf"(?P<year>\d{{4}})[-/ ]{_MONTH}[-/ ]{_DAY}",
        r"(?P<year>\d{4})[年년] ?(?P<month>\d\d?)[月월] ?(?P<day>\d\d?)[日일]",
    )
]
_ISO_ZONE = r"(?:Z|[-+]\d\d:\d\d)"
_ISO = re.compile(rf"\d{{4}}-\d\d-\d\d(?:[T ]\d\d:\d\d[:.\d]*{_ISO_ZONE}?)?")
_SHORT_YEAR_FIRST = r"^(\d\d)(?=/\d\d?/\d\d?\b|[-.]\d\d[-.]\d\d\b)"
_LAST_YEAR = 2049  # that two digits stand for, as in spreadsheets
_LAST_YEAR_AHEAD = 2068
_PAST_NAME = re.compile(r"birth|born|\bd\.?o\.?b\b|geburt|naissance|nac[ie]m|nasc|hire", re.I)
_FUTURE_NAME = re.compile(r"expir|matur|\b(?:due|end|until)\b|retire", re.I)

_DATE_NAME = re.compile(
    r"^day$|(?:^|[ _])(?<!to[ _])(?:date|datum|fecha)(?:$|[ _]of[ _])", re.IGNORECASE
)
_SERIAL_DAYS = (20_000, 60_000)  # 1954 to 2064
_COMPACT_DAYS = (1900_01_01, 2100_01_01)


@dataclass
class Dates:
    values: pd.Series
    remarks: list[str]
    ambiguous: str | None = None  # a value whose day and month could change places


class NotDates(Exception):
    """The column looks like dates but has to stay text. The message says why."""


class _Stamp(NamedTuple):
    local: str  # in ISO form
    zone: str
    short_year: bool


def is_date(cell: str) -> bool:
    if not re.search(r"\d\d", cell):
        return False
    return bool(
        _stamp(cell, day_first=True)
        or _stamp(cell, day_first=False)
        or _stamp(_with_century(cell, _LAST_YEAR), day_first=False)
    )


def orders_shown(cells: Iterable[str]) -> set[bool]:
    """The values of day_first proved by cells that can be read in one way only."""
    fits = ((_stamp(cell, day_first=True), _stamp(cell, day_first=False)) for cell in cells)
    return {bool(by_day) for by_day, by_month in fits if bool(by_day) != bool(by_month)}


def read_iso(cells: pd.Series, sample: list[str]) -> Dates | None:
    """The fast way, for ISO dates in one zone or none. None if they need a closer look."""
    if not all(map(_ISO.fullmatch, sample)):
        return None
    remarks = []
    if zone := re.search(f"{_ISO_ZONE}$", sample[0]):
        if cells.str.endswith(zone[0]).sum() < cells.count():
            return None
        cells = cells.str.removesuffix(zone[0])
        remarks.append(_zone_remark(zone[0]))
    try:
        return Dates(cast(cells, "datetime64[us]"), remarks)
    except (ValueError, TypeError):
        return None


def read_dates(name: str, cells: pd.Series, day_first: bool, year_first: bool | None) -> Dates:
    """Read cells that all hold a value, preferring this order where several fit."""
    positions, distinct = cells.factorize()
    dates = _read_in_best_order(distinct.tolist(), day_first, year_first, _last_year(name))
    dates.values = dates.values.take(positions).set_axis(cells.index)
    return dates


def read_day_numbers(name: str, numbers: pd.Series) -> Dates | None:
    """Dates that were saved as 45322 or 20240131. Only the column's name gives them away."""
    if not _DATE_NAME.search(re.sub("(?<=[a-z])(?=[A-Z])", " ", name)):
        return None
    present = numbers.dropna()
    if present.between(*_SERIAL_DAYS).all():
        days = pd.to_datetime(present, unit="D", origin="1899-12-30").dt.round("s")
        return Dates(days.dt.as_unit("us"), ["read spreadsheet day numbers as dates."])
    if present.between(*_COMPACT_DAYS).all() and (present % 1 == 0).all():
        days = pd.to_datetime(
            present.astype("int64").astype("str"), format="%Y%m%d", errors="coerce"
        )
        if days.notna().all():
            return Dates(days, ["read numbers like 20240131 as dates."])
    return None


def _last_year(name: str) -> int:
    """The latest year that two digits stand for in this column."""
    words = name.replace("_", " ")
    if _FUTURE_NAME.search(words):
        return _LAST_YEAR_AHEAD
    return date.today().year if _PAST_NAME.search(words) else _LAST_YEAR


def _read_in_best_order(
    cells: list[str], day_first: bool, year_first: bool | None, last_year: int
) -> Dates:
    """In 24/12/28, the year may be at either end."""
    by_year = None
    if year_first is not False and all(re.match(_SHORT_YEAR_FIRST, cell) for cell in cells):
        with suppress(NotDates):
            full = [_with_century(cell, last_year) for cell in cells]
            by_year = _read_spelled(full, day_first, last_year)
            by_year.remarks[:1] = ["read as dates, year first.", _century_remark(last_year)]
    try:
        usual = _read_spelled(cells, day_first, last_year)
    except NotDates:
        if by_year and (year_first or _is_recent(by_year.values)):
            return by_year
        raise
    if by_year is None or year_first:
        return by_year or usual
    # Read from the wrong end, the days of a month scatter over thirty years.
    margin = 4 if _is_recent(usual.values) else 1
    if not _is_recent(by_year.values) or np.ptp(by_year.values) >= np.ptp(usual.values) / margin:
        return usual
    is_nearer = _distance_from_now(by_year.values) < _distance_from_now(usual.values)
    if is_nearer and last_year != _LAST_YEAR_AHEAD:
        by_year.remarks.append("the year may be last. Set year_first to false for that reading.")
        return by_year
    usual.remarks.append("the year may be first. Set year_first to true for that reading.")
    return usual


def _is_recent(values: pd.Series) -> bool:
    return bool(values.max().year <= date.today().year + 1)


def _distance_from_now(values: pd.Series) -> int:
    return int((values.dt.year - date.today().year).abs().max())


def _with_century(cell: str, last_year: int) -> str:
    return re.sub(_SHORT_YEAR_FIRST, lambda year: str(_full_year(int(year[0]), last_year)), cell)


def _full_year(two_digits: int, last_year: int) -> int:
    return last_year - (last_year - two_digits) % 100


def _century_remark(last_year: int) -> str:
    return f"read two-digit years as {last_year - 99} to {last_year}."


def _read_spelled(cells: list[str], preferred: bool, last_year: int) -> Dates:
    readings = {
        order: [_stamp(cell, order, last_year) for cell in cells] for order in (True, False)
    }
    day_first = min(readings, key=lambda order: (readings[order].count(None), order != preferred))
    stamps = [stamp for stamp in readings[day_first] if stamp]
    if len(stamps) < len(cells):
        strays = (cell for cell, stamp in zip(cells, readings[day_first], strict=True) if not stamp)
        raise NotDates(f"some values are not dates ({quoted(strays)})")

    remarks, ambiguous = [], None
    other = readings[not day_first]
    if other == stamps:
        remarks.append("read as dates.")
    else:
        remarks.append(f"read as dates, {'day' if day_first else 'month'} first.")
        if None not in other:
            ambiguous = next(c for c, a, b in zip(cells, stamps, other, strict=True) if a != b)
    if any(stamp.short_year for stamp in stamps):
        remarks.append(_century_remark(last_year))

    zones = {stamp.zone for stamp in stamps}
    if len(zones) > 1:
        remarks.append("converted times from several zones to UTC.")
    elif zones != {""}:
        remarks.append(_zone_remark(*zones))
    texts = pd.Series([stamp.local + (stamp.zone if len(zones) > 1 else "") for stamp in stamps])
    values = pd.to_datetime(texts, format="ISO8601", utc=True, errors="coerce")
    if values.isna().any():
        raise NotDates(f"some values are not dates ({quoted(pd.Series(cells)[values.isna()])})")
    return Dates(values.dt.tz_localize(None), remarks, ambiguous)


def _zone_remark(zone: str) -> str:
    return f"times are in UTC{zone.removeprefix('Z')}, and are kept without the zone."


def _stamp(cell: str, day_first: bool, last_year: int = _LAST_YEAR) -> _Stamp | None:
    match = next(filter(None, (spelling.fullmatch(cell) for spelling in _SPELLINGS)), None)
    if not match:
        return None
    parts = match.groupdict("")
    if "first" in parts:
        day, month = (parts["first"], parts["second"])[:: 1 if day_first else -1]
    else:
        day, month = parts["day"], parts["month"]
    year, short_year = int(parts["year"]), len(parts["year"]) == 2
    if short_year:
        year = _full_year(year, last_year)
    try:
        start = date(year, _MONTHS.get(month.lower()) or int(month), int(day))
        ends_day = parts["hour"] == "24"  # meters and weather stations count hours from 1 to 24
        local = (start + timedelta(days=ends_day)).isoformat()
    except (ValueError, OverflowError):
        return None
    if parts["hour"]:
        hour = 0 if ends_day else int(parts["hour"])
        if parts["half"]:
            hour = hour % 12 + (12 if parts["half"] in "pP" else 0)
        local += f"T{hour:02}:{parts['minute']}:{parts['seconds'][1:].replace(',', '.') or '00'}"
    return _Stamp(local, "Z" if parts["zone"].isalpha() else parts["zone"], short_year)
