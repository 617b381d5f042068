"""Finds a table that was pasted into a question, so that it is read and not retyped."""

import csv
import itertools
import re

MIN_LINES = 3
CODE = re.compile(r"[=(){}\[\]]|[.:?!]\s*$")


def split_off_table(text: str) -> tuple[str, str | None]:
    """The question without the table, and the table."""
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("```")]
    for separator in ",;\t":
        widths = [width(line, separator) for line in lines]
        for fields, run in itertools.groupby(enumerate(widths), key=lambda pair: pair[1]):
            first, *others = (at for at, _ in run)
            if fields < 2 or len(others) + 1 < MIN_LINES:
                continue
            table = "\n".join(line.strip() for line in lines[first : others[-1] + 1])
            rest = "\n".join([*lines[:first], *lines[others[-1] + 1 :]]).strip()
            if rest and re.search(r"\d", table):
                return rest, table
    return text, None


def width(line: str, separator: str) -> int:
    """Code and prose count as having no columns."""
    if CODE.search(line) or len(line) > csv.field_size_limit() or "\0" in line:
        return 0
    cells = next(csv.reader([line.strip()], delimiter=separator), [])
    return len(cells) if all(len(cell.split()) < 8 for cell in cells) else 0
