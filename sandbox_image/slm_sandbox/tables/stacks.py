"""Tells apart the tables that are stacked in one sheet or text file."""

import re
from dataclasses import replace
from itertools import pairwise

from .cells import MISSING, PROBE_ROWS, Row, count_filled, kind_of, usual_kind
from .footer import footer_length
from .grid import EDGE_ROWS, Grid, listed_rows, table_from, without_empty_rows
from .header import COMMENT, is_detail, is_labels
from .model import ReadOptions, Table
from .notes import Notes
from .padding import trimmed

_ROWS_COMPARED = 20
_MOST_PAIRS = 5
_PAGE = re.compile(r"\b(?:page|seite|página|continued|cont\.)", re.IGNORECASE)


def stacked_tables(grid: Grid, options: ReadOptions, sheet: str | None = None) -> list[Table]:
    """The grid's tables: nearly always one, and none if it is empty."""
    is_small = len(grid.cells) <= PROBE_ROWS
    cuts = _cuts(grid) if is_small and options.header_row is None else []
    if not cuts:
        table = table_from(grid, options)
        return [replace(table, sheet=sheet)] if table else []
    tables: list[Table] = []
    for number, (first, end) in enumerate(
        pairwise([grid.cells.index[0], *cuts, grid.cells.index[-1] + 1]), 1
    ):
        cells = grid.cells.loc[first : end - 1]
        width = max(at for at, column in cells.items() if (column != "").any()) + 1
        label = f"{sheet} ({number})" if sheet else f"table_{number}"
        part = replace(grid, cells=cells.iloc[:, :width])
        if table := table_from(part, options.for_sheet(label)):
            table.notes.append(
                f"Read rows {first} to {end - 1} as one of {len(cuts) + 1} stacked tables. "
                "Set header_row to read them as one."
            )
            tables.append(replace(table, sheet=label))
    return tables


def _cuts(grid: Grid) -> list[int]:
    """The numbers of the rows at which a further table starts, with its titles."""
    cells = without_empty_rows(trimmed(grid.cells, Notes()))
    if cells.empty or cells.index[-1] - cells.index[0] < len(cells):
        return []
    rows, after_gap = listed_rows(cells)
    end = len(rows) - footer_length(rows[-EDGE_ROWS:], after_gap[-EDGE_ROWS:])
    if any(map(_is_comment, rows[end:])):  # these may announce a narrow table
        end = len(rows)
    starts = [at for at in range(end) if not at or after_gap[at]]
    blocks = [rows[start:stop] for start, stop in pairwise([*starts, end])]
    widest = max(map(count_filled, rows))
    cuts: list[int] = []
    seen: list[list[Row]] = []
    top = 0
    for start, block, following in zip(starts, blocks, [*blocks[1:], []], strict=True):
        full = [row for row in block if count_filled(row) > 1 and not _is_comment(row)]
        is_announced = _is_comment(block[0])
        if not full:
            continue  # titles, which go with the next table
        if (
            len(full) == 1
            and following
            and not _is_comment(following[0])
            and not is_labels(following[0], following[1:_ROWS_COMPARED])
        ):
            full += following  # an empty row under the header
        if _starts_table(full, is_announced) and (
            seen or is_announced or not _may_be_details(full, widest)
        ):
            heading = rows[top : start + block.index(full[0]) + 1]
            if seen and not _is_new_page(heading, seen[-1]):
                cuts.append(int(cells.index[top]))
            seen.append(heading)
        top = start + len(block)
    return cuts


def _is_comment(row: Row) -> bool:
    return bool(COMMENT.match(row[0])) and row[0] != "#"  # alone, it may name a column


def _may_be_details(block: list[Row], widest: int) -> bool:
    """Above the first table, a few pairs such as "Year, 2020" are details of the export."""
    if max(map(count_filled, block)) >= min(3, widest):
        return False
    is_series = usual_kind(row[0] for row in block[1:]) != "text"
    is_list = len(block) > _MOST_PAIRS and all(kind_of(row[1]) == "number" for row in block[1:])
    return not (is_series or is_list)


def _starts_table(block: list[Row], is_announced: bool) -> bool:
    """Whether these rows start with distinct words or a run of years, above figures."""
    names, *below = block[: _ROWS_COMPARED + 1]
    if is_announced and not below:  # a report with nothing to show still has its header
        return all(kind_of(cell) == "text" for cell in names if cell)
    if len(below) < 2 - is_announced or is_detail(names) or any(map(MISSING.fullmatch, names)):
        return False
    years = [int(cell) for cell in names if cell.isdecimal()]
    steps = {abs(right - left) for left, right in pairwise(years)}
    are_distinct = len(set(names) - {""}) == count_filled(names)
    return are_distinct and (not years or bool(steps & {1, 5, 10})) and is_labels(names, below)


def _is_new_page(heading: list[Row], earlier: list[Row]) -> bool:
    """Whether the same header comes again, with no new title above it."""
    *titles, names = heading
    return names == earlier[-1] and all(row in earlier or _PAGE.search(max(row)) for row in titles)
