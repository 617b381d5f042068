"""Finds the tables on a page that have no grid, by how their figures line up."""

from collections.abc import Iterator
from typing import NamedTuple

from .cells import Row, count_filled, kind_of

_FEWEST_ROWS = 3
_WIDEST_GAP = 1.6  # between rows, in line heights
_CELL_GAP = 0.8  # the least between cells, in line heights; a space is about 0.3


class Box(NamedTuple):
    """Text and its place, in points from the page's top left corner."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


class Found(NamedTuple):
    rows: list[Row]
    columns: list[tuple[float, float]]  # left and right
    top: float


Line = list[Box]


def aligned_tables(words: list[Box]) -> Iterator[Found]:
    for block in _blocks(_lines(words)):
        # A heading or a long label may reach over columns, so the fullest lines set them.
        most = max(map(len, block))
        columns = _columns([cell for line in block if len(line) == most for cell in line])
        rows = [_row(line, columns) for line in block]
        if _is_table(rows):
            yield Found(rows, columns, block[0][0].top)


def _lines(words: list[Box]) -> list[Line]:
    lines: list[Line] = []
    for word in sorted(words, key=lambda word: word.bottom):
        if not lines or (word.top + word.bottom) / 2 > lines[-1][0].bottom:
            lines.append([])
        lines[-1].append(word)
    return [_cells(line) for line in lines]


def _cells(words: Line) -> Line:
    cells: Line = []
    for word in sorted(words, key=lambda word: word.left):
        is_near = cells and word.left - cells[-1].right < _CELL_GAP * (word.bottom - word.top)
        if is_near or (cells and cells[-1].text in ("$", "€", "£", "¥")):
            cells[-1] = cells[-1]._replace(text=f"{cells[-1].text} {word.text}", right=word.right)
        else:
            cells.append(word)
    return cells


def _blocks(lines: list[Line]) -> Iterator[list[Line]]:
    """Runs of close lines with several cells. A lone cell between two may be a wrapped one."""
    block: list[Line] = []
    for line in [*lines, []]:
        last = block[-1][0] if block else None
        is_close = (
            line and last and line[0].top - last.bottom < _WIDEST_GAP * (last.bottom - last.top)
        )
        if not is_close or len(line) == len(block[-1]) == 1:
            if block := block[:-1] if block and len(block[-1]) == 1 else block:
                yield block
            block = []
        if block or len(line) > 1:
            block.append(line)


def _columns(cells: list[Box]) -> list[tuple[float, float]]:
    columns: list[tuple[float, float]] = []
    for cell in sorted(cells, key=lambda cell: cell.left):
        if columns and cell.left < columns[-1][1]:
            columns[-1] = (columns[-1][0], max(columns[-1][1], cell.right))
        else:
            columns.append((cell.left, cell.right))
    return columns


def _row(line: Line, columns: list[tuple[float, float]]) -> Row:
    row = [""] * len(columns)
    for cell in line:
        overlaps = [min(right, cell.right) - max(left, cell.left) for left, right in columns]
        at = overlaps.index(max(overlaps))
        row[at] = f"{row[at]} {cell.text}".strip()
    return row


def _is_table(rows: list[Row]) -> bool:
    """With two columns it could be a table of contents, a form, or prose set in columns."""
    full = [row for row in rows if count_filled(row) > 2]
    if len(full) < _FEWEST_ROWS or 2 * len(full) <= len(rows):
        return False
    columns = list(zip(*full, strict=True))[1:]
    figures = (sum(kind_of(cell) == "number" for cell in column) for column in columns)
    is_contents = any(". . . ." in cell or "......" in cell for row in rows for cell in row)
    return not is_contents and any(2 * count > len(full) for count in figures)
