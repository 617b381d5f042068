"""Reads the HTML and XML tables that many web applications export under the name .xls."""

from html.parser import HTMLParser

from .cells import Row
from .encoding import TextFile
from .grid import Grid, cells_from

_WIDEST_SPAN = 1000


class _TableParser(HTMLParser):
    """HTML says table, tr and td where Excel's XML format says Table, Row and Cell."""

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[list[Row]] = []
        self._open: list[list[Row]] = []
        self._cell: tuple[Row, int] | None = None
        self._spans: dict[int, tuple[Row, int]] = {}  # column: the row it starts in, rows left

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        numbers = {k: min(int(v), _WIDEST_SPAN) for k, v in attrs if v and v.isdecimal()}
        if tag == "table":
            self._open.append([])
            self._cell, self._spans = None, {}
        elif tag in ("tr", "row") and self._open:
            self._open[-1].append([])
        elif tag in ("td", "th", "cell") and self._open and self._open[-1]:
            self._start_cell(self._open[-1][-1], numbers)
        elif tag == "br":
            self.handle_data(" ")

    def _start_cell(self, row: Row, numbers: dict[str, int]) -> None:
        while span := self._spans.pop(len(row), None):
            origin, rows_left = span
            if rows_left > 1:
                self._spans[len(row)] = (origin, rows_left - 1)
            row.append(origin[len(row)])
        row += [""] * (numbers.get("ss:index", 0) - 1 - len(row))
        self._cell = (row, len(row))
        if numbers.get("rowspan", 1) > 1:
            self._spans[len(row)] = (row, numbers["rowspan"] - 1)
        row += [""] * max(numbers.get("colspan", 1), numbers.get("ss:mergeacross", 0) + 1)

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "cell", "tr", "row", "table"):
            self._cell = None
        if tag == "table" and self._open:
            self.tables.append(self._open.pop())

    def handle_data(self, data: str) -> None:
        if self._cell:
            row, position = self._cell
            row[position] += data


def read_markup(file: TextFile) -> dict[str, Grid]:
    parser = _TableParser()
    with file.open() as lines:
        for line in lines:
            parser.feed(line)
    return {
        f"table_{number}": Grid(
            cells_from([" ".join(cell.split()) for cell in row] for row in rows),
            notes=list(file.notes),
        )
        for number, rows in enumerate(parser.tables, 1)
    }
