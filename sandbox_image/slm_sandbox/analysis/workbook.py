"""Writes tables to a tidy Excel workbook."""

import io
import os
import re
import zipfile
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd

from .columns import as_table
from .sheet_rows import NOT_IN_XML, Styles, rows_xml
from .sheet_style import HEADER_FILL, HEADER_FONT, fitted, letters_in, look_of

Sheet: TypeAlias = pd.DataFrame | pd.Series

_MOST_ROWS, _MOST_COLUMNS = 1_048_576, 16_384
_LONGEST_NAME = 31
_CELLS_IN_PLAIN_ZIP = 10_000_000  # More may pass 2 GB.


def save_workbook(path: str | os.PathLike[str], sheets: Sheet | Mapping[Hashable, Sheet]) -> None:
    """Saves tables as an Excel workbook, with frozen headers and fitting formats and widths.

    Args:
        path: The file to write or replace. It ends in `.xlsx`.
        sheets: A DataFrame or a Series, or a dict from each sheet's name to one.
    """
    from openpyxl import Workbook

    if Path(path).suffix.lower() != ".xlsx":
        raise ValueError(f"A workbook's name must end in .xlsx, unlike {Path(path).name!r}.")
    named = sheets if isinstance(sheets, Mapping) else {"Sheet1": sheets}
    tables = {name: as_table(table) for name, table in named.items()}
    if not tables:
        raise ValueError("A workbook needs at least one sheet.")
    for name, table in tables.items():
        if len(table) >= _MOST_ROWS or table.shape[1] > _MOST_COLUMNS:
            raise ValueError(f"{name!r} has more rows or columns than a sheet holds: use CSV.")
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    book = Workbook(write_only=True)
    bodies = {}
    for number, (name, table) in enumerate(tables.items(), 1):
        sheet = book.create_sheet(_sheet_name(name, book.sheetnames))
        bodies[f"xl/worksheets/sheet{number}.xml"] = table, _begin(sheet, table)
    book.save(outline := io.BytesIO())
    _add_rows(outline, path, bodies)


def _sheet_name(wish: Hashable, taken: list[str]) -> str:
    words = re.sub(r"[\[\]:*?/\\]", " ", NOT_IN_XML.sub("", str(wish))).split()
    name = stem = " ".join(words)[:_LONGEST_NAME].strip("' ") or "Sheet"
    number = 1
    while name.casefold() in ("history", *map(str.casefold, taken)):  # Excel reserves History.
        number += 1
        name = f"{stem[: _LONGEST_NAME - len(str(number)) - 1]} {number}"
    return name


def _begin(sheet: Any, table: pd.DataFrame) -> list[Styles]:
    """Gives a sheet its header and widths, and the workbook the styles that its rows need."""
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter

    def style_id(number_format: str) -> int:
        cell = WriteOnlyCell(sheet)
        cell.number_format = number_format
        return int(cell.style_id)

    header, styles = [], []
    for number, (name, column) in enumerate(table.items(), 1):
        look, heading = look_of(column), WriteOnlyCell(sheet, _heading(name))
        heading.data_type = "s"  # Otherwise "=1+1" is a formula, and "#N/A" is an error.
        heading.font, heading.fill = Font(**HEADER_FONT), PatternFill(**HEADER_FILL)
        width = max(look.width, fitted(letters_in(heading.value)))
        sheet.column_dimensions[get_column_letter(number)].width = width
        header.append(heading)
        styles.append(Styles(*map(style_id, (look.number, look.date, look.duration, "h:mm:ss"))))
    sheet.freeze_panes = "A2"
    sheet.append(header)
    return styles


def _add_rows(
    outline: io.BytesIO,
    path: str | os.PathLike[str],
    bodies: dict[str, tuple[pd.DataFrame, list[Styles]]],
) -> None:
    """Copies a workbook of headers, with each sheet's rows put in."""
    with (
        zipfile.ZipFile(outline) as parts,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as book,
    ):
        for name in parts.namelist():
            if name not in bodies:
                book.writestr(name, parts.read(name))
                continue
            table, styles = bodies[name]
            head, end, tail = parts.read(name).partition(b"</sheetData>")
            with book.open(name, "w", force_zip64=table.size > _CELLS_IN_PLAIN_ZIP) as sheet:
                sheet.write(head)
                sheet.writelines(rows_xml(table, styles))
                sheet.write(end + tail)


def _heading(name: Hashable) -> str:
    parts = name if isinstance(name, tuple) else (name,)
    text = " ".join(str(part).removesuffix(" 00:00:00") for part in parts if part != "")
    return NOT_IN_XML.sub("", text)
