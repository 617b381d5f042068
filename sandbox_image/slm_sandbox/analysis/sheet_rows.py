"""Writes a table's rows as a sheet's XML, which openpyxl does at a tenth of the speed."""

import datetime
import decimal
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from .sheet_style import LONGEST_NUMBER

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LONGEST_TEXT = 32_767
_CELLS_AT_ONCE = 50_000
_DAY_ZERO = datetime.date(1899, 12, 30).toordinal()


class Styles(NamedTuple):
    """The ids of a column's styles in its workbook."""

    number: int
    date: int
    duration: int
    time: int


def rows_xml(table: pd.DataFrame, styles: list[Styles]) -> Iterator[bytes]:
    """The rows below the header, a few at a time.

    Args:
        table: The table.
        styles: Those of each column.
    """
    from openpyxl.utils import get_column_letter

    step = max(100, _CELLS_AT_ONCE // max(1, len(styles)))
    for start in range(0, len(table), step):
        part = table.iloc[start : start + step]
        rows = [[f'<row r="{start + 2 + at}">'] for at in range(len(part))]
        for place, (_, column) in enumerate(part.items()):
            letter, style = get_column_letter(place + 1), styles[place]
            for at, value in enumerate(_values(column)):
                if body := _cell(value, style):
                    rows[at].append(f'<c r="{letter}{start + 2 + at}" {body}</c>')
        yield "".join("".join(row) + "</row>" for row in rows).encode()


def _values(column: pd.Series) -> list[Any]:
    # `tolist` is quicker, but would give a float32 long decimals.
    return list(column.array) if column.dtype.name[-2:] == "32" else column.tolist()


def _cell(value: Any, styles: Styles) -> str:
    """A cell's attributes and content. What Excel cannot hold becomes text."""
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, bool | np.bool_):
        return f't="b"><v>{int(value)}</v>'
    if isinstance(value, np.datetime64 | np.timedelta64):
        value = pd.Series([value]).iloc[0]
    if pd.isna(value) is True:
        return ""
    if isinstance(value, float | np.floating | decimal.Decimal):
        return _number(value, styles.number) if math.isfinite(value) else _text(str(value))
    if isinstance(value, int | np.integer) and abs(int(value)) < LONGEST_NUMBER:
        return _number(value, styles.number)
    if isinstance(value, datetime.date):
        if not 1900 <= value.year <= 9999:
            return _text(str(value).removesuffix(" 00:00:00"))
        day = value.toordinal() - _DAY_ZERO
        day -= day <= 60  # Excel takes 1900 for a leap year.
        return _number(day + _part_of_day(value), styles.date)
    if isinstance(value, datetime.time):
        return _number(_part_of_day(value), styles.time)
    if isinstance(value, datetime.timedelta):
        return _number(value.total_seconds() / 86400, styles.duration)
    return _text(str(value))


def _number(value: object, style: int) -> str:
    return f's="{style}"><v>{value!s}</v>'


def _part_of_day(moment: datetime.date | datetime.time) -> float:
    if not isinstance(moment, datetime.datetime | datetime.time):
        return 0
    return (
        moment.hour * 3600 + moment.minute * 60 + moment.second + moment.microsecond / 1e6
    ) / 86400


def _text(text: str) -> str:
    text = NOT_IN_XML.sub("", text[:_LONGEST_TEXT]).replace("&", "&amp;")
    text = text.replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#13;")
    return text and f't="inlineStr"><is><t xml:space="preserve">{text}</t></is>'
