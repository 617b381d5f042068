"""Finds a table that was pasted into a question, so that it is read and not retyped."""

import csv
import io
import itertools
import re
from collections.abc import Iterator

MIN_LINES = 3
CODE = re.compile(r"[=(){}\[\]]|[.:?!]\s*$")
MARKDOWN_RULE = re.compile(r"\|[-:| ]*\|")


def split_off_table(text: str) -> tuple[str, str | None]:
    """The question without the table, and the table."""
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("```")]
    for span, table in itertools.chain(markdown_tables(lines), delimited_tables(lines)):
        if rest := "\n".join([*lines[: span.start], *lines[span.stop :]]).strip():
            return rest, table
    return text, None


def markdown_tables(lines: list[str]) -> Iterator[tuple[slice, str]]:
    for is_row, span in runs([line.lstrip().startswith("|") for line in lines]):
        header, rule, *body = (line.strip() for line in lines[span])
        if is_row and MARKDOWN_RULE.fullmatch(rule):
            rows = (re.split(r"(?<!\\)\|", row[1:].removesuffix("|")) for row in (header, *body))
            cells = ([cell.strip().replace("\\|", "|") for cell in row] for row in rows)
            csv.writer(table := io.StringIO()).writerows(cells)
            yield span, table.getvalue()


def delimited_tables(lines: list[str]) -> Iterator[tuple[slice, str]]:
    for separator in ",;\t":
        for fields, span in runs([width(line, separator) for line in lines]):
            table = "\n".join(line.strip() for line in lines[span])
            if fields > 1 and re.search(r"\d", table):
                yield span, table


def runs(values: list[int]) -> Iterator[tuple[int, slice]]:
    """Where a value repeats for long enough to be a table."""
    start = 0
    for value, run in itertools.groupby(values):
        stop = start + len([*run])
        if stop - start >= MIN_LINES:
            yield value, slice(start, stop)
        start = stop


def width(line: str, separator: str) -> int:
    """Code and prose count as having no columns."""
    if CODE.search(line) or len(line) > csv.field_size_limit() or "\0" in line:
        return 0
    cells = next(csv.reader([line.strip()], delimiter=separator), [])
    return len(cells) if all(len(cell.split()) < 8 for cell in cells) else 0
