"""Reads a large, well-formed CSV file at the speed of pandas' own parser.

The first rows show which columns hold plain numbers or booleans, and pandas parses those. A column
for which that may have gone wrong further down is read again as text.
"""

import warnings
from collections.abc import Iterable
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from .cells import FALSE, MISSING, TRUE, are_filled, is_text
from .dialect import Dialect
from .encoding import TextFile, chunks_of
from .fast import may_hold, on_every_core, text_dtype
from .grid import EDGE_ROWS, Grid, cells_from, header_of
from .notes import Notes, quoted
from .numbers import EXACT_FLOATS, are_plain

_LARGE_BYTES = 1 << 20
_SCAN_BYTES = 1 << 21


def read_bulk(file: TextFile, dialect: Dialect, header_row: int | None) -> Grid | None:
    """None if the file is small, or has faults that only reading row by row would report."""
    if file.path.stat().st_size < _LARGE_BYTES or not _suits_pandas(file, dialect):
        return None
    broken: list[int] = []
    with file.open() as lines:
        rows = list(islice(dialect.rows(lines, broken), EDGE_ROWS))
    top = cells_from(rows).iloc[dialect.preamble :]
    notes = Notes()
    header, skipped = header_of(top, header_row, notes)
    data = [row for row in rows[skipped:] if row]
    if broken or set(map(len, data)) != {top.shape[1]}:
        return None

    samples = {at: set(column) for at, column in enumerate(zip(*data, strict=True))}
    markers = {
        position: {cell for cell in sample if not cell or MISSING.fullmatch(cell)}
        for position, sample in samples.items()
    }
    numbers = [at for at, sample in samples.items() if are_plain(sample - markers[at])]
    booleans = [at for at, sample in samples.items() if sample <= {*TRUE, *FALSE}]
    whole = [
        at for at in numbers if all(c.lstrip("-").isdigit() for c in samples[at] - markers[at])
    ]
    settings = {
        "sep": dialect.separator,
        "names": list(samples),
        "skiprows": skipped,
        "skipinitialspace": any(
            f'{dialect.separator} "' in line for line in file.head(1 << 14).splitlines()
        ),
    }
    try:
        gaps = {at: ["", *markers[at]] for at in numbers}
        cells = _parse(file, samples.keys() - {*numbers, *booleans}, na_values=gaps, **settings)
        doubtful = [at for at in numbers if cells[at].dtype.kind not in "if"]
        doubtful += [at for at in booleans if cells[at].dtype != bool]
        if integers := set(whole) - set(doubtful):
            doubtful += _damaged_integers(cells, integers, _count_leading_zeros(file, dialect))
        if doubtful:
            cells[doubtful] = _parse(file, doubtful, usecols=doubtful, **settings)[doubtful]
    except pd.errors.ParserError:
        return None
    if _has_swallowed_rows(cells, samples) or _has_short_rows(file, dialect, cells, rows[:skipped]):
        return None

    for at in whole:  # an empty row or a footer, soon dropped, must not turn integers into floats
        if cells[at].dtype.kind == "f" and (cells[at].dropna() % 1 == 0).all():
            cells[at] = cells[at].astype("Int64")
    used = sorted({marker for at in numbers if at not in doubtful for marker in markers[at]} - {""})
    if used:
        notes.add(f"Read {quoted(used)} as missing in columns of numbers.")
    return Grid(
        cells.set_axis(pd.RangeIndex(skipped + 1, skipped + 1 + len(cells))),
        notes=notes.sentences(),
        header=header,
    )


def _suits_pandas(file: TextFile, dialect: Dialect) -> bool:
    """The checks below look at bytes, so they need ASCII to be stored as it is."""
    simple = dialect.separator.isascii() and dialect.separator != " " and not dialect.escape
    return simple and "0".encode(file.encoding) == b"0"


def _parse(file: TextFile, text_columns: Iterable[int], **settings: Any) -> pd.DataFrame:
    dtypes = dict.fromkeys(text_columns, text_dtype())
    with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
        cells = pd.read_csv(
            file.path,
            header=None,
            dtype=dtypes,
            keep_default_na=False,
            skip_blank_lines=False,
            compression=None,
            encoding=file.encoding,
            encoding_errors=file.errors,
            **settings,
        )
    for position in dtypes:
        cells[position] = cells[position].fillna("").astype("str")
    return cells


def _count_leading_zeros(file: TextFile, dialect: Dialect) -> int:
    """How many fields of the file start like "007", after any spaces."""
    data, mark = np.memmap(file.path, np.uint8, "r").view(np.ndarray), ord(dialect.separator)

    def count(start: int) -> int:
        piece = data[start : start + _SCAN_BYTES + 2]
        before, first, second = piece[:-2], piece[1:-1], piece[2:]
        zeros = first == ord("0")
        zeros &= second >= ord("0")
        zeros &= before <= max(mark, ord('"'))
        if not zeros.any():  # a quick test that spares most pieces
            return 0
        at = start + np.flatnonzero(zeros & (second <= ord("9")))
        while (spaced := (data[at] == ord(" ")) & (at > 0)).any():
            at -= spaced
        return int(np.isin(data[at], [mark, *b'"\r\n']).sum())

    return sum(on_every_core(count, range(0, len(data), _SCAN_BYTES)))


def _damaged_integers(cells: pd.DataFrame, positions: set[int], leading_zeros: int) -> list[int]:
    """The columns that may have lost leading zeros, or digits that do not fit a float."""
    for _, column in cells.items():
        if leading_zeros > 0 and is_text(column):
            leading_zeros -= column[column.str.startswith("0")].str.match("0[0-9]").sum()
    if leading_zeros > 0:  # more than the text columns account for
        return list(positions)
    return [at for at in positions if max(cells[at].max(), -cells[at].min()) >= EXACT_FLOATS]


def _has_swallowed_rows(cells: pd.DataFrame, samples: dict[int, set[str]]) -> bool:
    """A stray quote shows as line breaks in a column that began without any."""
    return any(
        is_text(column)
        and not any("\n" in cell for cell in samples[position])
        and may_hold(column, [(ord("\n"), ord("\n"))])
        and column.str.contains("\n", regex=False).any()
        for position, column in cells.items()
    )


def _has_short_rows(
    file: TextFile, dialect: Dialect, cells: pd.DataFrame, skipped: list[list[str]]
) -> bool:
    blank = ~are_filled(cells.iloc[:, -1])
    if not blank.any():
        return False
    for _, column in cells.items():
        blank &= ~are_filled(column)
    expected = (len(cells) - blank.sum()) * (cells.shape[1] - 1)
    expected += sum(len(row) - 1 for row in skipped if row)
    found = sum(
        np.count_nonzero(np.frombuffer(chunk, np.uint8) == ord(dialect.separator))
        for chunk in chunks_of(file.path)
    )
    return bool(found < expected)
