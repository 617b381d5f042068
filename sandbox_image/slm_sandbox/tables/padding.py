"""Removes differences that nobody can see, but that make equal values unequal."""

import pandas as pd

from .fast import may_be_padded, may_hold
from .notes import Notes

_PADDING = " \t\r\n\0\x1a\u00a0\u200b\u3000\ufeff"
_LOOKALIKES = "[\r\u00a0\u0300-\u036f\u3099\u309a]"  # the last are accents stored on their own
_LOOKALIKE_BYTES = [(0x0D, 0x0D), (0xC2, 0xC2), (0xCC, 0xCD), (0xE3, 0xE3)]


def trimmed(cells: pd.DataFrame, notes: Notes) -> pd.DataFrame:
    columns = dict(cells.items())
    for key, column in columns.items():
        clean = _cleaned(column)
        if clean is not column and (clean != column).any():
            notes.add("Removed padding and other invisible differences from the values.")
            columns[key] = clean
    return pd.DataFrame(columns, copy=False)


def _cleaned(column: pd.Series) -> pd.Series:
    if may_be_padded(column):
        column = column.str.strip(_PADDING)
    if may_hold(column, _LOOKALIKE_BYTES) and column.str.contains(_LOOKALIKES).any():
        column = column.str.normalize("NFC").str.replace("\u00a0", " ")
        column = column.str.replace("\r\n?", "\n", regex=True)
    return column
