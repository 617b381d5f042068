"""Writes tables to a tidy Excel workbook."""

import datetime
import decimal
import math
import os
import re
import unicodedata
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from .columns import as_table

Sheet: TypeAlias = pd.DataFrame | pd.Series

_MOST_ROWS, _MOST_COLUMNS = 1_048_576, 16_384
_LONGEST_NAME = 31
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def save_workbook(path: str | os.PathLike[str], sheets: Sheet | Mapping[Hashable, Sheet]) -> None:
    """Saves tables as an Excel workbook, with bold frozen headers and fitting widths.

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
    for name, table in tables.items():
        _fill(book.create_sheet(_sheet_name(name, book.sheetnames)), table)
    book.save(path)


def _sheet_name(wish: Hashable, taken: list[str]) -> str:
    words = re.sub(r"[\[\]:*?/\\]", " ", _NOT_IN_XML.sub("", str(wish))).split()
    name = stem = " ".join(words)[:_LONGEST_NAME].strip("' ") or "Sheet"
    number = 1
    while name.casefold() in ("history", *map(str.casefold, taken)):  # Excel reserves History.
        number += 1
        name = f"{stem[: _LONGEST_NAME - len(str(number)) - 1]} {number}"
    return name


def _fill(sheet: Any, table: pd.DataFrame) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def cell(value: object, bold: bool = False) -> object:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, value)
        text.data_type = "s"  # Otherwise "=1+1" is a formula, and "#N/A" is an error.
        if bold:
            text.font = Font(name="Calibri", size=11, bold=True)
        return text

    header = [_heading(name) for name in table.columns]
    columns = [_values(column) for _, column in table.items()]
    for number, (heading, values) in enumerate(zip(header, columns, strict=True), 1):
        widest = max(map(_width, [heading, *values]))
        sheet.column_dimensions[get_column_letter(number)].width = min(max(widest + 3, 8), 60)
    sheet.freeze_panes = "A2"
    sheet.append([cell(heading, bold=True) for heading in header])
    for row in zip(*columns, strict=True):
        sheet.append([cell(value) for value in row])


def _heading(name: Hashable) -> str:
    parts = name if isinstance(name, tuple) else (name,)
    text = " ".join(str(part).removesuffix(" 00:00:00") for part in parts if part != "")
    return _NOT_IN_XML.sub("", text)


def _values(column: pd.Series) -> list[object]:
    values = [_value(value) for value in column.array]
    if any(isinstance(v, datetime.datetime) and v.time() != datetime.time() for v in values):
        return values
    return [value.date() if isinstance(value, datetime.datetime) else value for value in values]


def _value(value: Any) -> object:
    """What Excel can hold of a cell."""
    if pd.isna(value) is True or value is None:
        return None
    if isinstance(value, np.floating):
        value = float(str(value))  # A float32 keeps its short decimals.
    elif isinstance(value, np.integer | np.bool_):
        value = value.item()
    if isinstance(value, datetime.datetime | datetime.time):
        value = value.replace(tzinfo=None)
    if isinstance(value, int):
        fits = abs(value) < 10**15  # Excel would drop the last digits of a longer id.
    elif isinstance(value, float | decimal.Decimal):
        fits = math.isfinite(value)
    elif isinstance(value, datetime.date):
        fits = value.year >= 1900
    else:
        fits = isinstance(value, datetime.time | datetime.timedelta)
    return value if fits else _NOT_IN_XML.sub("", str(value))


def _width(value: object) -> int:
    text = f"{value:.11g}" if isinstance(value, float) else str(value)
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)
