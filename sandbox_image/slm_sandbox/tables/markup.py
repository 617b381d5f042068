"""Reads the tables and the text of HTML, and the XML that web applications export as .xls."""

import re
from typing import Any

import lxml.html

from .cells import Row

_WIDEST_SPAN = 1000
_CELLS = ("td", "th", "cell")  # Excel's XML says Table, Row and Cell
_UNSEEN = (
    "//script | //style | //template | //*[contains(translate(@style, ' ', ''), 'display:none')]"
)
_LINES = (
    "title", "p", "div", "br", "li", "dt", "dd", "h1", "h2", "h3", "h4", "h5", "h6", "pre",
    "blockquote", "section", "article", "table", "caption", "tr",
)  # fmt: skip
_BREAK = "\u2029"  # stands for a line's end while other white space is collapsed


class Page:
    def __init__(self, markup: str) -> None:
        parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
        markup = re.sub("(</?)ss:", r"\1", markup)  # a prefix that Excel's XML may have
        self._root = lxml.html.document_fromstring(f"{markup}<p>".encode(), parser)
        for element in self._root.xpath(_UNSEEN):
            if element.tag not in ("html", "body", "table", *_CELLS):
                element.drop_tree()
        for element in self._root.iter(*_LINES):
            element.text = _BREAK + (element.text or "")
            element.tail = _BREAK + (element.tail or "")

    def tables(self) -> list[list[Row]]:
        """Those that hold other tables only lay out the page."""
        tables = self._root.iter("table")
        return [_rows(table) for table in tables if table.find(".//table") is None]

    def text(self) -> str:
        """A line for each paragraph, and for each row of a table."""
        for row in self._root.xpath("//tr[not(.//table)]"):
            line = " | ".join(_text(cell) for cell in row.iter(*_CELLS))
            row.clear()
            row.text = f"{_BREAK}{line}{_BREAK}"
        lines = re.sub(rf"[^\S{_BREAK}]+", " ", self._root.text_content()).split(_BREAK)
        return "\n".join(filter(None, map(str.strip, lines)))


def _rows(table: Any) -> list[Row]:
    """Not pandas.read_html, which repeats a wide cell: a title would look like a header."""
    rows: list[Row] = []
    spans: dict[int, tuple[str, int]] = {}  # by column: the text, and the last row that it fills

    def fill_from_above(row: Row) -> None:
        while (span := spans.get(len(row))) and span[1] >= len(rows):
            row.append(span[0])

    # A footer may come before the body in the source.
    for line in sorted(table.iter("tr", "row"), key=lambda line: line.getparent().tag == "tfoot"):
        row: Row = []
        for cell in line.iter(*_CELLS):
            fill_from_above(row)
            row += [""] * (_number(cell, "ss:index") - 1 - len(row))
            width = max(1, _number(cell, "colspan"), _number(cell, "ss:mergeacross") + 1)
            for text in [_text(cell), *[""] * (width - 1)]:
                spans[len(row)] = (text, len(rows) + _number(cell, "rowspan") - 1)
                row.append(text)
        fill_from_above(row)
        rows.append(row)
    return rows


def _number(cell: Any, attribute: str) -> int:
    value = cell.get(attribute, "")
    return min(int(value[:9]), _WIDEST_SPAN) if value.isdecimal() else 0


def _text(element: Any) -> str:
    return " ".join(element.text_content().split())
