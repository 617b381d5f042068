"""Reads CSV and its relatives into a grid."""

import io
from collections.abc import Iterator

import pandas as pd

from .cells import Row
from .columns import Hints
from .dialect import Dialect, find_dialect
from .encoding import TextFile, chunks_of
from .grid import Grid, cells_from
from .notes import numbered

_SAMPLE_CHARACTERS = 1 << 17
_SAMPLE_LINES = 400
_LARGE_BYTES = 1 << 20


def read_delimited(file: TextFile, separator: str | None, surely_table: bool) -> Grid | None:
    lines = io.StringIO(file.head(_SAMPLE_CHARACTERS)).readlines()[:_SAMPLE_LINES]
    dialect = find_dialect(lines, separator, surely_table)
    if dialect is None:
        return None
    grid = _read_rectangle(file, dialect, lines) or _read_row_by_row(file, dialect)
    grid.hints = Hints(continental=dialect.separator == ";")
    grid.notes[:0] = file.notes
    if dialect.declared:
        grid.cells = grid.cells.iloc[1:]
    return grid


def _read_rectangle(file: TextFile, dialect: Dialect, lines: list[str]) -> Grid | None:
    """The fast way, for a large file whose rows are all well formed and equally long."""
    if file.path.stat().st_size < _LARGE_BYTES or file.errors != "strict" or dialect.escape:
        return None
    if dialect.separator == " " or any(f'{dialect.separator} "' in line for line in lines):
        return None
    if sum(chunk.count(b'"') for chunk in chunks_of(file.path) if b'"' in chunk) % 2:
        return None  # Arrow would let an open quote swallow the rows after it
    try:
        import pyarrow as pa
        from pyarrow import csv
    except ImportError:
        return None
    names = [str(position) for position in range(len(next(dialect.rows(lines))))]
    try:
        table = csv.read_csv(
            pa.OSFile(str(file.path)),
            csv.ReadOptions(
                column_names=names, encoding=file.encoding, use_threads=False, block_size=1 << 23
            ),
            csv.ParseOptions(
                delimiter=dialect.separator, newlines_in_values=True, ignore_empty_lines=False
            ),
            csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string())),
        )
    except ValueError:
        return None
    return Grid(table.to_pandas(use_threads=False).set_axis(pd.RangeIndex(1, len(table) + 1)))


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
    return Grid(cells, notes=notes, field_counts=pd.Series(counts, cells.index))
