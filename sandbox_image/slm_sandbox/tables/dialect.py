"""Works out how a text file separates and quotes its fields, and whether it is a table at all."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from .cells import Row, kind_of, usual_kind
from .model import Unreadable
from .numbers import is_number

_SEPARATORS = "\t;|,"  # on a tie the earlier wins, since commas also occur inside values
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " "}
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_LOG_LINE = re.compile(r"\S+ \d\d:\d\d:\d\d,\d{3}\]? ")
NO_SEPARATOR = "\x1f"
_REGULAR_SHARE = 0.8


@dataclass(frozen=True)
class Dialect:
    separator: str
    escape: str | None = None
    preamble: int = 0  # rows to leave out: 1 for a first line such as "sep=;"
    row_names: bool = False  # R writes them in a first column that the header leaves out

    def rows(self, lines: Iterable[str], broken: list[int] | None = None) -> Iterator[Row]:
        """Split lines into rows. A stray quote spoils only its own row, listed in broken."""
        csv.field_size_limit(2**31 - 1)
        source = (
            (line.strip(" \n") + "\n" for line in lines) if self.separator == " " else iter(lines)
        )
        taken: list[str] = []
        returned: list[str] = []

        def feed() -> Iterator[str]:
            for line in chain(iter(lambda: returned.pop() if returned else None, None), source):
                taken.append(line)
                yield line

        number = 0
        while True:
            try:
                for row in self._reader(feed(), strict=True):
                    taken.clear()
                    number += 1
                    yield ["", *row] if self.row_names and number == 1 else row
                return
            except csv.Error:
                line = taken[0].rstrip("\n")
                returned += reversed(taken[1:])
                taken.clear()
            number += 1
            if line.count('"') % 2 == 0:
                yield next(self._reader([line], strict=False))
                continue
            if broken is not None:
                broken.append(number)
            yield line.split(self.separator)

    def _reader(self, lines: Iterable[str], strict: bool) -> Iterator[Row]:
        return csv.reader(
            lines,
            delimiter=self.separator,
            escapechar=self.escape,
            skipinitialspace=True,
            strict=strict,
        )

    def is_valid(self, lines: list[str]) -> bool:
        try:
            list(self._reader(lines, strict=True))
        except csv.Error as error:
            return "end of data" in str(error)  # the sample may stop inside a quoted field
        return True


def find_dialect(lines: list[str], separator: str | None, surely_table: bool) -> Dialect | None:
    """The dialect of a file that starts with these lines, or None if it is not a table."""
    declaration = _SEPARATOR_LINE.fullmatch(lines[0])
    if separator is not None:
        dialect = Dialect(_checked(separator))
    elif declaration:
        dialect = Dialect(declaration[1])
    elif detected := _detect(lines, surely_table):
        dialect = detected
    else:
        return None
    escaped = replace(dialect, escape="\\")
    if (
        any('\\"' in line for line in lines)
        and not dialect.is_valid(lines)
        and escaped.is_valid(lines)
    ):
        dialect = escaped
    return replace(
        dialect, preamble=1 if declaration else 0, row_names=_has_row_names(dialect, lines)
    )


def _has_row_names(dialect: Dialect, lines: list[str]) -> bool:
    header, *rows = dialect.rows(lines[:10])
    if not rows or not all(line.startswith('"') for line in lines[:10]) or len(header) < 2:
        return False
    return all(len(row) == len(header) + 1 for row in rows) and any(row[-1] for row in rows)


def _checked(separator: str) -> str:
    separator = _SEPARATOR_NAMES.get(separator, separator)
    if len(separator) != 1 or separator in '"\r\n':
        raise Unreadable(f'The separator must be one character or "tab", not {separator!r}.')
    return separator


def _detect(lines: list[str], surely_table: bool) -> Dialect | None:
    uncommented = [line for line in lines if not line.startswith("#")]
    lines = uncommented if len(uncommented) > 2 and lines[0].startswith("#") else lines
    splits = {mark: _split(lines, mark) for mark in _SEPARATORS}
    separator = max(splits, key=lambda mark: _score(splits[mark]))
    rows = splits[separator]
    if surely_table and (not rows or len(rows[0]) > 1):
        return Dialect(separator)
    is_table = _is_regular(rows) and not _is_one_column(rows, separator, lines)
    if is_table and (surely_table or not _is_prose(rows, separator)):
        return Dialect(separator)

    rows = _split(lines, " ")
    if _is_aligned_figures(rows):
        return Dialect(" ")
    figures = len(rows) > 2 and all(len(row) == 1 for row in rows) and _has_figures(rows)
    return Dialect(NO_SEPARATOR) if surely_table or figures else None


def _split(lines: list[str], separator: str) -> list[Row]:
    return [row for row in Dialect(separator).rows(lines) if len(row) > 1 or any(row)]


def _usual_width(rows: list[Row]) -> int:
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(widths, key=lambda width: widths[width] * width, default=0)


def _score(rows: list[Row]) -> float:
    width = _usual_width(rows)
    return sum((len(row) > 1) + (len(row) == width) for row in rows) / max(len(rows), 1)


def _is_regular(rows: list[Row]) -> bool:
    """Whether a block of rows, between any titles and footers, splits into as many fields."""
    width = _usual_width(rows)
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
    width = _usual_width(rows)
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
