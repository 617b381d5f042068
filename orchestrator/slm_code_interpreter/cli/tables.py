"""Lays out tables, lists and single values in a terminal."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from slm_code_interpreter.cli.console import printable, say, show
from slm_code_interpreter.formats import format_table, numeric_columns, result_table
from slm_code_interpreter.results import Answer, CellResult

FIRST_ROWS = 50  # Of a table that is truncated anyway.


def show_result(result: Answer | CellResult) -> None:
    table = result_table(result.value, result.table)
    if not table:
        show(result.text, "bold")
    elif len(table["columns"]) > 1 or not table["rows"]:
        show_table(table)
    elif len(table["rows"]) > 1:
        show_list(table)
    else:
        show_value(result.value, table)


def show_value(value: Any, table: dict[str, Any]) -> None:
    [[text]] = format_table(table)
    show(text, "bold")
    if isinstance(value, float) and table["rows"] == [[value]]:
        exact = exact_text(value)
        if exact != exact_text(float(text.replace(",", ""))):
            say(f"More exactly: {exact}")


def show_list(table: dict[str, Any]) -> None:
    items = [" ".join(printable(item).split()) for [item] in shown_rows(table)]
    width = max(map(len, items)) if any(numeric_columns(table)) else 0
    show("\n".join(item.rjust(width) for item in items), "bold")
    say_what_is_missing(table)


def show_table(table: dict[str, Any]) -> None:
    show_grid(table["columns"], shown_rows(table), numeric_columns(table))
    say_what_is_missing(table)


def show_records(columns: list[str], rows: list[list[Any]]) -> None:
    """With no separators or rounding, for listings and for how a file was read."""
    texts = [list(map(exact_text, row)) for row in rows]
    show_grid(columns, texts, numeric_columns({"columns": columns, "rows": rows}))


def shown_rows(table: dict[str, Any]) -> list[list[str]]:
    return format_table(table)[: FIRST_ROWS if table["truncated"] else None]


def say_what_is_missing(table: dict[str, Any]) -> None:
    if table["truncated"]:
        say("More rows are not shown: ask to save the table to a file.")
    elif not table["rows"]:
        say("No rows.")


def show_grid(columns: list[Any], rows: list[list[str]], numeric: list[bool]) -> None:
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for column, is_numeric in zip(columns, numeric, strict=True):
        grid.add_column(Text(printable(str(column))), justify="right" if is_numeric else "left")
    for row in rows:
        grid.add_row(*(Text(printable(cell)) for cell in row))
    # A squeezed table would hide digits, so a wide one runs past the edge instead.
    Console(width=100_000).print(grid)


def exact_text(cell: Any) -> str:
    return "" if cell is None else f"{cell:.12g}" if isinstance(cell, float) else str(cell)
