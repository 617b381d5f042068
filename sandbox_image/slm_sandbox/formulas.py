"""Keeps text from becoming a formula in the spreadsheets that pandas writes."""

import functools
from typing import Any

import pandas as pd

from slm_sandbox import excel

# A sign also begins numbers, phone numbers and list items, which must stay as they are.
FORMULA = r"^(\s*(?:=.|[-+@].*(?:\w\(|[|!=])|[-+][\d.]+[+*^]\d))"


def install() -> None:
    from pandas.io.excel._openpyxl import OpenpyxlWriter

    excel.install()  # First, so that the guard wraps all that writes cells.
    to_csv, write_cells = pd.core.generic.NDFrame.to_csv, OpenpyxlWriter._write_cells

    @functools.wraps(to_csv)
    def guarded_to_csv(table: Any, path_or_buf: Any = None, **options: Any) -> Any:
        return to_csv(table if path_or_buf is None else escaped(table), path_or_buf, **options)

    def guarded_write_cells(writer: Any, cells: Any, *arguments: Any, **options: Any) -> None:
        before = {id(cell) for cell in formula_cells(writer.book)}
        write_cells(writer, cells, *arguments, **options)
        for cell in formula_cells(writer.book):
            if id(cell) not in before:
                cell.data_type = "s"

    pd.core.generic.NDFrame.to_csv = guarded_to_csv
    OpenpyxlWriter._write_cells = guarded_write_cells


def formula_cells(book: Any) -> list[Any]:
    """`iter_rows` would create every empty cell."""
    cells = (cell for sheet in book.worksheets for cell in sheet._cells.values())
    return [cell for cell in cells if cell.data_type == "f"]


def escaped(table: Any) -> Any:
    """CSV has no types, so such text gets a leading apostrophe."""
    table = table.copy(deep=False)
    table.index = escaped_labels(table.index)
    if table.ndim == 1:
        return escaped_cells(table)
    table.columns = escaped_labels(table.columns)
    for at, kind in enumerate(table.dtypes):
        if kind.kind in "OU":
            table.isetitem(at, escaped_cells(table.iloc[:, at]))
    return table


def escaped_labels(labels: Any) -> Any:
    if isinstance(labels, pd.MultiIndex):
        return labels.set_levels([escaped_labels(level) for level in labels.levels])
    if labels.dtype.kind not in "OU":
        return labels
    cells = pd.Series(labels.array)
    safe = escaped_cells(cells)
    return labels if safe is cells else pd.Index(safe, name=labels.name)


def escaped_cells(cells: Any) -> Any:
    if cells.dtype.kind not in "OU":
        return cells
    texts = cells.astype("str")
    is_formula = texts.str.match(FORMULA, na=False).to_numpy()
    return cells.astype(object).mask(is_formula, ("'" + texts).array) if is_formula.any() else cells
