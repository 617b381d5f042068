"""Reads the text and the tables of web pages, Word documents and PowerPoint presentations."""

import posixpath
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from .cells import Row, count_filled
from .grid import Grid, cells_from, table_from
from .model import Contents, ReadOptions, Table, Unreadable
from .notes import counted
from .sheets import chosen_sheets
from .unpacking import ZIP_DAMAGE

_DRAWING = "{http://schemas.openxmlformats.org/drawingml/2006/main}"
_LINK_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


def is_table(rows: list[Row]) -> bool:
    """A grid with one row or one column is only a box around text."""
    return sum(count_filled(row) > 1 for row in rows) > 1


def tables_in_document(grids: list[list[Row]], options: ReadOptions) -> list[Table]:
    named = {f"table_{number}": rows for number, rows in enumerate(filter(is_table, grids), 1)}
    names = chosen_sheets(list(named), options.sheet) if named else []
    found = {n: table_from(Grid(cells_from(named[n])), options.for_sheet(n)) for n in names}
    return [replace(table, sheet=name) for name, table in found.items() if table]


def read_html(markup: str, kind: str, options: ReadOptions) -> Contents:
    from .markup import Page

    page = Page(markup)
    tables, text = tables_in_document(page.tables(), options), page.text()
    if not text:
        return Contents(f"{kind}; no text")
    return Contents(f"{kind}, {counted(len(text.splitlines()), 'line')}", tables, text)


def read_word(path: Path, options: ReadOptions) -> Contents:
    import mammoth

    try:
        with path.open("rb") as file:
            markup = mammoth.convert_to_html(file, convert_image=lambda image: []).value
    except MemoryError:
        raise
    except Exception as error:  # mammoth has no exception of its own
        raise Unreadable(f"The Word document is corrupt ({error}).") from None
    return read_html(markup, "Word document", options)


def read_slides(path: Path) -> Contents:
    try:
        with zipfile.ZipFile(path) as archive:
            links = _links(archive, "ppt/presentation.xml")
            order = _part(archive, "ppt/presentation.xml").iterfind("{*}sldIdLst/{*}sldId")
            slides = [list(_slide_lines(archive, links[slide.get(_LINK_ID)])) for slide in order]
    except (*ZIP_DAMAGE, KeyError, SyntaxError) as error:
        raise Unreadable(f"The presentation is corrupt ({error}).") from None
    preview = f"PowerPoint presentation, {counted(len(slides), 'slide')}"
    if not any(slides):
        return Contents(f"{preview}; no text")
    pages = ("\n".join([f"# Slide {number}", *lines]) for number, lines in enumerate(slides, 1))
    return Contents(preview, text="\n\n".join(pages))


# python-pptx would bring XlsxWriter, which pandas then uses in place of openpyxl.
def _slide_lines(archive: zipfile.ZipFile, slide: str) -> Iterator[str]:
    notes = [part for part in _links(archive, slide).values() if "/notesSlides/" in part]
    for part in [slide, *notes]:
        for line in _part(archive, part).iter(f"{_DRAWING}p", f"{_DRAWING}tr"):
            if line.tag == f"{_DRAWING}tr":
                yield " | ".join(map(_words, line.iter(f"{_DRAWING}tc")))
            elif next(line.iterancestors(f"{_DRAWING}tr"), None) is None and _words(line):
                yield _words(line)


def _words(element: Any) -> str:
    """Runs only: a field, such as the slide's number, is not content."""
    parts = element.iter(f"{_DRAWING}r", f"{_DRAWING}br", f"{_DRAWING}p")
    return " ".join("".join(part.findtext(f"{_DRAWING}t", " ") for part in parts).split())


def _links(archive: zipfile.ZipFile, part: str) -> dict[str, str]:
    folder, name = posixpath.split(part)
    return {
        link.get("Id"): posixpath.normpath(posixpath.join(folder, link.get("Target"))).lstrip("/")
        for link in _part(archive, f"{folder}/_rels/{name}.rels")
    }


def _part(archive: zipfile.ZipFile, name: str) -> Any:
    from lxml import etree

    return etree.fromstring(archive.read(name))
