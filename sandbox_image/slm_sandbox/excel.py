"""Gives the sheets that pandas writes the look of `save_workbook`. What the code sets wins."""

import datetime
import functools
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

import pandas as pd
from pandas.io.excel._openpyxl import OpenpyxlWriter
from pandas.io.formats.excel import ExcelCell, ExcelFormatter

from slm_sandbox.analysis import sheet_style
from slm_sandbox.analysis.sheet_style import DATE, Look, fitted, letters_in, look_of

HEADER = {"font": sheet_style.HEADER_FONT, "fill": sheet_style.HEADER_FILL}
MOST_FROZEN_ROWS = 6  # More would fill the screen.


@dataclass
class Choices:
    """What was set here on a sheet, and so may change when another table joins it."""

    widths: dict[str, int] = field(default_factory=dict)
    frozen_at: str | None = None


choices: WeakKeyDictionary[Any, Choices] = WeakKeyDictionary()


@dataclass
class Table:
    """The cells that pandas hands to a writer, with the formatter that knows their table."""

    formatter: Any
    cells: Iterator[Any]

    def __iter__(self) -> Iterator[Any]:
        return self.cells


def install() -> None:
    get_cells = ExcelFormatter.get_formatted_cells
    init, write_cells = OpenpyxlWriter.__init__, OpenpyxlWriter._write_cells

    @functools.wraps(init)
    def init_with_formats(writer: Any, *arguments: Any, **options: Any) -> None:
        init(writer, *arguments, **options)  # It drops these two.
        writer.chosen_dates = options.get("date_format"), options.get("datetime_format")

    def write_styled(writer: Any, table: Table, sheet_name: str, **options: Any) -> None:
        old = writer.sheets.get(sheet_name)
        is_overlaid = writer.if_sheet_exists == "overlay" and old is not None and old not in choices
        styled = Styled(table, *writer.chosen_dates)
        write_cells(writer, styled.dates() if is_overlaid else styled, sheet_name, **options)
        if not is_overlaid:
            joins = old is not None and writer.if_sheet_exists != "new"
            sheet = writer.sheets[sheet_name] if joins else writer.book.worksheets[-1]
            if options.get("freeze_panes") is None:
                freeze(sheet, options.get("startrow", 0), styled.header_rows)
            widen(sheet, options.get("startcol", 0), styled.widths)

    ExcelFormatter.get_formatted_cells = lambda formatter: Table(formatter, get_cells(formatter))
    OpenpyxlWriter.__init__ = init_with_formats
    OpenpyxlWriter._write_cells = write_styled


class Styled:
    """A table's cells, with styles where they have none. Headings widen `widths` as they pass."""

    def __init__(self, table: Table, date: str | None, date_and_time: str | None) -> None:
        formatter = table.formatter
        self.table, self.date, self.date_and_time = table, date, date_and_time
        self.looks = looks_of(formatter)
        self.widths = [look.width for look in self.looks]
        columns = formatter.df.columns
        has_header = formatter._has_aliases or formatter.header
        # Below several levels of headings, a row names the index.
        self.header_rows = columns.nlevels + isinstance(columns, pd.MultiIndex) if has_header else 0

    def __iter__(self) -> Iterator[Any]:
        for row in range(self.header_rows):  # pandas leaves out the blank ones.
            yield from (ExcelCell(row, at, "", HEADER) for at in range(len(self.looks)))
        for cell in self.table:
            if cell.row < self.header_rows:
                self.style_heading(cell)
            elif code := self.format_of(cell.val, self.looks[cell.col]):
                cell.style = {"number_format": {"format_code": code}} | (cell.style or {})
            yield cell

    def dates(self) -> Iterator[Any]:
        """For a sheet with a look of its own, in which pandas overwrites only dates' formats."""
        for cell in self.table:
            if isinstance(cell.val, datetime.date) and cell.row >= self.header_rows:
                code = self.format_of(cell.val, self.looks[cell.col])
                cell.style = {"number_format": {"format_code": code}} | (cell.style or {})
            yield cell

    def style_heading(self, cell: Any) -> None:
        text = str(cell.val).removesuffix(" 00:00:00")
        style: dict[str, Any] = dict(HEADER)
        if isinstance(cell.val, datetime.date) and len(text) == len(DATE):
            style["number_format"] = {"format_code": self.date or self.date_and_time or DATE}
        cell.style = style | (cell.style or {})
        if cell.mergeend is None and cell.col < len(self.widths):
            self.widths[cell.col] = max(self.widths[cell.col], fitted(letters_in(text)))

    def format_of(self, value: object, look: Look) -> str | None:
        if isinstance(value, datetime.date):
            if look.date != DATE:
                return self.date_and_time or look.date
            is_moment = isinstance(value, datetime.datetime)
            return (is_moment and self.date_and_time) or self.date or DATE
        if isinstance(value, datetime.timedelta):
            return look.duration
        return (
            look.number
            if pd.api.types.is_number(value) and not pd.api.types.is_bool(value)
            else None
        )


def looks_of(formatter: Any) -> list[Look]:
    frame, decimals = formatter.df, None
    if formatter.float_format and formatter.float_format.endswith("f"):
        decimals = len((formatter.float_format % 0).partition(".")[2])
    levels = range(frame.index.nlevels if formatter.index else 0)
    keys = [frame.index.get_level_values(level) for level in levels]
    keys = [key.to_timestamp() if isinstance(key, pd.PeriodIndex) else key for key in keys]
    columns = [*map(pd.Series, keys), *(column for _, column in frame.items())]
    return [look_of(column, decimals) for column in columns]


def freeze(sheet: Any, start: int, header_rows: int) -> None:
    if (made := choices.get(sheet)) is None:
        made = choices[sheet] = Choices()
        if header_rows and start + header_rows <= MOST_FROZEN_ROWS and not sheet.freeze_panes:
            sheet.freeze_panes = made.frozen_at = f"A{start + header_rows + 1}"
    elif header_rows and sheet.freeze_panes == made.frozen_at != f"A{start + header_rows + 1}":
        # The first table's header would stay above a table that it does not describe.
        sheet.freeze_panes = sheet.sheet_view.selection[0].pane = None


def widen(sheet: Any, start: int, widths: list[int]) -> None:
    from openpyxl.utils import get_column_letter

    ours = choices.setdefault(sheet, Choices()).widths
    for number, width in enumerate(widths, start + 1):
        letter = get_column_letter(number)
        known = sheet.column_dimensions.get(letter)
        if known is None or known.width == ours.get(letter):
            ours[letter] = max(width, ours.get(letter, 0))
            sheet.column_dimensions[letter].width = ours[letter]
