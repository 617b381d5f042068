"""Stores a CSV or Parquet file that is too large for memory as a table on disk."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import duckdb

from .disk import DiskTable, connect, sql_name, sql_text
from .encoding import TextFile
from .model import ReadOptions, Table, Unreadable
from .names import unique_names
from .notes import Notes, listed, plural

ON_DISK = "The file is too large for memory, so this table stays on disk. Query it with sql()."
_NOT_TIDIED = "Totals are not set aside, and numbers with units or thousands marks stay text."
_MISSING = "('', 'NA', 'N/A', 'n/a', '#N/A', 'NaN', 'nan', 'null', 'NULL', 'None', '\\N', '-')"
_SAMPLE_ROWS = 20_000
_MOST_FAULTS = 1000
_BUFFER_BYTES = 1 << 22  # the default would not fit a small sandbox
_MISFIT = "a value does not fit its column"


class Conversion(NamedTuple):
    sql: str  # of the text in {0}; NULL where that does not fit
    remark: str = ""


Choices = dict[str, list[Conversion]]  # by column, the best first


def store_parquet(path: Path, target: Path) -> Table:
    with _drafting(path, target) as draft:
        shutil.copyfile(path, draft)
        stored = DiskTable.open(draft)
    return Table(replace(stored, path=target), None, [ON_DISK])


def store_csv(file: TextFile, separator: str, options: ReadOptions, target: Path) -> Table:
    """DuckDB's own typing would round a late 1.5 in a column of whole numbers, without a word."""
    notes = Notes([ON_DISK, _NOT_TIDIED, *file.notes])
    with _drafting(file.path, target) as draft:
        with connect(draft.parent) as connection:
            names = _open_as_text(
                connection, _in_utf8(file, draft.parent), separator, options, notes
            )
            choices = dict.fromkeys(names, _conversions(separator, options))
            chosen = _fitting(connection, f"(FROM cells LIMIT {_SAMPLE_ROWS})", choices)
            try:
                _write(connection, chosen, draft)
            except duckdb.InvalidInputException as error:
                if _MISFIT not in str(error):
                    raise
                first, chosen = chosen, _fitting(connection, "cells", chosen)
                _write(connection, chosen, draft)
                for name in names:
                    if first[name] and not chosen[name]:
                        notes.about(name, "kept as text, because of values far down the file.")
            _note_broken_lines(connection, notes)
        stored = DiskTable.open(draft)
    for name, fitting in chosen.items():
        if fitting and fitting[0].remark:
            notes.about(name, fitting[0].remark)
    return Table(replace(stored, path=target), None, notes.sentences())


@contextlib.contextmanager
def _drafting(source: Path, target: Path) -> Iterator[Path]:
    """The earlier table stays until the new one is whole."""
    with tempfile.TemporaryDirectory(prefix=".slm-", dir=source.parent) as folder:
        try:
            yield (draft := Path(folder, "table.parquet"))
        except duckdb.OutOfMemoryException:
            raise MemoryError from None
        except duckdb.Error as error:
            cause = str(error).splitlines()[0].rstrip(".")
            raise Unreadable(f"The file cannot be stored as a table on disk ({cause}).") from None
        draft.replace(target)


def _in_utf8(file: TextFile, folder: Path) -> Path:
    """Under a plain name, since DuckDB takes * and [ in a path for a pattern."""
    path = folder / "source.csv"
    if file.encoding in ("utf-8", "utf-8-sig"):
        path.symlink_to(file.path.resolve())
    else:
        with file.open() as source, path.open("w", encoding="utf-8") as copy:
            shutil.copyfileobj(source, copy, 1 << 20)
    return path


def _open_as_text(
    connection: Any, path: Path, separator: str, options: ReadOptions, notes: Notes
) -> list[str]:
    """Define the view `cells`, and give its columns' names."""
    source = f"""{sql_text(str(path))}, delim = {sql_text(separator)}, quote = '"', escape = '"',
        comment = '', buffer_size = {_BUFFER_BYTES}"""
    header = ""
    if options.header_row is not None:
        header = f", header = {options.header_row > 0}, skip = {max(0, options.header_row - 1)}"
    skip, has_header, columns = connection.sql(
        f"SELECT SkipRows, HasHeader, Columns FROM sniff_csv({source}{header})"
    ).fetchall()[0]
    if skip:
        notes.add(
            f"Skipped the file's first {skip} lines. Set header_row if the header is elsewhere."
        )
    if not has_header and options.header_row is None:
        notes.add("Found no header, so the columns are named column_1 and so on.")
    names = unique_names([column["name"] if has_header else "" for column in columns], notes)
    types = ", ".join(f"{sql_text(name)}: 'VARCHAR'" for name in names)
    connection.execute(
        f"""CREATE VIEW cells AS FROM read_csv({source}, auto_detect = false, skip = {skip},
        header = {has_header}, columns = {{{types}}}, store_rejects = true,
        rejects_limit = {_MOST_FAULTS})"""
    )
    return names


def _conversions(separator: str, options: ReadOptions) -> list[Conversion]:
    """In the order of preference. Codes with leading zeros, or too many digits, fit none."""

    def guarded(pattern: str, value: str, remark: str = "") -> Conversion:
        fits = f"regexp_full_match({{0}}, '{pattern}')"
        return Conversion(f"CASE WHEN {fits} THEN {value} END", remark)

    def number(mark: str) -> Conversion:
        pattern = rf" *-?(0|[1-9]\d{{0,14}})?([{mark}]\d+)?([eE][-+]?\d+)? *"
        text = "{0}" if mark == "." else "replace({0}, ',', '.')"
        guess = f'read with "{mark}" as the decimal mark. Set decimal if that is wrong.'
        return guarded(pattern, f"TRY_CAST({text} AS DOUBLE)", guess if len(marks) > 1 else "")

    def date(day_first: bool) -> Conversion:
        day = "%d/%m/%Y" if day_first else "%m/%d/%Y"
        formats = [day + time for time in ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")]
        guess = f"read as {'day' if day_first else 'month'} first. Set day_first if that is wrong."
        value = f"try_strptime(translate({{0}}, '.-', '//'), {formats})"
        return guarded(r"\d\d?[./-]\d\d?[./-]\d{4}.*", value, guess)

    continental = separator == ";"
    marks = options.decimal or (",." if continental else ".")
    day_first = continental if options.day_first is None else options.day_first
    return [
        guarded(r" *-?(0|[1-9]\d*) *", "TRY_CAST({0} AS BIGINT)"),
        *map(number, marks),
        guarded("(?i)true|false", "TRY_CAST({0} AS BOOLEAN)"),
        Conversion("CASE WHEN {0} LIKE '____-__-__%' THEN TRY_CAST({0} AS TIMESTAMP) END"),
        date(day_first),
        date(not day_first),
    ]


def _fitting(connection: Any, rows: str, choices: Choices) -> Choices:
    """Those of each column's choices that all its values fit."""
    tests = [
        f"bool_and({_applied(choice, name)} IS NOT NULL)"
        f" FILTER ({sql_name(name)} NOT IN {_MISSING})"
        for name in choices
        for choice in choices[name]
    ]
    # A column with no value so far gives NULL, and keeps its choices.
    fits = iter(connection.sql(f"SELECT {', '.join(tests)} FROM {rows}").fetchall()[0])
    return {name: [c for c in choices[name] if next(fits) is not False] for name in choices}


def _write(connection: Any, chosen: Choices, path: Path) -> None:
    def value(name: str, fitting: list[Conversion]) -> str:
        column = sql_name(name)
        if not fitting:
            return column
        misfit = f"CASE WHEN {column} NOT IN {_MISSING} THEN error('{_MISFIT}') END"
        return f"coalesce({_applied(fitting[0], name)}, {misfit}) AS {column}"

    values = ", ".join(value(name, fitting) for name, fitting in chosen.items())
    connection.execute(f"COPY (SELECT {values} FROM cells) TO {sql_text(str(path))}")


def _applied(conversion: Conversion, name: str) -> str:
    return conversion.sql.replace("{0}", sql_name(name))


def _note_broken_lines(connection: Any, notes: Notes) -> None:
    broken = connection.sql("SELECT line, error_message FROM reject_errors ORDER BY 1").fetchall()
    if not broken:
        return
    lines, cause = sorted({line for line, _ in broken}), broken[0][1].splitlines()[0].rstrip(".")
    if len(broken) >= _MOST_FAULTS:
        raise Unreadable(f"Too many lines are broken, from line {lines[0]:,} on ({cause}).")
    notes.add(f"Skipped the broken {plural('line', lines)} {listed(lines)} ({cause}).")
