"""Finds the header among the first rows, and joins it if it has several."""

import re
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_high

from .cells import Row, count_filled, kind_of, usual_kind
from .numbers import CURRENCY, UNIT

_ROWS_COMPARED = 20
_MOST_HEADER_ROWS = 3
_MOST_DETAILS = 15
_YEAR = re.compile(r"(?:1[89]|20|21)\d\d")
_DETAIL = re.compile(r".*:$|# ?\w+:? .* |# ?\w+: |```")
COMMENT = re.compile("#(?:[ #]|$)")
_STAND_IN = re.compile(  # what people type where they have no figure
    r"\d|^[A-Z]{1,3}$|^(?i:tb[acd]|unknown|pending|absent|closed|free|varies|error|no\b.*|not .*)$"
)
_TIME_NAME = re.compile(r"(?i)years?|time(?: period)?|period")
_RULE = re.compile(r":?[-=]{3,}:?")
_UNITS = re.compile(rf"[(\[].*[)\]]|(?:{CURRENCY}|{UNIT}|[gtmlLhs]|units?|years?|days?)(?:/\w+)?")


@dataclass(frozen=True)
class Header:
    """Positions among the rows that are not empty. Titles come before start, data from end."""

    start: int
    end: int
    extra: int = 0  # how many of its last rows hold units, dashes or details, not names
    may_go_on: bool = False  # the first row of data could be names too
    has_stub: bool = False  # its last row names only the columns of labels, on the left
    has_descriptions: bool = False  # its second row spells out the names


def find_header(rows: list[Row], after_gap: list[bool]) -> Header:
    """Rows are those that are not empty, and after_gap says which follow an empty one."""
    comments = next((at for at, row in enumerate(rows) if not COMMENT.match(row[0])), 0)
    comments = comments if comments > 1 else 0  # one alone may be a header: "#, name"
    start = comments + _first_table_row(rows[comments:], after_gap[comments:])
    if _is_data(rows[start], _below(rows, start)):
        above = rows[start - 1] if start else []
        # A lone cell in the first column is a title. Anything more is a header with gaps.
        return Header(start - 1 if any(above[1:]) else start, start)

    if spelled_out := _count_descriptions(rows[start], rows[start + 1 : start + 3]):
        return Header(start, start + 1 + spelled_out, spelled_out, has_descriptions=True)
    if _is_title_pair(rows[start], _below(rows, start)):
        start += 1
    end = start + 1
    extra = _count_details(rows[end:])
    has_stub = False
    while not extra and end - start < _MOST_HEADER_ROWS and end < len(rows) - 1:
        names, row, below = joined(rows[start:end]), rows[end], _below(rows, end)
        if has_stub := _is_stub(names, row, below):
            end += 1
            break
        continues = _continues_header(names, row, below) or _names_choices(names, row, below)
        if _is_units(row, below) and not (continues and _is_incomplete(names[1:], row[1:])):
            extra = 1
        elif continues:
            end += 1
        else:
            break
    if end - start == 2 and _only_groups(*rows[start:end]):
        start += 1
    elif start and _may_be_groups(rows[start - 1], rows[start], after_gap[start]):
        spread = _spread(rows[start - 1], rows[start])
        if _is_incomplete(joined(rows[start:end]), spread) and not is_detail(rows[start - 1]):
            start -= 1
    end += extra
    below = _below(rows, end)
    return Header(start, end, extra, len(below) > 1 and is_labels(rows[end], below), has_stub)


def joined(rows: list[Row], has_stub: bool = False) -> Row:
    """One name for each column, from a header of one or more rows."""
    if has_stub:
        return [own or name for own, name in zip(rows[-1], joined(rows[:-1]), strict=True)]
    levels = [_spread(upper, lower) for upper, lower in pairwise(rows)] + rows[-1:]
    return [" ".join(" ".join(dict.fromkeys(parts)).split()) for parts in zip(*levels, strict=True)]


def descriptions(names: Row, row: Row) -> dict[int, str]:
    """The cells of the row that say more than the names above them, by position."""
    return {
        at: cell for at, cell in enumerate(row) if _letters(cell) not in ("", _letters(names[at]))
    }


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _below(rows: list[Row], position: int) -> list[Row]:
    return rows[position + 1 : position + 1 + _ROWS_COMPARED]


def _first_table_row(rows: list[Row], after_gap: list[bool]) -> int:
    counts = [count_filled(row) for row in rows]
    # Weighted by cells, so that many short titles count for little.
    width = median_high(count for count in counts for _ in range(count))
    if width == 1 and counts[0] == 1:
        return _first_list_row(rows, after_gap)
    first = next(position for position, count in enumerate(counts) if 2 * count > width)
    if counts[0] > 1 and first > 1 and not any(after_gap[1 : first + 1]):
        # Sparse rows of data show that the table began before its first full row.
        is_header = is_labels(rows[first], _below(rows, first))
        if not is_header and is_labels(rows[0], rows[1:first]):
            return 0

    # Remarks may be scattered over many cells, but a full row of names outranks them.
    for position, row in enumerate(rows[first : first + _ROWS_COMPARED], first):
        if _has_figures(row):
            break
        is_fullest = counts[position] >= width and counts[position] > max(counts[:position] or [0])
        if position > first + 1 and is_fullest and _are_full_names(row, _below(rows, position)):
            return position

    # Export details ("Author:, Ann") can be about as wide as a narrow table.
    for position in range(first, min(len(rows) - 1, first + _ROWS_COMPARED)):
        row = rows[position]
        is_short = bool(row[0]) and counts[position] <= 2 and not any(row[width - 1 :])
        if is_detail(row) or is_short:
            continue
        is_words = all(kind_of(cell) == "text" for cell in row if cell)
        if is_labels(row, _below(rows, position)) or (is_words and after_gap[position]):
            return position
        break
    return first


def _first_list_row(rows: list[Row], after_gap: list[bool]) -> int:
    """In a single column, a title shows only by its wording or by the empty row below it."""
    for position, (row, following) in enumerate(pairwise(rows[:-1])):
        stands_apart = after_gap[position + 1] and not any(after_gap[position + 2 : position + 4])
        is_title = stands_apart and len(max(row).split()) > len(max(following).split())
        if kind_of(max(following)) != "text" or not (is_title or is_detail(row)):
            return position
    return max(len(rows) - 2, 0)


def _has_figures(row: Row) -> bool:
    return any(kind_of(cell) in ("number", "date") for cell in row)


def _holds_figures(rows: list[Row], position: int) -> bool:
    return usual_kind(row[position] for row in rows) in ("number", "date")


def _are_full_names(row: Row, below: list[Row]) -> bool:
    distinct = len(set(row) - {""}) == count_filled(row)
    return distinct and not _has_figures(row) and len(_over_figures(row, below)) > 1


def is_detail(row: Row) -> bool:
    return bool(_DETAIL.match(row[0])) and not all(cell.endswith(":") for cell in row[1:2] or [""])


def _over_figures(row: Row, below: list[Row]) -> list[tuple[str, bool]]:
    """The row's values above columns of numbers or dates, and whether each is of their kind."""
    pairs = []
    for position, cell in enumerate(row):
        kind = kind_of(cell)
        column = usual_kind(other[position] for other in below) if kind != "empty" else "empty"
        if column in ("number", "date"):
            pairs.append((cell, kind == column))
    return pairs


def _is_data(row: Row, below: list[Row]) -> bool:
    if not below:
        return all(kind_of(cell) == "number" for cell in row if cell)
    pairs = _over_figures(row, below)
    figures = [cell for cell, is_alike in pairs if is_alike]
    if not pairs or len(figures) < len(pairs):
        return False
    return not (_are_year_labels(row, figures, below) or _count_columns(row, figures))


def is_labels(row: Row, below: list[Row]) -> bool:
    pairs = _over_figures(row, below)
    figures = [cell for cell, is_alike in pairs if is_alike]
    return bool(pairs) and (not figures or _are_year_labels(row, figures, below))


def _are_year_labels(row: Row, figures: list[str], below: list[Row]) -> bool:
    """Whether these figures of the row are years, above values that are not."""
    if not all(map(_YEAR.fullmatch, figures)):
        return False
    under = [other[row.index(year)] for year in figures for other in below]
    return 2 * sum(bool(_YEAR.fullmatch(cell)) for cell in under) < count_filled(under)


def _count_columns(row: Row, figures: list[str]) -> bool:
    """Whether these figures of the row number its columns: "0, 1" or "Team, 1, 2, 3"."""
    if not all(cell.isdecimal() and len(cell) <= 4 for cell in figures):
        return False
    steps = {int(right) - int(left) for left, right in pairwise(figures)}
    if steps == {1} and figures[0] == "0":
        return True
    return len(figures) > 2 and len(steps) == 1 and steps != {0} and row[0] != figures[0]


def _continues_header(names: Row, row: Row, below: list[Row]) -> bool:
    """A row of data can have words among its figures too, but rarely several different ones."""
    words = len({cell for cell, _ in _over_figures(row, below)})
    if not is_labels(row, below):
        return False
    if _lacks_label(row, below) or (_is_incomplete(names, row) and all(row) and not all(names[1:])):
        return True
    return words >= (2 if _is_incomplete(names, row) else 4)


def _count_descriptions(names: Row, following: list[Row]) -> int:
    """Survey tools put each question under its code, and Qualtrics adds a row of import ids."""
    if not following or _has_figures(following[0]):
        return 0
    if following[-1][0].startswith('{"ImportId"') and len(following) == 2:
        return 2
    pairs = zip(names, following[0], strict=True)
    respelled = sum(name != cell and _letters(name) == _letters(cell) != "" for name, cell in pairs)
    return int(respelled > 1)


def _names_choices(names: Row, row: Row, below: list[Row]) -> bool:
    """Survey tools list the choices under each question, and nothing under the respondent's id."""
    if row[0] or not _holds_figures(below, 0) or not all(other[0] for other in below):
        return False
    if any(cell in ("Response", "Open-Ended Response") for cell in row):
        return True
    fills_gap = any(cell and not name for name, cell in zip(names, row, strict=True))
    return fills_gap and bool(names[0]) and not _has_figures(row)


def _is_stub(names: Row, row: Row, below: list[Row]) -> bool:
    """In a cross table, a row of its own names the labels. The corner above names the columns."""
    count = count_filled(row)
    figures = [at for at in range(count, len(row)) if _holds_figures(below, at)]
    if not figures or not all(row[:count]) or _has_figures(row):
        return False
    if not all(names[at] for at in figures) or not all(any(other[count:]) for other in below):
        return False  # the latter has headings of sections, and this is the first
    return not all(names[:count]) or bool(_TIME_NAME.fullmatch(names[0]) and _has_figures(names))


def _may_be_groups(upper: Row, lower: Row, is_apart: bool) -> bool:
    """Above an empty row, only several names over repeated ones are more than a title."""
    if not is_apart:
        return any(upper[1:])
    return count_filled(upper[1:]) > 1 and len(set(lower) - {""}) < count_filled(lower)


def _is_title_pair(row: Row, below: list[Row]) -> bool:
    """Over two columns, a title in two cells fills its row. The names are then the next row."""
    if len(below) < 4 or not count_filled(row) == count_filled(below[0]) == 2:
        return False
    names, *data = below
    if not is_labels(names, data) or _is_units(names, data) or _count_details(below):
        return False
    words = [word for word, _ in _over_figures(names, data)]
    only_words = all(
        kind_of(other[names.index(word)]) != "text" for word in words for other in data
    )
    return only_words and not any(map(_STAND_IN.search, words))


def _only_groups(upper: Row, lower: Row) -> bool:
    """Whether the upper row names groups of columns that have full names of their own."""
    has_words = not any(_UNITS.fullmatch(cell) for cell in lower) and not _has_figures(lower)
    return (
        has_words
        and _is_incomplete(upper, lower)
        and not _is_incomplete(lower, _spread(upper, lower))
    )


def _lacks_label(row: Row, below: list[Row]) -> bool:
    """Whether the row has cells only above figures, and none where every other row starts."""
    over_figures = all(_holds_figures(below, at) for at, cell in enumerate(row) if cell)
    return not row[0] and all(other[0] for other in below) and over_figures


def _count_details(rows: list[Row]) -> int:
    """Banks and statistics offices list each series' unit, source and so on under its name."""
    count = next((at for at, row in enumerate(rows) if kind_of(row[0]) != "text"), 0)
    series = rows[count : count + _ROWS_COMPARED]
    if not 1 < count <= min(len(series), _MOST_DETAILS) or len(rows[0]) < 2:
        return 0
    wordy = sum(not _has_figures(row) for row in rows[:count])
    is_series = all(_has_figures(row[:1]) for row in series) and _holds_figures(series, 1)
    return count if is_series and 2 * wordy >= count else 0


def _numbers_columns(row: Row, below: list[Row]) -> bool:
    """Whether the row is "(1), (2), (3)", or "1, 2, 3" with no label where the others have one."""
    cells = [cell for cell in row if kind_of(cell) == "number"]
    counts = [cell.strip("()") for cell in cells]
    if len(cells) < 3 or counts not in ([str(n + k) for n in range(len(cells))] for k in (1, 2)):
        return False
    has_labels = len(below) > 2 and all(kind_of(other[0]) == "text" for other in below)
    return cells != counts or (has_labels and kind_of(row[0]) != "text")


def _is_units(row: Row, below: list[Row]) -> bool:
    if all(_RULE.fullmatch(cell) for cell in row if cell) or _numbers_columns(row, below):
        return True
    if _has_figures(row):
        return False
    pairs = _over_figures(row, below)
    if len(set(pairs)) <= 1 and _lacks_label(row, below):
        return True
    if not pairs:
        return False
    units = sum(bool(_UNITS.fullmatch(cell)) for cell, _ in pairs)
    named = bool(row[0]) and row[0] != pairs[0][0] and not _UNITS.fullmatch(row[0])
    return 2 * units >= len(pairs) and not (named and len(set(pairs)) == 1)


def _is_incomplete(names: Row, other: Row) -> bool:
    """Whether the other row would fill a gap in the names, or tell repeated ones apart."""
    if any(cell and not name for name, cell in zip(names, other, strict=True)):
        return True
    return len(set(zip(names, other, strict=True))) > len(set(names))


def _spread(upper: Row, lower: Row) -> Row:
    """Carry each group name to the right, over the columns that it spans."""
    spread, group, is_past_gap = [], "", False
    for name, label in zip(upper, lower, strict=True):
        if name:
            group, is_past_gap = name, False
        elif is_past_gap and label and lower.count(label) == 1:
            group = ""  # past an empty column, only a repeated name still needs its group
        is_past_gap |= not label
        spread.append(name or (group if label else ""))
    return spread
