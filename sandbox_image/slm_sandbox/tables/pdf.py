"""Reads the text of a PDF, and its tables."""

import contextlib
import logging
import re
from itertools import pairwise
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium

from .alignment import Box, Found, aligned_tables
from .cells import Row, kind_of
from .documents import is_table, tables_in_document
from .header import is_labels
from .model import Contents, ReadOptions, Unreadable
from .notes import counted

MAX_TABLE_PAGES = 200  # finding tables takes a hundred times as long as reading text
PAGE_BREAK = "\n\f"
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_ROW_OF_FIGURES = re.compile(r"\d.{0,20}$", re.MULTILINE)


def read_pdf(path: Path, options: ReadOptions) -> Contents:
    texts, likely, pictured = [], [], 0
    try:
        with pdfium.PdfDocument(path) as document:
            for number, page in enumerate(document, 1):
                text = page.get_textpage().get_text_range()
                # PDFium marks a hyphen at a line's end with a character that is not text.
                texts.append(text.replace("\r\n", "\n").replace("\ufffe", "-").strip())
                kinds = {part.type for part in page.get_objects()}
                has_lines = texts[-1] and pdfium.raw.FPDF_PAGEOBJ_PATH in kinds
                if has_lines or len(_ROW_OF_FIGURES.findall(texts[-1])) > 1:
                    likely.append(number)
                pictured += not texts[-1] and pdfium.raw.FPDF_PAGEOBJ_IMAGE in kinds
                page.close()
    except pdfium.PdfiumError as error:
        if error.err_code == pdfium.raw.FPDF_ERR_PASSWORD:
            raise Unreadable(
                "The PDF is password-protected: save a copy without the password."
            ) from None
        raise Unreadable("The PDF is corrupt or cut short.") from None

    preview = f"PDF, {counted(len(texts), 'page')}"
    if not any(texts):
        return Contents(f"{preview}; {'a scan with ' if pictured else ''}no text")
    if pictured:
        preview += f"; {counted(pictured, 'scanned page')} with no text"
    grids, searched = _grids(path, likely[:MAX_TABLE_PAGES])
    tables = tables_in_document(grids, options)
    for table in tables:
        table.notes.append("Read from the layout of a page, so compare it with the PDF.")
    if searched < len(likely):
        limit = f"tables were not looked for from page {likely[searched]} on"
        preview += f"; {limit}"
        if tables:
            tables[-1].notes.append(f"It may go on: {limit}.")
    return Contents(preview, tables, PAGE_BREAK.join(texts))


def _grids(path: Path, pages: list[int]) -> tuple[list[list[Row]], int]:
    """The tables, joined where they run over pages, and how many of the pages were searched."""
    if not pages:
        return [], 0
    import pdfplumber
    from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException

    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    grids: list[list[Row]] = []
    last_columns: list[tuple[float, float]] = []
    last_page = searched = 0
    # PDFium is more forgiving, and its text stands. The preview says how far the search came.
    with (
        contextlib.suppress(MalformedPDFException, PdfminerException),
        pdfplumber.open(path, pages=pages) as document,
    ):
        for page in document.pages:
            for rows, columns, _ in _tables_on(page):
                follows = page.page_number == last_page + 1 and _line_up(columns, last_columns)
                if follows and rows[0] == grids[-1][0]:
                    grids[-1] += rows[1:]
                elif follows and not is_labels(rows[0], rows[1:]):
                    grids[-1] += rows
                else:
                    grids.append(rows)
                last_page, last_columns = page.page_number, columns
            page.close()
            searched += 1
    return grids, searched


def _tables_on(page: Any) -> list[Found]:
    _mark_raised_digits(page.chars)
    found, rest = [], page
    for table in page.find_tables():
        cells = table.extract()
        rows = [[" ".join((cell or "").split()) for cell in row] for row in cells]
        if is_table(rows) and not any(map(_holds_several_rows, cells)):
            columns = [(column.bbox[0], column.bbox[2]) for column in table.columns]
            found.append(Found(rows, columns, table.bbox[1]))
            rest = rest.outside_bbox(table.bbox, strict=False)
    words = [
        Box(word["text"], word["x0"], word["top"], word["x1"], word["bottom"])
        for word in rest.extract_words()
        if word["upright"]
    ]
    return sorted([*found, *aligned_tables(words)], key=lambda table: table.top)


def _mark_raised_digits(letters: list[dict[str, Any]]) -> None:
    """Or 2.08 with footnote 3 would read as 2.083."""
    base = letters[0] if letters else {}
    for before, letter in pairwise(letters):
        is_next = abs(letter["x0"] - before["x1"]) < base["size"] / 2
        is_small = letter["size"] < 0.85 * base["size"]
        if is_next and is_small and 1 < base["bottom"] - letter["bottom"] < base["size"]:
            letter["text"] = letter["text"].translate(_RAISED)
            letter.update({edge: base[edge] for edge in ("top", "bottom", "doctop")})
        else:
            base = letter


def _holds_several_rows(cells: list[str | None]) -> bool:
    """As in a table with lines between its columns, and none between its rows."""
    stacks = [cell.split("\n") for cell in cells if cell]
    return any(len(stack) > 1 and all(kind_of(v) == "number" for v in stack) for stack in stacks)


def _line_up(columns: list[tuple[float, float]], others: list[tuple[float, float]]) -> bool:
    return len(columns) == len(others) and all(
        left < other_right and other_left < right
        for (left, right), (other_left, other_right) in zip(columns, others, strict=True)
    )
