"""Reads CSV and its relatives into a grid."""

import io

from .columns import Hints
from .dialect import declared_separator, find_separator, has_row_names, split_sample, usual_width
from .encoding import TextFile
from .grid import Grid
from .model import ReadOptions
from .notes import numbered
from .quoting import NO_SEPARATOR

_SAMPLE_CHARACTERS = 1 << 17
_SAMPLE_LINES = 200


def read_delimited(file: TextFile, options: ReadOptions, surely_table: bool) -> Grid | None:
    from .rows import split_rows

    lines = io.StringIO(file.head(_SAMPLE_CHARACTERS)).readlines()[:_SAMPLE_LINES]
    separator = find_separator(lines, options.separator, surely_table)
    if separator is None:
        return None
    with file.open() as text:
        rows = split_rows(text, separator, usual_width(split_sample(lines, separator)) or 1)
    cells = rows.cells
    if declared_separator(lines[0]):
        cells = cells.iloc[1:]
    elif has_row_names(lines, separator):
        cells.iloc[0] = cells.iloc[0].shift(fill_value="")

    notes = list(file.notes)
    if rows.unclosed:
        notes.append(f"A quote is never closed in {numbered(rows.unclosed)}, and was kept as text.")
    if separator == NO_SEPARATOR and any("," in line and '"' not in line for line in lines):
        notes.append("Read the file as one column. Set separator if its commas divide fields.")
    return Grid(cells, Hints(continental=separator == ";"), notes, rows.field_counts)
