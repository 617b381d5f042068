"""Gives each column of text its type. A column converts only if all its real values do."""

import re
from collections.abc import Collection
from dataclasses import dataclass

import pandas as pd

from .cells import (
    FALSE,
    MISSING,
    PROBE_ROWS,
    TRUE,
    are_missing,
    sample_of,
    spread_of,
    usual_kind,
)
from .dates import NotDates, orders_shown, read_dates, read_day_numbers, read_iso
from .durations import are_durations, read_durations
from .fast import may_have_empty, may_hold
from .identifiers import are_sort_codes, are_spaced_codes, are_versions, has_two_spellings
from .model import ReadOptions
from .notes import Notes, quoted
from .numbers import MARK_REMARKS, NotNumbers, marks_shown, read_numbers, read_plain

_LOOK_MISSING = ["NA", "N/A", "n/a", "#N/A", "NaN", "nan", "null", "NULL"]
_CALENDAR_NAME = re.compile(r"month|day|hour|minute|week|monat|tag|mois|jour|mes|d[ií]a", re.I)
_WITHHELD = [
    "x",
    "/",
    "nd",
    "nc",
    "ns",
]  # too like words to count as missing before the type is known
_FOOTNOTE_MARK = r" ?(?:\*{1,3}|[†‡]|\([a-z]\)|\[(?:[a-z]|(?:note )?[0-9]+)\])"
_FLAG = " [bdepru]{1,2}"  # Eurostat's. After whole numbers, these may be house numbers.
_PERIOD_NAME = re.compile(r"(?:19|20)[0-9]{2}(?:-?[QMSW]?[0-9]{1,2})?")
_PERIOD_FLAG = "([0-9])(?: [bcdefinprsuz]{1,3}|b?[deprsu]{1,2})$"  # a joined "b" may be billions
_MOST_STATUS_WORDS = 3
_FORMULA_TEXT = '="(.*)"'  # how exports keep Excel from dropping zeros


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
    year_first: bool | None


def typed(cells: pd.DataFrame, options: ReadOptions, hints: Hints, notes: Notes) -> pd.DataFrame:
    columns = dict(cells.reset_index(drop=True).items())
    for name in filter(_PERIOD_NAME.fullmatch, columns):
        columns[name] = _without_flags(name, columns[name], notes)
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
            if kinds[name] == "number" and are_versions(name, samples[name]):
                raise NotNumbers("in versions and the like, 1.10 is not 1.1")
            if kinds[name] == "number" and not are_spaced_codes(name, samples[name]):
                columns[name] = _as_numbers(name, column, samples[name], habits, notes)
            elif kinds[name] == "date" and not are_sort_codes(name, samples[name]):
                columns[name] = _as_dates(name, column, samples[name], habits, notes)
            elif are_durations(name, samples[name]):
                columns[name] = _as_durations(name, column, notes)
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
    return _Habits(decimal, len(marks) == 1, day_first, len(orders) == 1, options.year_first)


def _as_numbers(
    name: str, column: pd.Series, sample: list[str], habits: _Habits, notes: Notes
) -> pd.Series:
    cells, remarks = _with_gaps(column)
    values = read_plain(cells, sample)
    if values is None:
        cells, remarks = _real_values(column, _WITHHELD)
        cells = _without_marks(name, cells, sample, remarks)
        numbers = read_numbers(cells, habits.decimal, has_gaps=len(cells) < len(column))
        remarks += numbers.remarks
        if numbers.ambiguous and not habits.decimal_known:
            remarks = [remark for remark in remarks if remark not in MARK_REMARKS]
            remarks.append(_decimal_doubt("," if "," in numbers.ambiguous else ".", habits))
        values = numbers.values
    if has_two_spellings(sample):
        remarks.append("read values like 1.1 and 1.10 as the same number.")
    notes.about(name, *remarks)
    if dates := read_day_numbers(name, values):
        notes.about(name, *dates.remarks)
        values = dates.values
    return values.reindex(column.index)


def _without_flags(name: str, column: pd.Series, notes: Notes) -> pd.Series:
    """Statistics offices name a column by its period, and flag figures with letters."""
    if not may_hold(column, [(ord("a"), ord("z"))]):
        return column
    bare = column.str.replace(_PERIOD_FLAG, r"\1", regex=True)
    flagged = column[bare != column]
    if flagged.empty or usual_kind(sample_of(bare)) != "number":
        return column
    notes.about(name, f"dropped the footnote marks from {quoted(flagged.unique())}.")
    return bare


def _without_marks(name: str, cells: pd.Series, sample: list[str], remarks: list[str]) -> pd.Series:
    """Numbers without their footnote marks, or the zeros that pad a month or an hour."""
    if _CALENDAR_NAME.fullmatch(name):
        return cells.str.replace("^0([0-9])$", r"\1", regex=True)
    has_fractions = any(re.search("[0-9][.,][0-9]", cell) for cell in sample)
    pattern = f"([0-9%])(?:{_FOOTNOTE_MARK}{f'|{_FLAG}' if has_fractions else ''})$"
    bare = cells.str.replace(pattern, r"\1", regex=True)
    if len(marked := cells[bare != cells]):
        remarks.append(f"dropped the footnote marks from {quoted(marked.unique())}.")
    return bare


def _decimal_doubt(mark: str, habits: _Habits) -> str:
    reading = "1.234" if mark == habits.decimal else "1234"
    other = "," if habits.decimal == "." else "."
    return (
        f'values like "1{mark}234" are ambiguous, and were read as {reading}. '
        f'Set decimal to "{other}" for the other reading.'
    )


def _as_dates(
    name: str, column: pd.Series, sample: list[str], habits: _Habits, notes: Notes
) -> pd.Series:
    cells, remarks = _with_gaps(column)
    dates = read_iso(cells, sample)
    if dates is None:
        statuses = column[~column.str.contains("[0-9]|^$") & ~are_missing(column)].unique()
        are_few = len(statuses) <= _MOST_STATUS_WORDS  # such as "Pending", where no date is yet
        cells, remarks = _real_values(column, statuses if are_few else ())
        dates = read_dates(name, cells, habits.day_first, habits.year_first)
    if dates.ambiguous and not habits.day_first_known:
        dates.remarks[0] = (
            f"the dates are ambiguous, and were read {'day' if habits.day_first else 'month'} "
            f"first. Set day_first to {str(not habits.day_first).lower()} for the other reading."
        )
    notes.about(name, *dates.remarks, *remarks)
    return dates.values.reindex(column.index)


def _as_durations(name: str, column: pd.Series, notes: Notes) -> pd.Series:
    cells, remarks = _real_values(column)
    values, remark = read_durations(name, cells)
    notes.about(name, remark, *remarks)
    return values.reindex(column.index)


def _as_words(name: str, column: pd.Series, sample: list[str], notes: Notes) -> pd.Series:
    if sample and set(sample) <= {*TRUE, *FALSE}:
        true = column.isin(TRUE)
        known = true | column.isin(FALSE)
        if known.all():
            return true
        others, remarks = _real_values(column[~known])
        if others.empty:
            notes.about(name, *remarks)
            return true.astype(object).where(known)
    if sample and all(re.fullmatch(_FORMULA_TEXT, cell) for cell in sample):
        notes.about(name, 'read values like ="007" as the text in the quotes.')
        column = column.str.replace(f"^{_FORMULA_TEXT}$", r"\1", regex=True)
    if not sample and len(column):
        markers = column[column != ""].unique()
        if not any(marker.isalpha() for marker in markers):  # a column of "NA" may be Namibia
            notes.about(name, *_missing_remarks(markers))
            return pd.Series(float("nan"), column.index)
    start = column.iloc[:PROBE_ROWS]
    if lookalikes := sorted(set(start[start.isin(_LOOK_MISSING)])):
        notes.about(name, f"kept {quoted(lookalikes)} as text, not as missing.")
    return column.mask(column == "") if may_have_empty(column) else column


def _with_gaps(column: pd.Series) -> tuple[pd.Series, list[str]]:
    """A quick stand-in for _real_values, which knows only the markers that a sample shows."""
    markers = {cell for cell in spread_of(column) if MISSING.fullmatch(cell)}
    if not markers and not may_have_empty(column):
        return column, []
    gaps = column == ""
    for marker in markers:
        gaps |= column == marker
    return column.mask(gaps) if gaps.any() else column, _missing_remarks(markers)


def _real_values(column: pd.Series, markers: Collection[str] = ()) -> tuple[pd.Series, list[str]]:
    """The column without its empty cells and missing markers, and a remark on the markers."""
    marked = are_missing(column) | column.isin(markers)
    return column[~marked & (column != "")], _missing_remarks(column[marked].unique())


def _missing_remarks(markers: Collection[str]) -> list[str]:
    return [f"read {quoted(sorted(markers))} as missing."] if len(markers) else []
