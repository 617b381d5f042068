"""Opens a file as text."""

import codecs
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from .model import Unreadable

_EXAMINED_BYTES = 1 << 24
# chardet takes a log with colours for binary.
_WITHOUT_TERMINAL_CODES = bytes.maketrans(b"\a\b\x1b", b"   ")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = (
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"),
    *("koi8-r", "cp866", "cp874", "gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949"),
)


@dataclass(frozen=True)
class TextFile:
    path: Path
    encoding: str
    notes: tuple[str, ...] = ()

    def open(self) -> TextIO:
        return self.path.open(encoding="utf-8-sig" if self.encoding == "utf-8" else self.encoding)

    def head(self, characters: int) -> str:
        with self.open() as text:
            return text.read(characters).removeprefix("\ufeff")


def as_text_file(path: Path, encoding: str | None) -> TextFile | None:
    """None if the file is not text."""
    if encoding is not None:
        return TextFile(path, _known(encoding))
    import chardet

    with path.open("rb") as file:
        found = chardet.detect(
            file.read(_EXAMINED_BYTES + 1).translate(_WITHOUT_TERMINAL_CODES),
            max_bytes=_EXAMINED_BYTES,
            include_encodings=_UNICODE + _CODE_PAGES,
            compat_names=False,
        )["encoding"]
    if found in _CODE_PAGES:
        note = (
            f"The file is not UTF-8, and was read as {found}. Set encoding if letters look wrong."
        )
        return TextFile(path, found, (note,))
    return TextFile(path, "utf-8" if found == "ascii" else found) if found else None


def _known(encoding: str) -> str:
    try:
        "".encode(encoding)  # also refuses codecs that are not for text, such as base64
    except (LookupError, ValueError):
        raise Unreadable(f'"{encoding}" is not a known encoding.') from None
    return codecs.lookup(encoding).name
