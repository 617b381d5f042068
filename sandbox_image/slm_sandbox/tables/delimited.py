"""Reads CSV and its relatives into a grid."""

import io
from collections.abc import Iterator

import pandas as pd

from .bulk import read_bulk
from .cells import Row
from .columns import Hints
from .dialect import NO_SEPARATOR, Dialect, find_dialect
from .encoding import TextFile
from .grid import Grid, cells_from
from .model import ReadOptions
from .notes import numbered

_SAMPLE_CHARACTERS = 1 << 17
_SAMPLE_LINES = 200


def read_delimited(file: TextFile, options: ReadOptions, surely_table: bool) -> Grid | None:
    lines = io.StringIO(file.head(_SAMPLE_CHARACTERS)).readlines()[:_SAMPLE_LINES]
    dialect = find_dialect(lines, options.separator, surely_table)
    if dialect is None:
        return None
    grid = read_bulk(file, dialect, options.header_row) or _read_row_by_row(file, dialect)
    grid.hints = Hints(continental=dialect.separator == ";")
    grid.notes[:0] = file.notes
    if dialect.separator == NO_SEPARATOR and any("," in line and '"' not in line for line in lines):
        grid.notes.append("Read the file as one column. Set separator if its commas divide fields.")
    return grid


def _read_row_by_row(file: TextFile, dialect: Dialect) -> Grid:
    counts: list[int] = []
    broken: list[int] = []

    def rows() -> Iterator[Row]:
        with file.open() as lines:
            for row in dialect.rows(lines, broken):
                counts.append(len(row))
                yield row

    cells = cells_from(rows())
    notes = (
        [f"A quote is never closed in {numbered(broken)}, and was kept as text."] if broken else []
    )
    return Grid(
        cells.iloc[dialect.preamble :], notes=notes, field_counts=pd.Series(counts, cells.index)
    )
