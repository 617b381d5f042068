"""Finds the tables in JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

from .columns import Hints, typed
from .encoding import TextFile
from .grid import Grid, as_text, cells_from, table_from
from .model import ReadOptions, Table, Unreadable
from .names import unique_names
from .notes import Notes, numbered, quoted
from .padding import trimmed
from .sheets import chosen_sheets

Record = dict[str, Any]

_VALUE_START = re.compile(r"[^\s,\x1e\ufeff]")
_DEEPEST_TABLE = 4
_MOST_BROKEN_LINES = 100


def read_json(file: TextFile, options: ReadOptions) -> list[Table]:
    notes = list(file.notes)
    with file.open() as text:
        values = _values(text.read(), notes)
    found: dict[str, list[Any]] = {}
    skipped: list[str] = []
    _search(values[0] if len(values) == 1 and not _is_lines(file) else values, (), found, skipped)
    if not found:
        return []
    if skipped:
        notes.append(f"Skipped what is not part of a table: {quoted(skipped)}.")
    tables = []
    for key in chosen_sheets(list(found), options.sheet if any(found) else None):
        if table := _table(found[key], options, notes):
            tables.append(Table(table.frame, key, table.notes))
    return tables


def _is_lines(file: TextFile) -> bool:
    return file.path.suffix.lower() in (".jsonl", ".ndjson")


def _values(text: str, notes: list[str]) -> list[Any]:
    """The one value of a JSON file, or the many of JSON Lines, less the odd broken line."""
    decoder = json.JSONDecoder(strict=False)
    values: list[Any] = []
    broken: list[int] = []
    position = 0
    while start := _VALUE_START.search(text, position):
        position = start.start()
        try:
            value, position = decoder.raw_decode(text, position)
            values.append(value)
        except json.JSONDecodeError as error:
            if len(broken) >= min(len(values), _MOST_BROKEN_LINES):
                cause = (
                    f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
                )
                raise Unreadable(f"The file is not valid JSON ({cause}).") from None
            broken.append(text.count("\n", 0, position) + 1)
            position = text.find("\n", position) + 1 or len(text)
    if broken:
        notes.append(f"Skipped {numbered(broken)} of the file: not valid JSON.")
    if values == [[]]:
        raise Unreadable("The file is empty: its list has no records.")
    return values


def _search(
    value: Any, path: tuple[str, ...], found: dict[str, list[Any]], skipped: list[str]
) -> None:
    if rows := _rows(value):
        found[".".join(path)] = rows
    elif isinstance(value, dict) and len(path) < _DEEPEST_TABLE:
        for key, inner in value.items():
            _search(inner, (*path, key), found, skipped)
    else:
        skipped.append(".".join(path))


def _rows(value: Any) -> list[Any]:
    """The value as a list of records or of lists, if it has the shape of a table."""
    if isinstance(value, list):
        rows = [row for row in value if row is not None]
        if _all(rows, dict) or (_all(rows, list) and not any(_any(row, dict) for row in rows)):
            return rows
        pages = [row for row in rows if isinstance(row, list) and _all(row, dict)]
        return pages[0] if len(pages) == 1 else [row for page in pages for row in page]
    if not isinstance(value, dict):
        return []

    names, data = value.get("columns"), value.get("data", value.get("rows"))
    if isinstance(names, list) and isinstance(data, list) and _all(data, list):
        names = [name.get("name", name) if isinstance(name, dict) else name for name in names]
        if all(len(row) == len(names) for row in data):
            keys = unique_names([as_text(name) for name in names], Notes())
            return [dict(zip(keys, row, strict=True)) for row in data]
    if "schema" in value and isinstance(data, list):
        return _rows(data)

    parts = list(value.values())
    if len(parts) < 2:
        return []
    are_columns = _all(parts, list) and len(set(map(len, parts))) == 1
    if are_columns and not any(_any(part, dict | list) for part in parts):
        return [dict(zip(value, row, strict=True)) for row in zip(*parts, strict=True)]
    return _keyed_rows(value) if _all(parts, dict) and _share_keys(parts) else []


def _keyed_rows(value: dict[str, Record]) -> list[Record]:
    """Records under their keys, or columns with numbered cells, as pandas writes by default."""
    inner = list(dict.fromkeys(key for part in value.values() for key in part))
    if not all(map(str.isdecimal, inner)) or all(map(str.isdecimal, value)):
        label = "_key" if "key" in inner else "key"
        return [{label: key} | part for key, part in value.items()]
    rows = [{name: column.get(key) for name, column in value.items()} for key in inner]
    if inner == [str(number) for number in range(len(inner))]:
        return rows
    return _keyed_rows(dict(zip(inner, rows, strict=True)))


def _all(values: list[Any], kind: type) -> bool:
    return bool(values) and all(isinstance(value, kind) for value in values)


def _any(values: list[Any], kind: Any) -> bool:
    return any(isinstance(value, kind) for value in values)


def _share_keys(records: list[Record]) -> bool:
    first = records[0].keys()
    return all(2 * len(first & record.keys()) > len(first) for record in records)


def _table(rows: list[Any], options: ReadOptions, file_notes: list[str]) -> Table | None:
    decimal = options.decimal or "."
    if isinstance(rows[0], list):
        cells = cells_from([as_text(cell, decimal) for cell in row] for row in rows)
        return table_from(Grid(cells, Hints(decimal), file_notes), options)

    notes = Notes(file_notes)
    records = [dict(_flattened(row)) for row in rows]
    keys = list(dict.fromkeys(key for record in records for key in record))
    if not keys:
        return None
    kinds = {(key, type(value)) for record in records for key, value in record.items()}
    for key in keys:
        if (key, list) in kinds:
            notes.about(key, "kept lists as JSON text.")
    cells = cells_from([as_text(record.get(key), decimal) for key in keys] for record in records)
    names = unique_names([" ".join(key.split()) for key in keys], notes)
    cells = trimmed(cells, notes).set_axis(names, axis="columns")
    hints = Hints(decimal if any(kind is float for _, kind in kinds) else None)
    return Table(typed(cells, options, hints, notes), None, notes.sentences())


def _flattened(record: Record, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
