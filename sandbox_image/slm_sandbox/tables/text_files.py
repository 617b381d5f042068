"""Reads a text file as the tables that it holds, or else as a document."""

import re
from pathlib import Path

from .delimited import read_delimited
from .dialect import find_separator
from .disk import Store
from .documents import read_html
from .encoding import TextFile
from .grid import Grid, cells_from
from .json_tables import read_json, tables_in_value
from .kinds import WORKBOOK_SUFFIXES
from .model import Contents, ReadOptions, Table, Unreadable
from .notes import counted
from .sheets import chosen_sheets, tables_from
from .stacks import stacked_tables

MAX_TEXT_BYTES = 200_000_000

_DELIMITED = {".csv", ".tsv", ".tab", ".psv"}
_JSON = {".json", ".jsonl", ".ndjson", ".geojson"}
TABLE_SUFFIXES = _DELIMITED | WORKBOOK_SUFFIXES | _JSON | {".parquet", ".pq"}
_MAYBE_TABLES = {"", ".txt", ".dat", ".data"}
_HTML = {".html", ".htm", ".xhtml"}
_TEXT_KINDS = {
    ".log": "Log",
    ".md": "Markdown",
    ".markdown": "Markdown",
    ".xml": "XML",
    ".svg": "SVG image",
    **dict.fromkeys(_JSON, "JSON"),
}

_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{]|\[["\d][^\n]*\]\s*(?:\[|$))')
_MARKUP_START = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|meta|body|style|div|table)", re.I)
_HTML_TAG = re.compile(r"<(?:!doctype html|html|body|tr|td)\b", re.I)
_EXCEL_XML = re.compile(r"<(?:ss:)?Workbook\b")
_HEAD_CHARACTERS = 1 << 16
_SAMPLE_LINES = 200
_MEMORY_PER_BYTE = 3  # the least that reading a CSV file takes


def read_text_file(file: TextFile, options: ReadOptions, store: Store | None) -> Contents | None:
    """None if its name promises a table, and it is in no format that we know."""
    suffix, head = file.path.suffix.lower(), file.head(_HEAD_CHARACTERS)
    if suffix in _HTML and options.separator is None:
        return read_html(_whole(file), "HTML", options)
    if suffix == ".xml" and options.separator is None:
        return _read_markup(file, head, options)
    if suffix not in TABLE_SUFFIXES | _MAYBE_TABLES and options.separator is None:
        return _document(file)
    if not head.strip():
        raise Unreadable("The file is empty.")
    if options.separator is None and _JSON_START.match(head):
        try:
            return _tables_or_text("JSON", read_json(file, options), file)
        except Unreadable:
            if suffix in _JSON:
                raise
    if _MARKUP_START.match(head):
        contents = _read_markup(file, head, options)
        return contents if contents.tables or suffix not in TABLE_SUFFIXES else None

    kind, surely_table = "CSV" if suffix == ".csv" else "Delimited text", suffix in _DELIMITED
    if store and _MEMORY_PER_BYTE * file.path.stat().st_size > store.max_bytes:
        from .large import store_csv

        lines = head.splitlines(keepends=True)[:_SAMPLE_LINES]
        if separator := find_separator(lines, options.separator, surely_table):
            return Contents(kind, [store_csv(file, separator, options, store.path)])
    grid = read_delimited(file, options, surely_table)
    if grid is None and suffix in _JSON:
        return _tables_or_text("JSON", read_json(file, options), file)
    if grid is None:
        return None if suffix in TABLE_SUFFIXES else _document(file)
    if tables := stacked_tables(grid, options):
        return Contents(kind, tables)
    raise Unreadable("The file is empty: it has separators but no values.")


def _read_markup(file: TextFile, head: str, options: ReadOptions) -> Contents:
    from .markup import Page
    from .xml_records import xml_value

    suffix, is_html = file.path.suffix.lower(), _HTML_TAG.search(head)
    if _EXCEL_XML.search(head) or (is_html and suffix in TABLE_SUFFIXES):
        sheets = {f"table_{n}": rows for n, rows in enumerate(Page(_whole(file)).tables(), 1)}
        names = chosen_sheets(list(sheets), options.sheet) if sheets else []
        grids = ((name, Grid(cells_from(sheets[name]), notes=list(file.notes))) for name in names)
        kind = "HTML" if is_html else "Excel XML"
        return Contents(kind, tables_from(grids, options) if names else [])
    if suffix != ".xml" and is_html:
        return read_html(_whole(file), "HTML", options)
    if suffix != ".xml" and not head.lstrip().startswith("<?xml"):
        return _document(file)
    return _tables_or_text("XML", tables_in_value(xml_value(file.path), options, []), file)


def _tables_or_text(kind: str, tables: list[Table], file: TextFile) -> Contents:
    return Contents(kind, tables) if tables else _document(file)


def _document(file: TextFile) -> Contents:
    kind = _TEXT_KINDS.get(_suffix_before_number(file.path), "Text")
    # One stray byte should not cost a log all its lines.
    with file.path.open(encoding=file.encoding, errors="replace") as stream:
        if file.path.stat().st_size > MAX_TEXT_BYTES:
            lines = counted(sum(1 for _ in stream), "line")
            return Contents(f"{kind}, {lines}; too long to hold as a variable")
        text = stream.read().removeprefix("\ufeff")
    lines = counted(text.count("\n") + (not text.endswith("\n")), "line")
    guess = f"; not UTF-8, so read as {file.encoding}" if file.notes else ""
    return Contents(f"{kind}, {lines}{guess}", text=text)


def _suffix_before_number(path: Path) -> str:
    """A rotated log is named like app.log.1."""
    return Path(re.sub(r"\.\d+$", "", path.name)).suffix.lower()


def _whole(file: TextFile) -> str:
    with file.open() as text:
        return text.read()
