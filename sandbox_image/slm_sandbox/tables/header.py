"""Finds the header among the first rows, and makes column names of it."""

import re
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_high

from .cells import Row, count_filled, kind_of, usual_kind
from .notes import Notes, listed, plural, quoted
from .numbers import CURRENCY, UNIT

_ROWS_COMPARED = 20
_MOST_HEADER_ROWS = 3
_YEAR = re.compile(r"(?:1[89]|20|21)\d\d")
_DETAIL = re.compile(r".*:$|# ?\w+:? .* |# ?\w+: |```")
_RULE = re.compile(r":?[-=]{3,}:?")
_UNITS = re.compile(rf"[(\[].*[)\]]|(?:{CURRENCY}|{UNIT}|[gtmlLhs]|units?|years?|days?)(?:/\w+)?")


@dataclass(frozen=True)
class Header:
    """Positions among the rows that are not empty. Titles come before start, data from end."""

    start: int
    end: int
    has_units: bool = False  # its last row holds units or dashes, not names


def find_header(rows: list[Row], after_gap: list[bool]) -> Header:
    """Rows are those that are not empty, and after_gap says which follow an empty one."""
    start = _first_table_row(rows, after_gap)
    if _is_data(rows[start], _below(rows, start)):
        above = rows[start - 1] if start else []
        # A lone cell in the first column is a title. Anything more is a header with gaps.
        return Header(start - 1 if any(above[1:]) else start, start)

    end = start + 1
    while end - start < _MOST_HEADER_ROWS and end < len(rows) - 1:
        row, below = rows[end], _below(rows, end)
        if _is_units(row, below):
            return Header(start, end + 1, has_units=True)
        if not _continues_header(joined(rows[start:end]), row, below):
            break
        end += 1
    if start and not after_gap[start] and any(rows[start - 1][1:]):
        spread = _spread(rows[start - 1], rows[start])
        if _is_incomplete(joined(rows[start:end]), spread) and not _is_detail(rows[start - 1]):
            start -= 1
    return Header(start, end)


def joined(rows: list[Row]) -> Row:
    """One name for each column, from a header of one or more rows."""
    levels = [_spread(upper, lower) for upper, lower in pairwise(rows)] + rows[-1:]
    return [" ".join(" ".join(dict.fromkeys(parts)).split()) for parts in zip(*levels, strict=True)]


def unique_names(labels: Row, notes: Notes) -> list[str]:
    names: dict[str, None] = {}
    reserved = set(labels)
    unnamed, repeated = [], []
    for position, label in enumerate(labels, 1):
        name = stem = label or f"column_{position}"
        copy = 1
        while name in names or (name != label and name in reserved):
            copy += 1
            name = f"{stem}_{copy}"
        names[name] = None
        if not label:
            unnamed.append(name)
        elif name != label:
            repeated.append(name)
    if unnamed and any(labels):
        notes.add(f"Named the {plural('column', unnamed)} without a header {listed(unnamed)}.")
    if repeated:
        notes.add(f"Numbered the repeated column {plural('name', repeated)}: {quoted(repeated)}.")
    return list(names)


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
        is_header = _is_labels(rows[first], _below(rows, first))
        if not is_header and _is_labels(rows[0], rows[1:first]):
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
        if _is_detail(row) or is_short:
            continue
        is_words = all(kind_of(cell) == "text" for cell in row if cell)
        if _is_labels(row, _below(rows, position)) or (is_words and after_gap[position]):
            return position
        break
    return first


def _first_list_row(rows: list[Row], after_gap: list[bool]) -> int:
    """In a single column, a title shows only by its wording or by the empty row below it."""
    for position, (row, following) in enumerate(pairwise(rows[:-1])):
        stands_apart = after_gap[position + 1] and not any(after_gap[position + 2 : position + 4])
        is_title = stands_apart and len(max(row).split()) > len(max(following).split())
        if kind_of(max(following)) != "text" or not (is_title or _is_detail(row)):
            return position
    return max(len(rows) - 2, 0)


def _has_figures(row: Row) -> bool:
    return any(kind_of(cell) in ("number", "date") for cell in row)


def _are_full_names(row: Row, below: list[Row]) -> bool:
    distinct = len(set(row) - {""}) == count_filled(row)
    return distinct and not _has_figures(row) and len(_over_figures(row, below)) > 1


def _is_detail(row: Row) -> bool:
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


def _is_labels(row: Row, below: list[Row]) -> bool:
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
    return _is_labels(row, below) and words >= (2 if _is_incomplete(names, row) else 4)


def _is_units(row: Row, below: list[Row]) -> bool:
    if all(_RULE.fullmatch(cell) for cell in row if cell):
        return True
    pairs = _over_figures(row, below)
    if not pairs or _has_figures(row):
        return False
    has_only_one_word = count_filled(row) == len(pairs) and len(set(pairs)) == 1
    if has_only_one_word and not row[0] and all(other[0] for other in below):
        return True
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
    spread, group = [], ""
    for name, label in zip(upper, lower, strict=True):
        spread.append(name or (group if label else ""))
        if name or not label:
            group = name if label else ""
    return spread
