"""What calamine leaves out of an xlsx sheet: failed formulas, padded codes, and comments."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from .notes import listed, plural

# Patterns, because parsing the XML a second time would take several times as long as the reading.
_CELL = rb'<c r="([A-Z]+[0-9]+)"'
_ERROR = re.compile(_CELL + rb'[^>]* t="e"')
_NEVER_COMPUTED = re.compile(
    _CELL + rb'(?![^>]* t="str")[^>]*><f[^<]*(?:</f>)?(?:<v ?/>|<v></v>)?</c>'
)
_COMMENTS = "relationships/comments"
# Excel starts a note with its author's name, and a threaded comment with a warning.
_PREAMBLE = re.compile(r"\A(?:\[Threaded comment\].*?Comment:|[^\n:]{1,40}:\r?\n)", re.DOTALL)


def amend(path: Path, sheet: str, rows: list[list[Any]]) -> list[str]:
    """Give the rows' codes their zeros back. Returns notes, and none for other formats."""
    try:
        with zipfile.ZipFile(path) as archive:
            content = archive.read(_part_of(archive, sheet))
            widths = dict(_padding_styles(archive))
    except (zipfile.BadZipFile, KeyError, ElementTree.ParseError):
        return []
    for style, width in widths.items():
        for cell in re.findall(_CELL + b' s="%d"' % style, content):
            _pad(rows, cell.decode(), width)
    notes = []
    if b' t="e"' in content and (cells := _cells(_ERROR, content)):
        notes.append(f"Read the formula errors in {cells} as missing.")
    if b"<f" in content and (cells := _cells(_NEVER_COMPUTED, content)):
        notes.append(
            f"Read the formulas in {cells} as missing, because no result is stored. "
            "Saving the file in a spreadsheet program stores them."
        )
    return notes


def comments_of(path: Path, sheet: str) -> dict[tuple[int, int], str]:
    """The text of each comment, by its row from 1 and its column from 0."""
    try:
        with zipfile.ZipFile(path) as archive:
            folder, name = posixpath.split(_part_of(archive, sheet))
            links = _elements(archive, f"{folder}/_rels/{name}.rels", "Relationship")
            parts = [_target(folder, link) for link in links if _COMMENTS in link.get("Type", "")]
            comments = [each for part in parts for each in _elements(archive, part, "comment")]
    except (zipfile.BadZipFile, KeyError, ElementTree.ParseError):
        return {}
    return {_place(each.get("ref", "A1")): text for each in comments if (text := _text_of(each))}


def _text_of(comment: ElementTree.Element) -> str:
    text = "".join(run.text or "" for run in comment.iterfind(".//{*}t"))
    return " ".join(_PREAMBLE.sub("", text).split())


def _part_of(archive: zipfile.ZipFile, sheet: str) -> str:
    links = {
        element.get("name"): value
        for element in _elements(archive, "xl/workbook.xml", "sheet")
        for key, value in element.items()
        if key.endswith("}id")
    }
    relations = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    return _target("xl", {link.get("Id"): link for link in relations}[links[sheet]])


def _target(folder: str, link: ElementTree.Element) -> str:
    return posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")


def _padding_styles(archive: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    """The styles with a format such as 00000, and their numbers of digits."""
    if "xl/styles.xml" not in archive.namelist():
        return
    formats = _elements(archive, "xl/styles.xml", "numFmt")
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in formats}
    for style, element in enumerate(_elements(archive, "xl/styles.xml", "cellXfs/{*}xf")):
        if re.fullmatch("00+", code := codes.get(element.get("numFmtId"), "")):
            yield style, len(code)


def _elements(archive: zipfile.ZipFile, part: str, tag: str) -> list[ElementTree.Element]:
    return ElementTree.fromstring(archive.read(part)).findall(f".//{{*}}{tag}")


def _place(cell: str) -> tuple[int, int]:
    letters = cell.rstrip("0123456789")
    left = sum((ord(letter) - ord("@")) * 26**at for at, letter in enumerate(letters[::-1])) - 1
    return int(cell[len(letters) :]), left


def _pad(rows: list[list[Any]], cell: str, width: int) -> None:
    number, left = _place(cell)
    top = number - 1
    value = rows[top][left] if top < len(rows) and left < len(rows[top]) else None
    if isinstance(value, int | float) and value >= 0 and value % 1 == 0:
        rows[top][left] = f"{int(value):0{width}}"


def _cells(pattern: re.Pattern[bytes], content: bytes) -> str:
    cells = [cell.decode() for cell in pattern.findall(content)]
    return f"{plural('cell', cells)} {listed(cells)}" if cells else ""
