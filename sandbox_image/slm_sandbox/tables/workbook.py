"""Reads the sheets of Excel and OpenDocument workbooks."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from .columns import Hints
from .grid import Grid, as_text, cells_from
from .model import ReadOptions, Unreadable
from .sheets import chosen_sheets
from .xlsx import amend, comments_of

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


def read_sheets(path: Path, options: ReadOptions) -> Iterator[tuple[str, Grid]]:
    import python_calamine as calamine

    try:
        # Given a path, calamine would trust its extension.
        with path.open("rb") as file, calamine.CalamineWorkbook.from_filelike(file) as book:
            sheets = {sheet.name: sheet for sheet in book.sheets_metadata}
            for name in chosen_sheets(list(sheets), options.sheet):
                if sheets[name].typ == calamine.SheetTypeEnum.WorkSheet:
                    decimal = options.for_sheet(name).decimal or "."
                    grid = _grid(path, book.get_sheet_by_name(name), decimal)
                    if sheets[name].visible != calamine.SheetVisibleEnum.Visible:
                        grid.notes.append(f'Sheet "{name}" is hidden in the workbook.')
                    yield name, grid
    except calamine.CalamineError as error:
        if isinstance(error, calamine.PasswordError) or _is_encrypted(path):
            raise Unreadable(
                "The workbook is password-protected: save a copy without the password."
            ) from None
        raise Unreadable(f"The workbook is corrupt or cut short ({error}).") from None


def _is_encrypted(path: Path) -> bool:
    content = path.read_bytes()
    return "EncryptedPackage".encode("utf-16-le") in content


def _merged_ranges(sheet: "CalamineSheet") -> list[tuple[tuple[int, int], tuple[int, int]]]:
    from python_calamine import CalamineError

    # An ods sheet has none to give: that is None before calamine 0.12, and an error since.
    try:
        return sheet.merged_cell_ranges or []
    except CalamineError:
        return []


def _grid(path: Path, sheet: "CalamineSheet", decimal: str) -> Grid:
    rows = sheet.to_python(skip_empty_area=False)
    notes = amend(path, sheet.name, rows)
    # A label merged over several rows belongs to each of them. A figure would count twice.
    for (top, left), (bottom, right) in _merged_ranges(sheet):
        if left != right or top >= len(rows) - 1 or left >= len(rows[top]):
            continue
        if (label := rows[top][left]) and not isinstance(label, int | float):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = label
            notes.append("Repeated the labels of merged cells in each row that they span.")
    fractions = any(isinstance(cell, float) and cell % 1 for row in rows for cell in row)
    cells = cells_from([as_text(cell, decimal) for cell in row] for row in rows)
    return Grid(
        cells, Hints(decimal if fractions else None), notes, comments=comments_of(path, sheet.name)
    )
