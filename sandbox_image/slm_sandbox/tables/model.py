"""What goes into the reader and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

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
    year_first: bool | None = None
    sheets: Mapping[str, Mapping[str, Any]] | None = None  # further overrides, by Table.sheet

    def for_sheet(self, name: str) -> "ReadOptions":
        """These options, with the sheet's own in their place."""
        own = {
            option: value
            for sheet, overrides in (self.sheets or {}).items()
            if is_same_name(sheet, name)
            for option, value in overrides.items()
            if value is not None
        }
        return replace(self, **own)


def is_same_name(typed: str, sheet: str) -> bool:
    return typed.strip().lower() == sheet.strip().lower()


@dataclass
class Table:
    frame: pd.DataFrame  # or a DiskTable, if the caller gave a Store
    sheet: str | None  # the sheet's name or JSON key, when the file holds several tables
    notes: list[str]
    meanings: dict[str, str] = field(default_factory=dict)  # column name to what it means
    description: str = ""


@dataclass
class Contents:
    preview: str  # what the file is, as in "PDF, 2 pages", with none of its content
    tables: list[Table] = field(default_factory=list)
    text: str | None = None
    own_names: bool = False  # whether each sheet is a name that code knows its table by


class Unreadable(Exception):
    """The file should hold a table but cannot be read. The message gives the cause."""
