"""The cells of a text file or a sheet, and the steps that turn them into a table."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import compress, islice, zip_longest

import numpy as np
import pandas as pd

from .cells import Row, sample_of, usual_kind
from .columns import Hints, typed
from .footer import footer_length
from .header import Header, find_header, joined, unique_names
from .model import ReadOptions, Table, Unreadable
from .notes import Notes, listed, numbered, plural, quoted_rows
from .totals import without_total

_EDGE_ROWS = 200  # how far from each end titles and footers are looked for
_BATCH_ROWS = 20_000
_PADDING = " \t\r\n\0\x1a\u00a0\u200b\u3000\ufeff"


@dataclass
class Grid:
    cells: pd.DataFrame  # all text, indexed by row number from 1
    hints: Hints = field(default_factory=Hints)
    notes: list[str] = field(default_factory=list)
    field_counts: pd.Series | None = None  # of each row of a text file, before padding


def cells_from(rows: Iterable[Sequence[str]]) -> pd.DataFrame:
    """Pad rows to one width. Batches keep few Python strings alive at a time."""
    rows, batches = iter(rows), []
    while batch := list(islice(rows, _BATCH_ROWS)):
        columns = dict(enumerate(zip_longest(*batch, fillvalue="")))
        batches.append(pd.DataFrame(columns, index=range(len(batch)), dtype="str"))
    if not batches:
        return pd.DataFrame()
    width = max(batch.shape[1] for batch in batches)
    cells = pd.concat(batch.reindex(columns=range(width), fill_value="") for batch in batches)
    return cells.set_axis(pd.RangeIndex(1, len(cells) + 1))


def as_text(value: object, decimal: str = ".") -> str:
    """Write a value from a typed format so that it reads back the same."""
    match value:
        case None:
            return ""
        case float() if value.is_integer() and abs(value) < 2**53:
            return str(int(value))
        case float():
            return repr(value).replace(".", decimal)
        case date():
            return value.isoformat()
        case list() | dict():
            return json.dumps(value, ensure_ascii=False)
    return str(value)


def table_from(grid: Grid, options: ReadOptions) -> Table | None:
    """The table in the grid, or None if the grid holds nothing."""
    notes = Notes(grid.notes)
    rows = _without_empty_rows(trimmed(grid.cells, notes))
    if rows.empty:
        return None
    header, body = _split_header(rows, options.header_row, notes)
    body = _without_footer(body, notes)
    if len(body) and len(
        gaps := pd.RangeIndex(body.index[0], body.index[-1]).difference(body.index)
    ):
        notes.add(f"Skipped empty {numbered(gaps)}.")
    body = _without_repeats(body, header, notes)
    body = without_total(body, notes)
    if grid.field_counts is not None:
        _note_ragged_rows(grid.field_counts.loc[body.index], notes)
    body = _named(body, joined(header) or [""] * body.shape[1], notes)
    return Table(typed(body, options, grid.hints, notes), None, notes.sentences())


def trimmed(cells: pd.DataFrame, notes: Notes) -> pd.DataFrame:
    """Remove differences that nobody can see, but that make equal values unequal."""
    columns = {}
    for key, column in cells.items():
        clean = column.str.strip(_PADDING)
        if (
            not clean.str.isascii().all()
            and clean.str.contains("[\u00a0\u0300-\u036f\u3099]").any()
        ):
            clean = clean.str.normalize("NFC").str.replace("\u00a0", " ")
        if clean.equals(column):
            columns[key] = column
        else:
            columns[key] = clean
            notes.add("Removed padding and other invisible differences from the values.")
    return pd.DataFrame(columns, copy=False)


def _without_empty_rows(cells: pd.DataFrame) -> pd.DataFrame:
    filled = np.zeros(len(cells), dtype=bool)
    for _, column in cells.items():
        filled |= (column != "").to_numpy()
        if filled.all():
            return cells
    return cells[filled]


def _listed_rows(rows: pd.DataFrame) -> tuple[list[Row], list[bool]]:
    """The rows as lists, and for each whether an empty row came before it."""
    return rows.to_numpy().tolist(), (np.diff(rows.index, prepend=rows.index[:1]) > 1).tolist()


def _split_header(
    rows: pd.DataFrame, header_row: int | None, notes: Notes
) -> tuple[list[Row], pd.DataFrame]:
    if header_row is None:
        header = find_header(*_listed_rows(rows.iloc[:_EDGE_ROWS]))
    elif header_row == 0:
        header = Header(0, 0)
    elif header_row in rows.index:
        header = Header(position := rows.index.get_loc(header_row), position + 1)
    else:
        raise Unreadable(f"header_row is {header_row}, but that row is empty or past the end.")

    top, numbers = rows.iloc[: header.end].to_numpy().tolist(), rows.index[: header.end].tolist()
    names_end = header.end - header.has_units
    override = " Set header_row if the header is elsewhere." if header_row is None else ""
    if header.start:
        titles = f"{numbered(numbers[: header.start])} above the table"
        notes.add(f"Skipped {titles}: {quoted_rows(top[: header.start])}.{override}")
    if names_end - header.start > 1:
        lines = numbered(numbers[header.start : names_end])
        notes.add(f"Joined {lines} into the column names.{override}")
    if header.has_units:
        notes.add(
            f"Skipped row {numbers[-1]}, which holds units: {quoted_rows(top[-1:])}.{override}"
        )
    if header.start == header.end and header_row is None:
        notes.add(f"Found no header, so the columns are named column_1 and so on.{override}")
    return top[header.start : names_end], rows.iloc[header.end :]


def _without_footer(body: pd.DataFrame, notes: Notes) -> pd.DataFrame:
    rows, after_gap = _listed_rows(body.iloc[-_EDGE_ROWS:])
    length = footer_length(rows, after_gap)
    if not length:
        return body
    footer = numbered(body.index[-length:])
    notes.add(f"Skipped {footer} below the table: {quoted_rows(rows[-length:])}.")
    return body.iloc[:-length]


def _without_repeats(body: pd.DataFrame, header: list[Row], notes: Notes) -> pd.DataFrame:
    """Drop the header lines that paged reports and joined files repeat."""
    for row in header:
        if sum(map(bool, row)) < 2 and usual_kind(sample_of(body.iloc[:, 0])) == "text":
            continue  # a lone word may just as well be a value
        repeats = body
        for position, cell in enumerate(row):
            repeats = repeats[repeats.iloc[:, position] == cell]
            if repeats.empty:
                break
        else:
            notes.add(f"Skipped the repeated header in {numbered(repeats.index)}.")
            body = body.drop(repeats.index)
    return body


def _note_ragged_rows(field_counts: pd.Series, notes: Notes) -> None:
    if field_counts.nunique() > 1:
        usual = field_counts.mode().iloc[-1]
        notes.add(
            f"Most rows have {usual} fields, but not {numbered(field_counts.index[field_counts != usual])}. "
            "Their values were placed from the left, and may be in the wrong columns."
        )


def _named(body: pd.DataFrame, labels: Row, notes: Notes) -> pd.DataFrame:
    """Name the columns, and drop those with neither a name nor a value."""
    used = [bool(label) or (body.iloc[:, i] != "").any() for i, label in enumerate(labels)]
    if empty := [number for number, is_used in enumerate(used, 1) if not is_used]:
        notes.add(f"Skipped empty {plural('column', empty)} {listed(empty)}.")
    names = unique_names(list(compress(labels, used)), notes)
    return body.loc[:, used].set_axis(names, axis="columns")
