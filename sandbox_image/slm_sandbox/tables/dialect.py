"""Works out how a text file separates its fields, and whether it is a table at all."""

import csv
import io
import re
from collections import Counter

from .cells import Row, kind_of, usual_kind
from .model import Unreadable
from .numbers import is_number
from .quoting import NO_SEPARATOR, plain_separator, standardised

_SEPARATORS = "\t;|,"  # on a tie the earlier wins, since commas also occur inside values
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " "}
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_LOG_LINE = re.compile(r"\S+ \d\d:\d\d:\d\d,\d{3}\]? ")
_REGULAR_SHARE = 0.8


def find_separator(lines: list[str], chosen: str | None, surely_table: bool) -> str | None:
    """The separator of a file that starts with these lines, or None if it is not a table."""
    if chosen is not None:
        return _checked(chosen)
    return declared_separator(lines[0]) or _detect(lines, surely_table)


def declared_separator(line: str) -> str | None:
    """The separator that a first line such as "sep=;" names."""
    declaration = _SEPARATOR_LINE.fullmatch(line)
    return declaration[1] if declaration else None


def has_row_names(lines: list[str], separator: str) -> bool:
    """R writes them in a first column that the header leaves out."""
    if len(lines) < 2 or not all(line.startswith('"') for line in lines[:10]):
        return False
    header, *rows = split_sample(lines[:10], separator) or [[]]
    are_longer = all(len(row) == len(header) + 1 for row in rows)
    return len(header) > 1 and are_longer and any(row[-1] for row in rows)


def _checked(separator: str) -> str:
    separator = _SEPARATOR_NAMES.get(separator, separator)
    if len(separator) != 1 or separator in '"\r\n':
        raise Unreadable(f'The separator must be one character or "tab", not {separator!r}.')
    return separator


def _detect(lines: list[str], surely_table: bool) -> str | None:
    uncommented = [line for line in lines if not line.startswith("#")]
    lines = uncommented if len(uncommented) > 2 and lines[0].startswith("#") else lines
    splits = {mark: split_sample(lines, mark) for mark in _SEPARATORS}
    separator = max(splits, key=lambda mark: _score(splits[mark]))
    rows = splits[separator]
    if surely_table and (not rows or len(rows[0]) > 1):
        return separator
    is_table = _is_regular(rows) and not _is_one_column(rows, separator, lines)
    if is_table and (surely_table or not _is_prose(rows, separator)):
        return separator

    rows = split_sample(lines, " ")
    if _is_aligned_figures(rows):
        return " "
    figures = len(rows) > 2 and all(len(row) == 1 for row in rows) and _has_figures(rows)
    return NO_SEPARATOR if surely_table or figures else None


def split_sample(lines: list[str], separator: str) -> list[Row]:
    text, _ = standardised("".join(lines).encode(), separator)
    mark = plain_separator(separator)
    csv.field_size_limit(2**31 - 1)
    rows = csv.reader(io.StringIO(text.decode()), delimiter=mark, skipinitialspace=True)
    return [row for row in rows if len(row) > 1 or any(row)]


def usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(widths, key=lambda width: widths[width] * width, default=0)


def _score(rows: list[Row]) -> float:
    width = usual_width(rows)
    return sum((len(row) > 1) + (len(row) == width) for row in rows) / max(len(rows), 1)


def _is_regular(rows: list[Row]) -> bool:
    """Whether a block of rows, between any titles and footers, splits into as many fields."""
    width = usual_width(rows)
    full = [position for position, row in enumerate(rows) if len(row) == width]
    if len(full) < 2:
        return False
    block = rows[full[0] : full[-1] + 1]
    if _has_figures([rows[position] for position in full]):
        return 2 * sum(len(row) > 1 for row in block) > len(block)
    return len(full) >= _REGULAR_SHARE * len(block) and 2 * len(full) >= len(rows)


def _has_figures(rows: list[Row]) -> bool:
    columns = zip(*rows[-20:], strict=False)
    return any(usual_kind(map(str.strip, column)) in ("number", "date") for column in columns)


def _is_one_column(rows: list[Row], separator: str, lines: list[str]) -> bool:
    """Whether the commas below a lone header belong to the values: "1,50" or "Smith, Ann"."""
    if separator != "," or len(rows[0]) > 1 or not lines[1].strip():
        return False
    values = [line.strip() for line in lines[1:] if "," in line]
    if all(map(is_number, values)):
        return True
    split = [row for row in rows if len(row) > 1]
    return all(", " in value for value in values) and not _has_figures(split)


def _is_prose(rows: list[Row], separator: str) -> bool:
    width = usual_width(rows)
    full = [row for row in rows if len(row) == width]
    if 2 * len(full) <= len(rows) and not _has_figures(full):
        return True
    if _LOG_LINE.match(separator.join(full[0])):
        return True
    if separator == "\t":
        return not any(row[0] for row in full)  # indented text
    ends_sentence = not full[0][-1] or full[0][-1].endswith((".", "!", "?"))
    wordy = any(len(cell.split()) > 4 for cell in full[0])
    return not _has_figures(full) and (ends_sentence or wordy)


def _is_aligned_figures(rows: list[Row]) -> bool:
    """Spaces are in all text, so they separate only equal rows with a column of numbers."""
    widths = {len(row) for row in rows[1:]}
    if len(rows) < 3 or len(rows[0]) < 2 or widths not in ({len(rows[0])}, {len(rows[0]) + 1}):
        return False
    columns = list(zip(*rows[1:], strict=True))
    numeric = [all(kind_of(cell) in ("number", "empty") for cell in column) for column in columns]
    return sum(numeric) >= 2 and not all(is_number(" ".join(row)) for row in rows[1:])
