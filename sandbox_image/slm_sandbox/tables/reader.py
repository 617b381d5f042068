"""Chooses how to read a file: by its content first, because extensions lie."""

import re
from pathlib import Path

from .delimited import read_delimited
from .encoding import TextFile, as_legacy_file, as_text_file
from .json_tables import read_json
from .markup import read_markup
from .model import ReadOptions, Table, Unreadable
from .sheets import chosen_sheets, tables_from
from .stacks import stacked_tables
from .workbook import is_zipped_workbook, read_sheets

_DELIMITED = {".csv", ".tsv", ".tab", ".psv"}
_WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_JSON = {".json", ".jsonl", ".ndjson", ".geojson"}
_PARQUET = {".parquet", ".pq"}
_TABLES = _DELIMITED | _WORKBOOKS | _JSON | _PARQUET
_MAYBE_TABLES = {"", ".txt", ".dat", ".data"}

_ZIP = b"PK\x03\x04"
_OFFICE_97 = b"\xd0\xcf\x11\xe0"  # also the wrapper of an encrypted xlsx
_OTHER_FORMATS = (_ZIP, b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF-", b"\x1f\x8b", b"7z\xbc\xaf")
_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{]|\[["\d][^\n]*\]\s*(?:\[|$))')
_MARKUP_START = re.compile(r"\s*<(?:!doctype|!--|\?xml|html|head|meta|body|style|div|table)", re.I)
_HEAD_CHARACTERS = 1 << 16


def read_tables(path: Path, options: ReadOptions = ReadOptions()) -> list[Table]:  # noqa: B008
    """Every table in the file, or none if it is another kind of file.

    Raises Unreadable if the file should hold a table but is empty, corrupt or locked, or if an
    option does not fit it.
    """
    if options.decimal not in (None, ".", ","):
        raise Unreadable(f'The decimal mark must be "." or ",", not {options.decimal!r}.')
    if (options.header_row or 0) < 0:
        raise Unreadable("header_row counts from 1, and 0 means that there is no header.")
    try:
        tables = _read(path, options)
    except UnicodeError:
        encoding = options.encoding or "Unicode"
        raise Unreadable(f"The file is not valid {encoding} text: set another encoding.") from None
    except RecursionError:
        raise Unreadable("The file is nested too deeply to be read.") from None
    except ImportError as error:
        raise Unreadable(
            f"Reading this file needs {error.name}, which the sandbox lacks."
        ) from None
    except OSError as error:
        raise Unreadable(f"The file cannot be opened ({error.strerror}).") from None
    if len(tables) == 1:
        tables[0].sheet = None
    return tables


def _read(path: Path, options: ReadOptions) -> list[Table]:
    suffix = path.suffix.lower()
    with path.open("rb") as file:
        magic = file.read(8)
    if not magic:
        raise Unreadable("The file is empty.")
    is_candidate = suffix in _TABLES | _MAYBE_TABLES or options.separator is not None

    if magic.startswith((b"PAR1\x15", b"PARE")) and (suffix in _PARQUET or b"\x15" in magic):
        from .parquet import read_parquet

        return [read_parquet(path)]
    if magic.startswith(_ZIP) and (suffix in _WORKBOOKS or is_zipped_workbook(path)):
        return tables_from(read_sheets(path, options), options)
    if magic.startswith(_OFFICE_97) and suffix in _TABLES:
        return tables_from(read_sheets(path, options), options)
    if not is_candidate or magic.startswith(_OTHER_FORMATS):
        return []

    text = as_text_file(path, options.encoding)
    try:
        tables = _read_text(text, suffix, options) if text else None
    except UnicodeDecodeError:
        if options.encoding or (text and text.encoding != "utf-8"):
            raise
        tables = _read_text(as_legacy_file(path), suffix, options)
    if tables is None and suffix in _TABLES:
        raise Unreadable(f"The file is corrupt, or is not really a {suffix} file.")
    return tables or []


def _read_text(file: TextFile, suffix: str, options: ReadOptions) -> list[Table] | None:
    """None if the text is in no format that we know."""
    head = file.head(_HEAD_CHARACTERS)
    if not head.strip():
        raise Unreadable("The file is empty.")
    if options.separator is None and _JSON_START.match(head):
        try:
            return read_json(file, options)
        except Unreadable:
            if suffix in _JSON:
                raise
    if _MARKUP_START.match(head):
        grids = read_markup(file)
        names = chosen_sheets(list(grids), options.sheet) if grids else []
        return tables_from(((name, grids[name]) for name in names), options) if names else None

    grid = read_delimited(file, options, surely_table=suffix in _DELIMITED)
    if grid is None:
        return read_json(file, options) if suffix in _JSON else None
    if tables := stacked_tables(grid, options):
        return tables
    raise Unreadable("The file is empty: it has separators but no values.")
