"""Files that hold several tables, each under a name."""

import re
from collections.abc import Iterable

from .grid import Grid
from .model import ReadOptions, Table, Unreadable, is_same_name
from .notes import plural, quoted
from .stacks import stacked_tables


def tables_from(sheets: Iterable[tuple[str, Grid]], options: ReadOptions) -> list[Table]:
    tables, empty = [], []
    for name, grid in sheets:
        try:
            found = stacked_tables(grid, options.for_sheet(name), name)
        except Unreadable as error:
            raise Unreadable(f'In sheet "{name}", {error}') from None
        if not found:
            empty.append(name)
        tables += found
    if not tables:
        raise Unreadable(
            f'Sheet "{options.sheet}" is empty.' if options.sheet else "The workbook is empty."
        )
    if empty:
        tables[0].notes.append(f"Skipped the empty {plural('sheet', empty)} {quoted(empty)}.")
    return tables


def chosen_sheets(names: list[str], wanted: str | None) -> list[str]:
    if wanted is None:
        return names
    if wanted in names:
        return [wanted]
    if alike := [name for name in names if is_same_name(wanted, name)]:
        return alike[:1]
    raise Unreadable(f'There is no sheet "{wanted}": the file has {quoted(names)}.')


def check_sheet_options(tables: list[Table], options: ReadOptions) -> None:
    """Refuse overrides for a sheet that the file lacks, since they would do nothing."""
    if options.sheet is not None:
        return
    labels = [table.sheet for table in tables if table.sheet]
    whole_sheets = [re.sub(r" \(\d+\)$", "", label) for label in labels]
    for name in options.sheets or {}:
        if not labels:
            raise Unreadable(f'There is no sheet "{name}": the file has no sheets.')
        chosen_sheets(list(dict.fromkeys(whole_sheets + labels)), name)
