"""The services that look at a table: a variable, a result that was kept, or one sent as JSON."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from slm_sandbox.frames import is_tabular, with_keys, with_years_named
from slm_sandbox.results import ResultStore
from slm_sandbox.values import Converter, heading

Source = dict[str, Any]  # Has a `variable`, a `file` or a `table`.

MOST_SHEET_ROWS = 1_048_575
ISO_DATE = r"\d{4}-\d\d-\d\d(T[\d:.]+)?"


class ViewerServices:
    namespace: dict[str, Any]
    results: ResultStore
    _work_dir: Path

    def rows(
        self, source: Source, offset: int, limit: int, sort: int | None, descending: bool
    ) -> dict[str, Any] | None:
        if (table := self._find(source)) is None:
            return None
        if is_tabular(table):
            page = table.iloc[positions(table, sort, descending)[offset : offset + limit]]
        else:
            with query(table, sort, descending, f"LIMIT {limit} OFFSET {offset}") as result:
                page = result.df()
        shown = Converter().table(page.reset_index(drop=True))
        return {"columns": shown["columns"], "rows": shown["rows"], "total": len(table)}

    def overview(self, source: Source, name: str | None) -> dict[str, Any] | None:
        from slm_sandbox.overview import overview

        table = self._find(source)
        return None if table is None else overview(table, name)

    def export(self, source: Source, path: str, sort: int | None, descending: bool) -> bool | None:
        """Write it as CSV or as a workbook, by the ending of `path`."""
        import pandas as pd

        from slm_sandbox.analysis import save_workbook

        if (table := self._find(source)) is None:
            return None
        parts = parts_of(table, sort, descending)
        if path.endswith(".csv"):
            # Without the byte order mark, Excel misreads all but ASCII.
            with open(self._work_dir / path, "w", encoding="utf-8-sig", newline="") as file:
                for number, part in enumerate(parts):
                    part.to_csv(file, index=False, header=not number)
        elif len(table) > MOST_SHEET_ROWS:
            raise ValueError(f"A sheet holds {MOST_SHEET_ROWS:,} rows at most: use CSV.")
        else:
            save_workbook(self._work_dir / path, pd.concat(parts, ignore_index=True))
        return True

    def _find(self, source: Source) -> Any:
        if "table" in source:
            return from_json(source["table"])
        if "file" in source:
            table = self.results.load(source["file"])
        elif type(table := self.namespace.get(source["variable"])).__name__ == "DiskTable":
            return table
        if not is_tabular(table):
            return None
        frame = with_keys(with_years_named(table)).reset_index(drop=True)
        return frame.set_axis([heading(column) for column in frame.columns], axis="columns")


def from_json(table: dict[str, Any]) -> Any:
    """JSON has no dates, and no whole numbers with gaps."""
    import pandas as pd

    frame = pd.DataFrame(table["rows"], columns=table["columns"], dtype=object)
    for at in range(frame.shape[1]):
        cells = frame.iloc[:, at]
        kind = pd.api.types.infer_dtype(cells)
        with contextlib.suppress(ValueError, OverflowError, TypeError):
            if kind == "string" and cells.dropna().str.fullmatch(ISO_DATE).all():
                cells = pd.to_datetime(cells, format="ISO8601")
            else:
                cells = cells.astype("Int64") if kind == "integer" else cells.infer_objects()
        frame.isetitem(at, cells)
    return frame


def order_of(cells: Any, descending: bool) -> Any:
    """Positions, with gaps last. Text is sorted without regard to case."""
    if cells.dtype == "str":
        cells = cells.str.lower()
    try:
        return cells.sort_values(ascending=not descending, kind="stable").index
    except TypeError:  # Its cells are of several types.
        return order_of(cells.astype("str"), descending)


def positions(table: Any, sort: int | None, descending: bool) -> Any:
    check_column(table, sort)
    return table.index if sort is None else order_of(table.iloc[:, sort], descending)


@contextlib.contextmanager
def query(table: Any, sort: int | None, descending: bool, limit: str = "") -> Iterator[Any]:
    """On a table that is on disk."""
    check_column(table, sort)
    order = "" if sort is None else f"ORDER BY {sort + 1} {'DESC' * descending} NULLS LAST"
    with table.connect() as connection:
        table.register(connection, "shown")
        yield connection.execute(f"FROM shown {order} {limit}")


def check_column(table: Any, sort: int | None) -> None:
    if sort is not None and not 0 <= sort < len(table.columns):
        raise ValueError(
            f"sort counts from 0, and the table has only {len(table.columns)} columns."
        )


def parts_of(table: Any, sort: int | None, descending: bool) -> Iterator[Any]:
    if is_tabular(table):
        yield table.iloc[positions(table, sort, descending)]
        return
    with query(table, sort, descending) as result:
        while len(part := result.fetch_df_chunk(50)):
            yield part
