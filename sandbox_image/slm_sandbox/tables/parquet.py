"""Reads Parquet. Its types are explicit, so they are only mapped to the plain pandas ones."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
from pyarrow import parquet

from .model import Table, Unreadable
from .names import unique_names
from .notes import Notes


def read_parquet(path: Path) -> Table:
    try:
        stored = parquet.ParquetFile(path).read()
    except MemoryError:  # Arrow's own is an ArrowException too
        raise
    except (pa.ArrowException, OSError) as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise Unreadable(
            f"The Parquet file is corrupt, cut short or encrypted ({cause})."
        ) from None

    notes = Notes()
    columns = {}
    labels = ["" if name.startswith("__index_level_") else name for name in stored.column_names]
    for name, column in zip(unique_names(labels, notes), stored.columns, strict=True):
        if pa.types.is_dictionary(column.type):
            column = column.cast(column.type.value_type)
        whole = pa.types.is_integer(column.type) or (
            pa.types.is_decimal(column.type) and not column.type.scale
        )
        if whole:
            column = _whole_numbers(name, column, notes)
        elif pa.types.is_decimal(column.type):
            column = column.cast(pa.string()).cast(pa.float64())  # the direct cast rounds badly
        elif pa.types.is_date(column.type):
            column = column.cast(pa.timestamp("us"))
        columns[name] = column.to_pandas()
    return Table(pd.DataFrame(columns), None, notes.sentences())


def _whole_numbers(name: str, column: pa.ChunkedArray, notes: Notes) -> pa.ChunkedArray:
    """Widen to 64 bits, since arithmetic on small integer types overflows in silence."""
    try:
        return column.cast("int64").cast("float64" if column.null_count else "int64")
    except ValueError:
        notes.about(name, "kept as text, so that no digits are lost.")
        return column.cast("string")
