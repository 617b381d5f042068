"""Finds the sources, footnotes and sign-offs below a table."""

import re

from .cells import Row, count_filled, kind_of, usual_kind

_NOTE = re.compile(
    r"(?:(?:data )?sources?|(?:foot)?notes?|fuentes?|notas?|fonte|quellen?|anmerkung(?:en)?|stand"
    r"|bron|źródło|источник|примечание|资料来源|数据来源|来源|注|出典|資料|자료)(?: ?\d+)? ?[:：]"
    r"|(?:generated|exported|printed|downloaded|last updated|data extracted)"
    r"(?::| (?:on|at|by|from) )"
    r"|# [^\W\d]|©|copyright (?:©|\(c\)|\d)|end of (?:report|file|data)"
    r"|\(\d+ rows?(?: affected)?\)|```|[_=]{4}|[*-]{10}",
    re.IGNORECASE,
)
_HEADING = re.compile(r".*:|(?:foot)?notes?|fußnoten|key|legend", re.IGNORECASE)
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
        row, is_apart = rows[position], after_gap[position]
        if _announces_footer(row, is_apart, width):
            return len(rows) - position
        if is_apart and _is_numbered_note(row, rows[:position]):
            return len(rows) - position
        # Unannounced, rows that fill two cells of a narrow table are more likely data.
        rest_is_thin = width > 4 or all(count_filled(other) == 1 for other in rows[position:])
        is_lone = count_filled(row) == 1 < width
        if is_lone and rest_is_thin and _is_remark(row, is_apart, rows[:position]):
            # Where every row of data is well filled, the stray cells just above belong to it.
            is_dense = width > 4 and all(2 * count_filled(other) > width for other in rows[:first])
            return len(rows) - (first if is_dense and not is_apart else position)
    return 0


def _is_sparse(row: Row, width: int) -> bool:
    count = count_filled(row)
    return count == 1 or (count == 2 and (width > 2 or bool(_NOTE.match(_first_value(row)))))


def _announces_footer(row: Row, is_apart: bool, width: int) -> bool:
    text = _first_value(row)
    if _NOTE.match(text):
        return is_apart or count_filled(row) < width or text == "```"
    return is_apart and count_filled(row) == 1 and bool(_HEADING.fullmatch(text))


def _is_numbered_note(row: Row, above: list[Row]) -> bool:
    """Whether the row is a short mark, and then a sentence where figures belong."""
    mark, *rest = filter(None, row)
    if len(mark) > 3 or not rest or len(rest[0].split()) < _SENTENCE_WORDS:
        return False
    return usual_kind(other[row.index(rest[0])] for other in above) != "text"


def _is_remark(row: Row, is_apart: bool, above: list[Row]) -> bool:
    """Whether the row's one cell is unlike the values in its column."""
    text = _first_value(row)
    column = [other[row.index(text)] for other in above]
    words, longest = len(text.split()), max(len(cell.split()) for cell in column)
    if words >= _SENTENCE_WORDS and words > 2 * longest + 2:
        return True
    if words > 1 and kind_of(text) == "text" and usual_kind(column) != "text":
        return True
    if _FOOTNOTE.match(text) and not any(map(_FOOTNOTE.match, column)):
        return True
    lone_values_are_usual = any(count_filled(other) == 1 for other in above)
    return is_apart and words > max(longest, 2 if lone_values_are_usual else 1)


def _first_value(row: Row) -> str:
    return next(cell for cell in row if cell)
