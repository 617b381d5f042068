"""Reads Parquet and Feather. Their types are explicit, so they are only mapped to plain ones."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
from pyarrow import feather, parquet

from .model import Table, Unreadable
from .names import unique_names
from .notes import Notes


def read_arrow(path: Path, kind: str) -> Table:
    try:
        stored = parquet.ParquetFile(path).read() if kind == "Parquet" else feather.read_table(path)
    except MemoryError:  # Arrow's own is an ArrowException too
        raise
    except (pa.ArrowException, OSError) as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise Unreadable(f"The {kind} file is corrupt, cut short or encrypted ({cause}).") from None
    return from_arrow(stored)


def size_in_memory(path: Path) -> int:
    """The least that reading a Parquet file takes: Arrow's copy of it, and pandas's."""
    try:
        facts = parquet.read_metadata(path)
    except (pa.ArrowException, OSError):
        return 0  # reading it will give the cause
    encoded = sum(facts.row_group(at).total_byte_size for at in range(facts.num_row_groups))
    return int(2 * max(encoded, 8 * facts.num_rows * facts.num_columns))


def from_arrow(stored: pa.Table) -> Table:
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
