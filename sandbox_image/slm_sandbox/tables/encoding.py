"""Works out how a text file is encoded."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from .legacy_encodings import WESTERN, likeliest_encoding
from .model import Unreadable

_CHUNK_BYTES = 1 << 18
_EVIDENCE_BYTES = 1 << 16
_BOMS = {  # UTF-32 comes first, because its mark starts like that of UTF-16
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL_BYTES = re.compile(rb"[\x01-\x08\x0e-\x19\x1c\x1d]")
_STRAY_BYTES = "slm-stray-bytes"


def _as_western(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode(WESTERN, "replace"), error.end


codecs.register_error(_STRAY_BYTES, _as_western)


@dataclass(frozen=True)
class TextFile:
    path: Path
    encoding: str
    errors: str = "strict"
    notes: tuple[str, ...] = ()

    def open(self) -> TextIO:
        encoding = "utf-8-sig" if self.encoding == "utf-8" else self.encoding
        return self.path.open(encoding=encoding, errors=self.errors)

    def head(self, characters: int) -> str:
        with self.open() as text:
            return text.read(characters).removeprefix("\ufeff")


def chunks_of(path: Path) -> Iterator[bytes]:
    with path.open("rb", buffering=0) as file:
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk


def as_text_file(path: Path, encoding: str | None) -> TextFile | None:
    """None if the file is not text. UTF-8 is taken on trust, to save a pass over the file."""
    if encoding is not None:
        return TextFile(path, _known(encoding))
    head = next(chunks_of(path), b"")[:_EVIDENCE_BYTES]
    if wide := _wide_encoding(head):
        return TextFile(path, wide)
    if len(_CONTROL_BYTES.findall(head)) > max(2, len(head) // 50):
        return None
    return TextFile(path, "utf-8")


def as_legacy_file(path: Path) -> TextFile:
    """The file with its encoding, once reading it as UTF-8 has failed."""
    evidence = _lines_beyond_ascii(path)
    if _is_mostly_utf8(evidence) or evidence.startswith(codecs.BOM_UTF8):
        note = (
            "Some bytes are not UTF-8, and were read as cp1252. Set encoding if letters look wrong."
        )
        return TextFile(path, "utf-8", _STRAY_BYTES, (note,))
    guess = likeliest_encoding(evidence)
    note = f"The file is not UTF-8, and was read as {guess}. Set encoding if letters look wrong."
    return TextFile(path, guess, _STRAY_BYTES, (note,))


def _known(encoding: str) -> str:
    try:
        "".encode(encoding)  # also refuses codecs that are not for text, such as base64
    except (LookupError, ValueError):
        raise Unreadable(f'"{encoding}" is not a known encoding.') from None
    return codecs.lookup(encoding).name


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _BOMS.items():
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each digit and separator.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(len(head) / 8, 10 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _lines_beyond_ascii(path: Path) -> bytes:
    """The lines that say something about the encoding, however late in the file they come."""
    evidence = bytearray()
    with path.open(encoding="latin-1") as lines:
        for line in lines:
            if not line.isascii():
                evidence += line.encode("latin-1")
                if len(evidence) > _EVIDENCE_BYTES:
                    break
    return bytes(evidence)


def _is_mostly_utf8(evidence: bytes) -> bool:
    """Whether UTF-8 lines are mixed with others, as when two programs wrote to one file."""
    lines = evidence.splitlines()
    valid = sum("\ufffd" not in line.decode("utf-8", "replace") for line in lines)
    return 2 * valid >= len(lines)
