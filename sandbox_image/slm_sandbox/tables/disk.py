"""A table that is too large for memory. It is a Parquet file, which DuckDB queries in place."""

import os
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn, Self

import pandas as pd

SAMPLE_CELLS = 400_000
_SAMPLE_BYTES = 10_000_000  # as stored
_COPIES = 10  # of a result, by DuckDB, Python and pandas, with room to spare
_ADVICE = 'This table is on disk, and is no DataFrame: query it with sql("SELECT ...").'


@dataclass(frozen=True)
class Store:
    """Where a file's table goes if reading it would take more than `max_bytes` of memory."""

    path: Path
    max_bytes: float


@dataclass(frozen=True, eq=False, repr=False)
class DiskTable:
    path: Path
    rows: int
    sample_rows: pd.DataFrame  # from all along the table
    missing: dict[str, int]
    ranges: dict[str, tuple[Any, Any]]

    @classmethod
    def open(cls, path: Path) -> Self:
        with connect(path.parent) as connection:
            table = connection.read_parquet(str(path))
            kinds = table.limit(0).df().dtypes
            ordered = [name for name, kind in kinds.items() if kind.kind in "iufM"]
            wanted = [f"count({sql_name(name)})" for name in kinds.index]
            wanted += [f"{end}({sql_name(name)})" for name in ordered for end in ("min", "max")]
            facts = table.aggregate(", ".join(["count(*)", *wanted])).df()
            values = (column.iloc[0] for _, column in facts.items())
            rows = int(next(values))
            missing = {name: rows - int(next(values)) for name in kinds.index}
            ranges = {name: (next(values), next(values)) for name in ordered}
            shares = SAMPLE_CELLS / max(1, rows * len(kinds)), _SAMPLE_BYTES / path.stat().st_size
            sample = connection.sql(
                f"FROM read_parquet({sql_text(str(path))})"
                f" USING SAMPLE {100 * min(1, *shares):.9f}% (bernoulli, 1)"
            ).df()
        return cls(path, rows, sample, missing, ranges)

    @property
    def columns(self) -> pd.Index:
        return self.sample_rows.columns

    @property
    def dtypes(self) -> pd.Series:
        return self.sample_rows.dtypes

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, len(self.columns)

    def connect(self, **config: Any) -> Any:
        return connect(self.path.parent, **config)

    def register(self, connection: Any, name: str) -> None:
        connection.execute(
            f"CREATE OR REPLACE TEMP VIEW {sql_name(name)}"
            f" AS FROM read_parquet({sql_text(str(self.path))})"
        )

    def most_cells(self) -> int | None:
        """How large a query's result may be, before it would cost the kernel its life."""
        free, sample = free_memory(), self.sample_rows
        cell_bytes = int(sample.memory_usage(deep=True).sum()) // max(1, sample.size)
        return free and free // (_COPIES * max(16, cell_bytes))

    def head(self, n: int = 5) -> pd.DataFrame:
        with self.connect() as connection:
            return connection.read_parquet(str(self.path)).limit(n).df()

    def __len__(self) -> int:
        return self.rows

    def __repr__(self) -> str:
        return f"{self.rows:,} rows of {', '.join(self.columns)}. {_ADVICE}"

    def __deepcopy__(self, memo: object) -> Self:
        return self  # nothing can change it

    def __getitem__(self, key: object) -> NoReturn:
        raise TypeError(_ADVICE)

    def __setitem__(self, key: object, value: object) -> NoReturn:
        raise TypeError(_ADVICE)

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(_ADVICE)


def connect(spill_beside: Path, **config: Any) -> Any:
    """A DuckDB connection that keeps to the sandbox's limits, and spills the rest to disk."""
    import duckdb

    config["autoinstall_known_extensions"] = False
    config["temp_directory"] = str(spill_beside / f".slm-spill-{uuid.uuid4().hex}")
    if threads := os.environ.get("OMP_NUM_THREADS"):
        config["threads"] = threads
    if free := free_memory():
        config["memory_limit"] = f"{free // 2}B"  # DuckDB does not count all that it uses
    return duckdb.connect(config=config)


def free_memory() -> int | None:
    """The bytes that this process may still take, or None outside a sandbox."""
    if not (limit := int(os.environ.get("SLM_MEMORY_LIMIT", 0))):
        return None
    import psutil

    return max(limit - int(psutil.Process().memory_info().rss), limit // 10)


def sql_name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def sql_text(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
