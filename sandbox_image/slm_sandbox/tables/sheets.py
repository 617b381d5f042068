"""Files that hold several tables, each under a name."""

from collections.abc import Iterable

from .grid import Grid
from .model import ReadOptions, Table, Unreadable
from .notes import plural, quoted
from .stacks import stacked_tables


def tables_from(sheets: Iterable[tuple[str, Grid]], options: ReadOptions) -> list[Table]:
    tables, empty = [], []
    for name, grid in sheets:
        try:
            found = stacked_tables(grid, options)
        except Unreadable as error:
            raise Unreadable(f'In sheet "{name}", {error}') from None
        if not found:
            empty.append(name)
        for number, table in enumerate(found, 1):
            label = f"{name} ({number})" if len(found) > 1 else name
            tables.append(Table(table.frame, label, table.notes))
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
    if alike := [name for name in names if name.strip().lower() == wanted.strip().lower()]:
        return alike[:1]
    raise Unreadable(f'There is no sheet "{wanted}": the file has {quoted(names)}.')
