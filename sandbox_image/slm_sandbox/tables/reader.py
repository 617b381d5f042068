"""Chooses how to read a file."""

from pathlib import Path

from .archives import read_archive
from .disk import Store
from .documents import read_slides, read_word
from .encoding import as_text_file
from .kinds import ARCHIVES, STATISTICAL, kind_of_file
from .limits import MAX_LAYERS, Allowance, OverLimit
from .model import Contents, ReadOptions, Table, Unreadable
from .previews import image_preview, other_preview
from .sheets import check_sheet_options, tables_from
from .text_files import TABLE_SUFFIXES, read_text_file
from .workbook import read_sheets

_PROMISING_SUFFIXES = TABLE_SUFFIXES | {".pdf", ".docx", ".pptx", ".zip"}


def read_file(
    path: Path,
    options: ReadOptions = ReadOptions(),  # noqa: B008
    store: Store | None = None,
) -> Contents:
    """What the file is, with its tables and its text.

    Raises Unreadable if it is empty, corrupt, locked or past a limit, or if an option does not fit.
    """
    if options.decimal not in (None, ".", ","):
        raise Unreadable(f'The decimal mark must be "." or ",", not {options.decimal!r}.')
    if (options.header_row or 0) < 0:
        raise Unreadable("header_row counts from 1, and 0 means that there is no header.")
    return _read(path, options, store, Allowance(), layers=0)


def read_tables(path: Path, options: ReadOptions = ReadOptions()) -> list[Table]:  # noqa: B008
    return read_file(path, options).tables


def _read(
    path: Path, options: ReadOptions, store: Store | None, allowance: Allowance, layers: int
) -> Contents:
    def read_member(member: Path, options: ReadOptions, store: Store | None) -> Contents:
        return _read(member, options, store, allowance, layers + 1)

    try:
        if not path.stat().st_size:
            raise Unreadable("The file is empty.")
        kind = kind_of_file(path)
        if kind not in ARCHIVES:
            contents = _read_as(kind, path, options, store)
        elif layers < MAX_LAYERS:
            contents = read_archive(path, kind, options, store, allowance, read_member)
        else:
            raise OverLimit(f"The file nests archives deeper than the limit of {MAX_LAYERS}.")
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
    if kind not in ARCHIVES:
        check_sheet_options(contents.tables, options)
    if len(contents.tables) == 1 and not contents.own_names:
        contents.tables[0].sheet = None
    return contents


def _read_as(kind: str | None, path: Path, options: ReadOptions, store: Store | None) -> Contents:
    """Each library is imported only when a file needs it, to keep idle sessions small."""
    suffix = path.suffix.lower()
    match kind:
        case "Parquet" | "Feather":
            from .arrow import read_arrow, size_in_memory

            if store and kind == "Parquet" and size_in_memory(path) > store.max_bytes:
                from .large import store_parquet

                return Contents(kind, [store_parquet(path, store.path)])
            return Contents(kind, [read_arrow(path, kind)])
        case "SQLite" | "DuckDB":
            from .databases import read_duckdb, read_sqlite

            return (read_sqlite if kind == "SQLite" else read_duckdb)(path, options)
        case str() if kind in STATISTICAL:
            from .statistical import read_statistical

            return Contents(f"{kind} data", [read_statistical(path, kind, options)])
        case "PDF":
            from .pdf import read_pdf

            return read_pdf(path, options)
        case "Word":
            return read_word(path, options)
        case "PowerPoint":
            return read_slides(path)
        case "image":
            return Contents(image_preview(path))
        case "Office 97" if suffix in (".docx", ".pptx"):
            raise Unreadable(
                "The document is password-protected, or in the format of Office 97: "
                f"save a copy as {suffix}, without a password."
            )
        case "workbook" | "Office 97" if kind == "workbook" or suffix in TABLE_SUFFIXES:
            return Contents("Workbook", tables_from(read_sheets(path, options), options))
        case None:
            text = as_text_file(path, options.encoding)
            if text and (contents := read_text_file(text, options, store)):
                return contents
            if suffix in _PROMISING_SUFFIXES:
                raise Unreadable(f"The file is corrupt, or is not really a {suffix} file.")
    return Contents(other_preview(path))
