"""What a table holds, what looks odd in it and what to ask of it, found without a model."""

from typing import Any

import pandas as pd

from slm_sandbox.analysis.columns import as_table
from slm_sandbox.overview.column import Column
from slm_sandbox.overview.distribution import distribution
from slm_sandbox.overview.duplicates import repeats
from slm_sandbox.overview.oddities import Oddity, gaps, odd_values, worst_first
from slm_sandbox.overview.questions import questions
from slm_sandbox.overview.roles import Field, Fields, field_of
from slm_sandbox.overview.summary import summary
from slm_sandbox.overview.wording import readable
from slm_sandbox.tables import DiskTable

MAX_COLUMNS = 200


def overview(table: pd.DataFrame | DiskTable, name: str | None = None) -> dict[str, Any]:
    """Plain JSON. Given the table's `name`, the questions say which table they mean.

    Of a table on disk, `distinct` and `distribution` count only `sample_size` rows.
    """
    disk = table if isinstance(table, DiskTable) else None
    frame = as_table(table) if disk is None else disk.sample_rows
    sample_size = len(frame) if len(frame) < len(table) else None
    described: list[dict[str, Any]] = []
    fields: list[Field] = []
    oddities: list[Oddity] = []
    for _, cells in frame.iloc[:, :MAX_COLUMNS].items():
        column = Column(cells, disk)  # Its counts may be large, so only one is kept at a time.
        field = field_of(column)
        described.append(describe(column))
        fields.append(field)
        oddities += odd_values(column, field)
    oddities += [*gaps(fields, len(table)), *repeats(frame, fields, bool(sample_size))]
    cast = Fields(fields, len(frame) if fields else 0)
    return {
        "rows": len(table),
        "sample_size": sample_size,
        "columns": described,
        "summary": summary(cast, sample_size),
        "oddities": worst_first(oddities),
        "questions": questions(cast, name),
    }


def describe(column: Column) -> dict[str, Any]:
    low, high = [readable(end, column.is_grouped) for end in column.ends] or (None, None)
    return {
        "name": column.name,
        "type": column.type,
        "missing": column.missing,
        "distinct": len(column.counts),
        "low": low,
        "high": high,
        "distribution": [{"label": label, "count": n} for label, n in distribution(column)],
    }
