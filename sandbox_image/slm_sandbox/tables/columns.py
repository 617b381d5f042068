"""Gives each column of text its type. A column converts only if all its real values do."""

import re
from dataclasses import dataclass

import pandas as pd

from .cells import MISSING, sample_of, usual_kind
from .dates import Dates, NotDates, orders_shown, read_dates, read_day_numbers
from .model import ReadOptions
from .notes import Notes, quoted
from .numbers import NotNumbers, marks_shown, read_numbers, read_plain

_BOOLEANS = {"true", "false"}
_LOOK_MISSING = ["NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL"]
_SPACED_CODE_NAME = re.compile(r"phone|\btel|mobile|fax|\bip\b|\bid\b|code|account|version", re.I)
_GROUPED_DIGITS = re.compile(r"\d+([ .])\d+\1\d[\d .]*")


@dataclass(frozen=True)
class Hints:
    """What the file's format says about its numbers and dates."""

    decimal: str | None = None  # the mark with which we wrote out cells stored as numbers
    continental: bool = False  # semicolons go with decimal commas and day-first dates


@dataclass(frozen=True)
class _Habits:
    """How to read a column that leaves the choice open, and whether that is more than a guess."""

    decimal: str
    decimal_known: bool
    day_first: bool
    day_first_known: bool


def typed(cells: pd.DataFrame, options: ReadOptions, hints: Hints, notes: Notes) -> pd.DataFrame:
    columns = dict(cells.reset_index(drop=True).items())
    samples = {name: sample_of(column) for name, column in columns.items()}
    kinds = {name: usual_kind(sample) for name, sample in samples.items()}
    habits = _habits(
        [samples[name] for name, kind in kinds.items() if kind == "number"],
        [cell for name, kind in kinds.items() if kind == "date" for cell in samples[name]],
        options,
        hints,
    )
    for name, column in columns.items():
        try:
            if kinds[name] == "number" and not _are_spaced_codes(name, samples[name]):
                columns[name] = _as_numbers(name, column, samples[name], habits, notes)
            elif kinds[name] == "date":
                columns[name] = _as_dates(name, column, habits, notes)
            else:
                columns[name] = _as_words(name, column, samples[name], notes)
        except (NotNumbers, NotDates) as reason:
            notes.about(name, f"kept as text, because {reason}.")
            columns[name] = column.mask(column == "")
    return pd.DataFrame(columns, copy=False)


def _habits(
    numbers: list[list[str]], dates: list[str], options: ReadOptions, hints: Hints
) -> _Habits:
    marks = {mark for sample in numbers for mark in marks_shown(sample)}
    if hints.decimal:
        marks.add(hints.decimal)
    if options.decimal:
        marks = {options.decimal}
    usual_mark = "," if hints.continental and not hints.decimal else "."
    decimal = min(marks) if len(marks) == 1 else usual_mark

    orders = orders_shown(dates) if options.day_first is None else {options.day_first}
    dotted = any(re.match(r"\d\d?\.", cell) for cell in dates)
    day_first = min(orders) if len(orders) == 1 else dotted or hints.continental or decimal == ","
    return _Habits(decimal, len(marks) == 1, day_first, len(orders) == 1)


def _are_spaced_codes(name: str, sample: list[str]) -> bool:
    """Phone numbers such as 612 345 678 look just like numbers with thousands marks."""
    named_so = _SPACED_CODE_NAME.search(name.replace("_", " "))
    return bool(named_so) and any(map(_GROUPED_DIGITS.fullmatch, sample))


def _as_numbers(
    name: str, column: pd.Series, sample: list[str], habits: _Habits, notes: Notes
) -> pd.Series:
    values = read_plain(column, sample)
    if values is None:
        cells, remarks = _real_values(column)
        numbers = read_numbers(cells, habits.decimal, has_gaps=len(cells) < len(column))
        for remark in numbers.remarks + remarks:
            notes.about(name, remark)
        if numbers.ambiguous and not habits.decimal_known:
            notes.about(name, _decimal_doubt("," if "," in numbers.ambiguous else ".", habits))
        values = numbers.values.reindex(column.index)
    if dates := read_day_numbers(name, values):
        return _noted(name, dates, notes).reindex(column.index)
    return values


def _decimal_doubt(mark: str, habits: _Habits) -> str:
    reading = "1.234" if mark == habits.decimal else "1234"
    other = "," if habits.decimal == "." else "."
    return (
        f'values like "1{mark}234" are ambiguous, and were read as {reading}. '
        f'Set decimal to "{other}" for the other reading.'
    )


def _as_dates(name: str, column: pd.Series, habits: _Habits, notes: Notes) -> pd.Series:
    cells, remarks = _real_values(column)
    dates = read_dates(cells, habits.day_first)
    dates.remarks += remarks
    if dates.ambiguous and not habits.day_first_known:
        dates.remarks[0] = (
            f"the dates are ambiguous, and were read {'day' if habits.day_first else 'month'} "
            f"first. Set day_first to {str(not habits.day_first).lower()} for the other reading."
        )
    return _noted(name, dates, notes).reindex(column.index)


def _noted(name: str, dates: Dates, notes: Notes) -> pd.Series:
    for remark in dates.remarks:
        notes.about(name, remark)
    return dates.values


def _as_words(name: str, column: pd.Series, sample: list[str], notes: Notes) -> pd.Series:
    if sample and {cell.lower() for cell in sample} <= _BOOLEANS:
        cells, remarks = _real_values(column)
        words = cells.str.lower()
        if words.isin(_BOOLEANS).all():
            for remark in remarks:
                notes.about(name, remark)
            return (words == "true").reindex(column.index)
    empty = column == ""
    if len(column) and empty.all():
        return pd.Series(float("nan"), column.index)
    if len(lookalikes := column[column.isin(_LOOK_MISSING)].unique()):
        notes.about(name, f"kept {quoted(sorted(lookalikes))} as text, not as missing.")
    return column.mask(empty) if empty.any() else column


def _real_values(column: pd.Series) -> tuple[pd.Series, list[str]]:
    """The column without its empty cells and missing markers, and a remark on the markers."""
    marked = column.str.fullmatch(f"(?i:{MISSING.pattern})")
    real = ~marked & (column != "")
    if real.all():
        return column, []
    markers = sorted(column[marked].unique())
    return column[real], [f"read {quoted(markers)} as missing."] if markers else []
