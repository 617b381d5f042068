"""Reads the tables of SQLite and DuckDB files. A view is read only when asked for by name."""

import contextlib
import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from .arrow import from_arrow
from .columns import Hints, typed
from .disk import sql_name
from .grid import as_text
from .model import Contents, ReadOptions, Table, Unreadable
from .notes import Notes, counted, plural, quoted
from .sheets import chosen_sheets


def read_sqlite(path: Path, options: ReadOptions) -> Contents:
    def read(name: str) -> Table:
        cursor = database.execute(f"SELECT * FROM {sql_name(name)}")
        names = [column[0] for column in cursor.description]
        columns = list(zip(*cursor, strict=True)) or [()] * len(names)
        table = from_arrow(pa.table(list(map(_sqlite_column, columns)), names=names))
        # SQLite has no date type, and imported numbers are often stored as text.
        notes, texts = Notes(table.notes), table.frame.select_dtypes("str").fillna("")
        if not texts.empty:
            table.frame[texts.columns] = typed(texts, options.for_sheet(name), Hints(), notes)
        return replace(table, notes=notes.sentences())

    # Immutable, so that no journal or lock file appears beside it.
    address = f"{path.resolve().as_uri()}?immutable=1"
    try:
        with contextlib.closing(sqlite3.connect(address, uri=True)) as database:
            database.text_factory = lambda stored: stored.decode(errors="replace")
            shadows = {
                row[1] for row in database.execute("PRAGMA table_list") if row[2] == "shadow"
            }
            listing = database.execute(
                "SELECT name, type = 'table' AND rootpage > 0 FROM sqlite_master"
                " WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'"
            )
            stored = {name: is_stored for name, is_stored in listing if name not in shadows}
            return _contents("SQLite", stored, read, options)
    except sqlite3.Error as error:
        raise Unreadable(f"The SQLite database cannot be read ({error}).") from None


def read_duckdb(path: Path, options: ReadOptions) -> Contents:
    import duckdb

    def read(name: str) -> Table:
        _, schema, own_name, _, comment = listing[name]
        rows = database.sql(f"FROM {sql_name(schema)}.{sql_name(own_name)}")
        meanings = database.execute(
            "SELECT column_name, comment FROM duckdb_columns()"
            " WHERE schema_name = ? AND table_name = ? AND comment <> ''",
            [schema, own_name],
        ).fetchall()
        table = from_arrow(pa.table(rows))
        return replace(table, description=comment or "", meanings=dict(meanings))

    try:
        with duckdb.connect(path, True, {"enable_external_access": False}) as database:
            listing = {
                row[0]: row
                for row in database.execute(
                    "SELECT if(table_schema = 'main', '', table_schema || '.') || table_name,"
                    " table_schema, table_name, table_type = 'BASE TABLE', table_comment"
                    " FROM information_schema.tables ORDER BY 1"
                ).fetchall()
            }
            return _contents("DuckDB", {n: row[3] for n, row in listing.items()}, read, options)
    except duckdb.OutOfMemoryException:
        raise MemoryError from None
    except duckdb.Error as error:
        cause = str(error).splitlines()[0].rstrip(".")
        raise Unreadable(f"The DuckDB database cannot be read ({cause}).") from None


def _contents(
    kind: str, stored: dict[str, bool], read: Callable[[str], Table], options: ReadOptions
) -> Contents:
    """`stored` tells each table from a view."""
    views = [name for name in stored if not stored[name]]
    names = chosen_sheets(list(stored), options.sheet)
    tables = [replace(read(name), sheet=name) for name in names if stored[name] or options.sheet]
    if tables and views and not options.sheet:
        skipped = f"{plural('view', views)} {quoted(views)}"
        tables[0].notes.append(f"Skipped the {skipped}. Set sheet to read one.")
    preview = f"{kind} database, {counted(len(stored) - len(views), 'table')}"
    return Contents(preview, tables, own_names=True)


def _sqlite_column(values: Sequence[Any]) -> pa.Array:
    """Any cell may hold any type. A column that mixes them becomes text."""
    try:
        column = pa.array(values, pa.float64() if pd.isna(list(values)).all() else None)
    except (pa.ArrowInvalid, pa.ArrowTypeError):
        column = pa.array(list(map(as_text, values)))
    return column
