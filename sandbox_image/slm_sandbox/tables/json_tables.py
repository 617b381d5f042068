"""Finds the tables in JSON and JSON Lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pandas as pd

from .columns import Hints, typed
from .encoding import TextFile
from .grid import Grid, as_text, cells_from, table_from
from .model import ReadOptions, Table, Unreadable, is_same_name
from .names import unique_names
from .notes import Notes, numbered, quoted
from .padding import trimmed
from .sheets import chosen_sheets

Record = dict[str, Any]

OWN_TEXT = "#text"  # the key for the text of an XML element that has attributes too

_ID_NAME = re.compile(r"(?i:(?:.*[_ ])?id)|.*[a-z]I[dD]")
_VALUE_START = re.compile(r"[^\s,\x1e\ufeff]")
_DEEPEST_TABLE = 4
_MOST_BROKEN_LINES = 100


def read_json(file: TextFile, options: ReadOptions) -> list[Table]:
    notes = list(file.notes)
    with file.open() as text:
        values = _values(text.read(), notes)
    value = values[0] if len(values) == 1 and not _is_lines(file) else values
    return tables_in_value(value, options, notes)


def tables_in_value(value: Any, options: ReadOptions, notes: list[str]) -> list[Table]:
    """The outer tables first, then those that are nested in their records."""
    found: dict[str, list[Any]] = {}
    skipped: list[str] = []
    _search(value, (), found, skipped)
    if skipped:
        notes = [*notes, f"Skipped what is not part of a table: {quoted(skipped)}."]
    wanted = [key for key in found if key and is_same_name(options.sheet or "", key)]
    families = [f for key in wanted or found if (f := _family(found[key], key, options, notes))]
    tables = [family[0] for family in families] + [t for family in families for t in family[1:]]
    for table, label in zip(tables, _labels(tables), strict=True):
        table.sheet = label
    if options.sheet is not None and not wanted and any(table.sheet for table in tables):
        by_label = {table.sheet or "": table for table in tables}
        return [by_label[label] for label in chosen_sheets(list(by_label), options.sheet)]
    if len(families) == 1 and len(tables) > 1:
        tables[0].sheet = None  # the file's main table, as it is with nothing nested in it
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


def _family(
    rows: list[Any], key: str, options: ReadOptions, file_notes: list[str], depth: int = 0
) -> list[Table]:
    """The rows' table, then one for each list of records inside them, linked by a column."""
    own = options.for_sheet(key)
    if isinstance(rows[0], list):
        decimal = own.decimal or "."
        cells = cells_from([as_text(cell, decimal) for cell in row] for row in rows)
        table = table_from(Grid(cells, Hints(decimal), file_notes), own)
        return [replace(table, sheet=key)] if table else []

    records = [dict(_flattened(row)) for row in rows]
    nested = _nested_lists(records) if depth < _DEEPEST_TABLE else {}
    flat = [{name: v for name, v in record.items() if name not in nested} for record in records]
    parent = _table(flat, key, own, file_notes)
    if parent.frame.columns.empty and not nested:
        return []
    family = [parent]
    for name, lists in nested.items():
        items = [item for inner in lists for item in inner]
        path = f"{key}.{name}" if depth else name
        if children := _family(items, path, options, [], depth + 1):
            _link(parent, children[0], name, [len(inner) for inner in lists])
            family += children
    return family


def _nested_lists(records: list[Record]) -> dict[str, list[list[Record]]]:
    """The keys that hold nothing but lists of records, with each row's list."""
    keys = dict.fromkeys(k for record in records for k, v in record.items() if isinstance(v, list))
    columns = {key: [record.get(key) or [] for record in records] for key in keys}
    return {
        key: lists
        for key, lists in columns.items()
        if _all(lists, list)
        and _all(items := [item for inner in lists for item in inner], dict)
        and any(items)
    }


def _link(parent: Table, child: Table, name: str, lengths: list[int]) -> None:
    """Give the child's rows their parent's id, or its row number if it has none."""
    owner = (parent.sheet or "parent").rpartition(".")[2]
    ids = (
        column
        for column, values in parent.frame.items()
        if _ID_NAME.fullmatch(column) and values.is_unique and values.notna().all()
    )
    key = min(ids, key=len, default=None)
    if key is None:
        key = unique_names([*parent.frame.columns, "row_id"], Notes())[-1]
        parent.frame.insert(0, key, range(1, len(parent.frame) + 1))
    is_bare = key.strip("_").lower() in ("id", "row_id") or key in child.frame
    link = f"{owner}_{key.strip('_')}" if is_bare else key
    link = unique_names([*child.frame.columns, link], Notes())[-1]
    child.frame.insert(0, link, parent.frame[key].repeat(lengths).array)
    parent.notes.append(f'The lists in "{name}" are a table of their own, linked by "{key}".')
    child.notes.append(f'Each row is an item of "{name}". "{link}" is the "{key}" of its record.')


def _labels(tables: list[Table]) -> list[str]:
    keys = [table.sheet or "" for table in tables]
    return [key and label for key, label in zip(keys, unique_names(keys, Notes()), strict=True)]


def _table(records: list[Record], key: str, options: ReadOptions, file_notes: list[str]) -> Table:
    notes, decimal = Notes(file_notes), options.decimal or "."
    keys = list(dict.fromkeys(name for record in records for name in record))
    if not keys:
        return Table(pd.DataFrame(index=range(len(records))), key, file_notes.copy())
    kinds = {(name, type(value)) for record in records for name, value in record.items()}
    for name in keys:
        if (name, list) in kinds:
            notes.about(name, "kept lists as JSON text.")
    cells = cells_from([as_text(record.get(name), decimal) for name in keys] for record in records)
    names = unique_names([" ".join(name.split()) for name in keys], notes)
    cells = trimmed(cells, notes).set_axis(names, axis="columns")
    hints = Hints(decimal if any(kind is float for _, kind in kinds) else None)
    return Table(typed(cells, options, hints, notes), key, notes.sentences())


def _flattened(record: Record, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield (prefix[:-1] or "text") if key == OWN_TEXT else prefix + key, value
