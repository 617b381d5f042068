"""What calamine leaves out of an xlsx sheet: failed formulas, and codes padded by a format."""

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


def _part_of(archive: zipfile.ZipFile, sheet: str) -> str:
    links = {
        element.get("name"): value
        for element in _elements(archive, "workbook.xml", "sheet")
        for key, value in element.items()
        if key.endswith("}id")
    }
    relations = _elements(archive, "_rels/workbook.xml.rels", "Relationship")
    target = {link.get("Id"): link.get("Target", "") for link in relations}[links[sheet]]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _padding_styles(archive: zipfile.ZipFile) -> Iterator[tuple[int, int]]:
    """The styles with a format such as 00000, and their numbers of digits."""
    if "xl/styles.xml" not in archive.namelist():
        return
    formats = _elements(archive, "styles.xml", "numFmt")
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in formats}
    for style, element in enumerate(_elements(archive, "styles.xml", "cellXfs/{*}xf")):
        if re.fullmatch("00+", code := codes.get(element.get("numFmtId"), "")):
            yield style, len(code)


def _elements(archive: zipfile.ZipFile, part: str, tag: str) -> list[ElementTree.Element]:
    return ElementTree.fromstring(archive.read(f"xl/{part}")).findall(f".//{{*}}{tag}")


def _pad(rows: list[list[Any]], cell: str, width: int) -> None:
    letters = cell.rstrip("0123456789")
    top = int(cell[len(letters) :]) - 1
    left = sum((ord(letter) - ord("@")) * 26**at for at, letter in enumerate(letters[::-1])) - 1
    value = rows[top][left] if top < len(rows) and left < len(rows[top]) else None
    if isinstance(value, int | float) and value >= 0 and value % 1 == 0:
        rows[top][left] = f"{int(value):0{width}}"


def _cells(pattern: re.Pattern[bytes], content: bytes) -> str:
    cells = [cell.decode() for cell in pattern.findall(content)]
    return f"{plural('cell', cells)} {listed(cells)}" if cells else ""
