"""The cells of a text file or a sheet, and the steps that turn them into a table."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import compress, islice, zip_longest

import numpy as np
import pandas as pd

from .cells import Row, are_filled, count_filled, kind_of, rows_of, sample_of, usual_kind
from .columns import Hints, typed
from .continuation import with_labels_filled, with_lines_joined
from .footer import footer_length
from .header import Header, descriptions, find_header, joined
from .model import ReadOptions, Table, Unreadable
from .names import unique_names
from .notes import Notes, listed, numbered, plural, quoted_rows
from .padding import trimmed
from .totals import without_total

EDGE_ROWS = 200  # how far from each end titles and footers are looked for
_BATCH_ROWS = 20_000


@dataclass
class Grid:
    cells: pd.DataFrame  # text, indexed by row number from 1
    hints: Hints = field(default_factory=Hints)
    notes: list[str] = field(default_factory=list)
    field_counts: pd.Series | None = None  # of each row of a text file, before padding
    comments: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column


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
        case timedelta():
            return str(pd.Timedelta(value))
        case list() | dict():
            return json.dumps(value, ensure_ascii=False)
    return str(value)


def table_from(grid: Grid, options: ReadOptions) -> Table | None:
    """The table in the grid, or None if the grid holds nothing."""
    notes = Notes(grid.notes)
    rows = without_empty_rows(trimmed(grid.cells, notes))
    if rows.empty:
        return None
    found = _header(rows, options.header_row)
    header = _header_rows(rows, found, options.header_row is None, notes)
    described = _descriptions(rows, found, grid.comments)
    body = rows.iloc[found.end :]
    body = _without_footer(body, notes)
    _note_empty_rows(body.index, notes)
    body = _without_repeats(body, header, notes)
    body = without_total(with_lines_joined(body, notes), notes)
    if grid.field_counts is not None:
        _note_ragged_rows(grid.field_counts.loc[body.index], notes)
    labels = joined(header, found.has_stub) or [""] * body.shape[1]
    _note_side_by_side(body, labels, notes)
    named, names = _named(body, labels, notes)
    frame = typed(with_labels_filled(named, notes), options, grid.hints, notes)
    meanings = {names[at]: text for at, text in described.items() if at in names}
    return Table(frame, None, notes.sentences(), meanings)


def without_empty_rows(cells: pd.DataFrame) -> pd.DataFrame:
    filled = np.zeros(len(cells), dtype=bool)
    for _, column in cells.items():
        filled |= are_filled(column).to_numpy()
        if filled.all():
            return cells
    count = int(filled.sum())
    return cells.iloc[:count] if filled[:count].all() else cells[filled]  # a slice copies nothing


def listed_rows(rows: pd.DataFrame) -> tuple[list[Row], list[bool]]:
    """The rows as lists, and for each whether an empty row came before it."""
    return rows_of(rows), (np.diff(rows.index, prepend=rows.index[:1]) > 1).tolist()


def _header(rows: pd.DataFrame, header_row: int | None) -> Header:
    if header_row is None:
        return find_header(*listed_rows(rows.iloc[:EDGE_ROWS]))
    if header_row == 0:
        return Header(0, 0)
    if header_row in rows.index:
        return Header(position := rows.index.get_loc(header_row), position + 1)
    raise Unreadable(f"header_row is {header_row}, but that row is empty or past the end.")


def _header_rows(rows: pd.DataFrame, header: Header, is_detected: bool, notes: Notes) -> list[Row]:
    """The rows that hold names. Notes say what became of the other rows above the data."""
    top, numbers = rows_of(rows.iloc[: header.end]), rows.index[: header.end].tolist()
    names_end = header.end - header.extra
    override = " Set header_row if the header is elsewhere." if is_detected else ""
    if header.start:
        titles = f"{numbered(numbers[: header.start])} above the table"
        notes.add(f"Skipped {titles}: {quoted_rows(top[: header.start])}.{override}")
    if names_end - header.start > 1:
        lines = numbered(numbers[header.start : names_end])
        notes.add(f"Joined {lines} into the column names.{override}")
    if header.extra:
        extra = f"{numbered(numbers[names_end:])} under the header, as units, dashes or details"
        notes.add(f"Skipped {extra}: {quoted_rows(top[names_end:])}.{override}")
    if header.may_go_on:
        notes.add(f"Kept row {rows.index[header.end]} as data, though it may hold names.{override}")
    if header.start == header.end and is_detected:
        notes.add(f"Found no header, so the columns are named column_1 and so on.{override}")
    return top[header.start : names_end]


def _descriptions(
    rows: pd.DataFrame, header: Header, comments: dict[tuple[int, int], str]
) -> dict[int, str]:
    """What a row of questions, or a comment on the header, says about each column."""
    described: dict[int, str] = {}
    if header.has_descriptions:
        described = descriptions(*rows_of(rows.iloc[header.start : header.start + 2]))
    numbers = rows.index[header.start : header.end]
    return described | {at: text for (row, at), text in sorted(comments.items()) if row in numbers}


def _without_footer(body: pd.DataFrame, notes: Notes) -> pd.DataFrame:
    rows, after_gap = listed_rows(body.iloc[-EDGE_ROWS:])
    length = footer_length(rows, after_gap)
    if not length:
        return body
    footer = numbered(body.index[-length:])
    notes.add(f"Skipped {footer} below the table: {quoted_rows(rows[-length:])}.")
    return body.iloc[:-length]


def _without_repeats(body: pd.DataFrame, header: list[Row], notes: Notes) -> pd.DataFrame:
    """Drop the header lines that paged reports and joined files repeat."""
    for row in header:
        if "text" not in map(kind_of, row):
            continue  # a row of data can hold the same numbers
        if count_filled(row) == 1 and usual_kind(sample_of(body.iloc[:, 0])) == "text":
            continue  # a lone word may just as well be a value
        same = np.ones(len(body), dtype=bool)
        for cell, (_, column) in zip(row, body.items(), strict=True):
            same &= (column == cell).to_numpy()
            if not same.any():
                break
        else:
            notes.add(f"Skipped the repeated header in {numbered(body.index[same])}.")
            body = body[~same]
    return body


def _note_empty_rows(kept: pd.Index, notes: Notes) -> None:
    if len(kept) and kept[-1] - kept[0] >= len(kept):
        notes.add(f"Skipped empty {numbered(pd.RangeIndex(kept[0], kept[-1]).difference(kept))}.")


def _note_ragged_rows(field_counts: pd.Series, notes: Notes) -> None:
    if field_counts.nunique() > 1:
        usual = field_counts.mode().iloc[-1]
        others = numbered(field_counts.index[field_counts != usual])
        notes.add(
            f"Most rows have {usual} fields, but not {others}. "
            "Their values were placed from the left, and may be in the wrong columns."
        )


def _note_side_by_side(body: pd.DataFrame, labels: Row, notes: Notes) -> None:
    """An empty column often just spaces out one table, but then both sides end in the same row."""
    for at in range(2, len(labels) - 2):
        if labels[at] or not all(labels[at + 1 : at + 3]) or are_filled(body.iloc[:, at]).any():
            continue
        (last,) = rows_of(body.iloc[-1:]) or [labels]
        if not (any(last[:at]) and any(last[at:])):
            notes.add(f"Read the two sides of column {at + 1} as one table, but they may be two.")


def _named(body: pd.DataFrame, labels: Row, notes: Notes) -> tuple[pd.DataFrame, dict[int, str]]:
    """The columns that have a name or a value, and their names by their place in the grid."""
    used = [bool(label) or are_filled(body.iloc[:, i]).any() for i, label in enumerate(labels)]
    if empty := [number for number, is_used in enumerate(used, 1) if not is_used]:
        notes.add(f"Skipped empty {plural('column', empty)} {listed(empty)}.")
    names = unique_names(list(compress(labels, used)), notes)
    places = dict(zip(compress(range(len(used)), used), names, strict=True))
    return body.loc[:, used].set_axis(names, axis="columns"), places
