"""What goes into the reader and what comes out."""

from dataclasses import dataclass

import pandas as pd


@dataclass(frozen=True)
class ReadOptions:
    """Overrides for the reading. None means detect."""

    separator: str | None = None
    encoding: str | None = None
    header_row: int | None = None  # counted from 1; 0 means that there is no header
    sheet: str | None = None
    day_first: bool | None = None
    decimal: str | None = None


@dataclass
class Table:
    frame: pd.DataFrame
    sheet: str | None  # the sheet's name or JSON key, when the file holds several tables
    notes: list[str]


class Unreadable(Exception):
    """The file should hold a table but cannot be read. The message gives the cause."""
