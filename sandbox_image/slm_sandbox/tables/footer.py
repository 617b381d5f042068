"""Finds the sources, footnotes and sign-offs below a table."""

import re

from .cells import Row, count_filled, usual_kind

_NOTE = re.compile(
    r"(?:(?:data )?sources?|(?:foot)?notes?|fuentes?|notas?|fonte|quellen?|anmerkung(?:en)?|stand"
    r"|bron|źródło|источник|примечание|资料来源|数据来源|来源|注|出典|資料|자료)(?: ?\d+)? ?[:：]"
    r"|(?:generated|exported|printed|downloaded|last updated|data extracted)"
    r"(?::| (?:on|at|by|from) )"
    r"|©|copyright (?:©|\(c\)|\d)|end of (?:report|file|data)|\(\d+ rows?(?: affected)?\)|```",
    re.IGNORECASE,
)
_FOOTNOTE = re.compile(r"(?:[*†‡#]+|\[\w\]|\(\w\)|\w\)) ?\S+(?: \S+){2}")
_SENTENCE_WORDS = 4


def footer_length(rows: list[Row], after_gap: list[bool]) -> int:
    """How many of these, the last rows of a table, are a footer.

    A row with few values may well be data, so a footer needs a first row that is clearly not.
    """
    width = max(map(count_filled, rows), default=0)
    first = len(rows)
    while first > 1 and _is_sparse(rows[first - 1], width):
        first -= 1
    for position in range(first, len(rows)):
        if _opens_footer(rows[position], after_gap[position], rows[:first], width):
            return len(rows) - position
    return 0


def _is_sparse(row: Row, width: int) -> bool:
    count = count_filled(row)
    return count == 1 or (count == 2 and (width > 4 or bool(_NOTE.match(_first_value(row)))))


def _opens_footer(row: Row, after_gap: bool, table: list[Row], width: int) -> bool:
    text = _first_value(row)
    if _NOTE.match(text):
        return after_gap or count_filled(row) < width
    if width == 1 or count_filled(row) > 1:
        return False
    column = [other[row.index(text)] for other in table]
    longest = max(len(cell.split()) for cell in column)
    words = len(text.split())
    if words >= _SENTENCE_WORDS and (words > 2 * longest + 2 or usual_kind(column) != "text"):
        return True
    if _FOOTNOTE.match(text) and not any(map(_FOOTNOTE.match, column)):
        return True
    lone_values_are_usual = any(count_filled(other) == 1 for other in table)
    is_heading = text.endswith(":") or text.lower() in ("note", "notes", "footnotes", "key")
    return after_gap and (is_heading or words > max(longest, 2 if lone_values_are_usual else 1))


def _first_value(row: Row) -> str:
    return next(cell for cell in row if cell)
