"""SQL on the session's tables."""

import re
import sys
from collections.abc import Mapping
from typing import Any

import pandas as pd

FROM_SQL = "from_sql"  # In a result's `attrs`.
MACROS = r"""
CREATE MACRO items(cell) AS list_filter(
    list_transform(
        regexp_split_to_array(
            trim(cell::TEXT, '[]{} '),
            CASE WHEN regexp_matches(cell::TEXT, '^\s*\[\s*[''"]') THEN '[''"]\s*,\s*[''"]'
                WHEN regexp_matches(cell::TEXT, '^[^\[].*[;|]') THEN '[;|]'
                ELSE ',' END
        ),
        lambda item: trim(item, ' ''"')
    ),
    lambda item: item <> ''
);
CREATE MACRO correlation(a, b) AS corr(a, b);
CREATE MACRO only_value(cell, name) AS CASE WHEN min(cell) <> max(cell)
    THEN error('The column ' || name || ' has several values in a group: aggregate it, group by it,'
        || ' or pick a row with ORDER BY and LIMIT.')
    ELSE min(cell) END;
"""


def sql(query: str) -> pd.DataFrame:
    """Run a DuckDB `query`, in which every DataFrame variable is a table of that name.

    `items(column)` splits cells such as "[a, b]" or "a; b" into lists.
    """
    import duckdb

    caller = sys._getframe(1)
    tables = tables_in(query, {**caller.f_globals, **caller.f_locals})
    on_disk = next(filter(is_on_disk, tables.values()), None)
    most_cells = None if on_disk is None else on_disk.most_cells()
    with connect(tables, on_disk) as connection:
        try:
            result = fetch(connection, query, most_cells)
        except duckdb.ProgrammingError as error:
            try:
                result = fetch(connection, from_sqlite(query), most_cells)
            except duckdb.InvalidInputException:
                raise
            except Exception:
                raise error from None
    result.attrs[FROM_SQL] = True
    return result


def tables_in(query: str, variables: Mapping[str, Any]) -> dict[str, Any]:
    # SQL ignores case, so of `Sales` and `sales`, the one that the query spells comes last.
    return {
        name: table
        for name, table in sorted(variables.items(), key=lambda pair: pair[0] in query)
        if name.lower() in query.lower()
        and (isinstance(table, pd.DataFrame | pd.Series) or is_on_disk(table))
    }


def is_on_disk(table: object) -> bool:
    return type(table).__name__ == "DiskTable"  # By name, as this package stands alone.


def connect(tables: dict[str, Any], on_disk: Any) -> Any:
    """A table on disk brings a connection that keeps to the memory limit, and spills the rest."""
    import duckdb

    config: dict[str, Any] = {
        "python_enable_replacements": False,
        "autoinstall_known_extensions": False,
    }
    connection = duckdb.connect(config=config) if on_disk is None else on_disk.connect(**config)
    connection.execute(MACROS)
    for name, table in tables.items():
        if is_on_disk(table):
            table.register(connection, name)
        else:
            connection.register(name, with_keys(table))
    return connection


def with_keys(table: Any) -> pd.DataFrame:
    is_numbered = table.index.name is None and table.index.dtype.kind in "iu"
    frame = pd.DataFrame(table) if is_numbered else table.reset_index(allow_duplicates=True)
    periods = [name for name, kind in frame.dtypes.items() if isinstance(kind, pd.PeriodDtype)]
    return frame.astype(dict.fromkeys(periods, "str"))


def fetch(connection: Any, query: str, most_cells: int | None) -> pd.DataFrame:
    import duckdb

    statements = connection.extract_statements(query)
    kinds = {statement.type for statement in statements}
    is_pivot = re.match(r"(?i)(\s*--.*\n)*\s*(PIVOT|SELECT|FROM)\b", query)
    if is_pivot and len(statements) == 1:  # DuckDB first finds its columns, in a step of its own.
        kinds.discard(duckdb.StatementType.MULTI)
    if kinds - {duckdb.StatementType.SELECT, duckdb.StatementType.EXPLAIN}:
        raise ValueError("sql() only reads. To change a table, assign to it in Python.")
    if len(statements) != 1:  # DuckDB would give the last one's result alone.
        raise ValueError("sql() takes one query. Combine several with UNION ALL.")
    relation = connection.sql(query)
    most_rows = most_cells and most_cells // len(relation.types)
    result = (relation.limit(most_rows + 1) if most_rows else relation).df()
    if most_rows and len(result) > most_rows:
        raise ValueError(
            f"The result has more than the {most_rows:,} rows that fit in memory: "
            "aggregate, filter or add a LIMIT."
        )
    for at, kind in enumerate(relation.types):
        if str(kind) == "HUGEINT":  # A sum of whole numbers, which arrives as floats.
            result.isetitem(at, result.iloc[:, at].convert_dtypes())
    return result


def from_sqlite(query: str) -> str:
    """Accepts SQLite's functions, and a bare column that is the same throughout its group."""
    import sqlglot
    from sqlglot import exp

    tree = sqlglot.parse_one(query, read="sqlite")
    for like in list(tree.find_all(exp.Like)):  # SQLite keeps dates as text.
        like.set("this", exp.cast(like.this, "TEXT"))
    for select in list(tree.find_all(exp.Select)):
        if not (group := select.args.get("group")):
            continue
        known = {key.sql() for key in group.expressions}
        known |= {item.alias for item in select.expressions}
        order = select.args.get("order")
        for item in [*select.expressions, *(order.expressions if order else [])]:
            column = item if isinstance(item, exp.Column) else item.this
            if isinstance(column, exp.Column) and not column.is_star and column.sql() not in known:
                only = exp.func("only_value", column.copy(), exp.Literal.string(column.name))
                column.replace(only.as_(column.name, quoted=True) if column is item else only)
    return str(tree.sql(dialect="duckdb", unsupported_level=sqlglot.ErrorLevel.RAISE))
