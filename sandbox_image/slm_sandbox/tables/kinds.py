"""Tells a binary file's format by its content, because extensions lie."""

import re
import zipfile
from pathlib import Path

from .limits import MAX_OFFICE_BYTES, Allowance
from .unpacking import ZIP_DAMAGE, is_tar

ARCHIVES = ("ZIP", "tar", "gzip", "bzip2", "xz")
STATISTICAL = ("SPSS", "Stata", "SAS", "SAS transport")
WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}

_SIGNATURES = {
    "ZIP": rb"PK(?:\x03\x04|\x05\x06)",
    "gzip": rb"\x1f\x8b\x08",
    "bzip2": rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)",
    "xz": rb"\xfd7zXZ\0",
    "Parquet": rb"PAR1\x15",
    "Feather": rb"ARROW1\0\0|FEA1\0",
    "SQLite": rb"SQLite format 3\0",
    "DuckDB": rb".{8}DUCK..\0\0",
    "SPSS": rb"\$FL[23]@\(#\)",
    "Stata": rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01\0",
    "SAS": rb"\0{12}\xc2\xea\x81\x60",
    "SAS transport": rb"HEADER RECORD\*{7}LIB",
    "PDF": rb"(?:\xef\xbb\xbf)?\s*%PDF-",
    "Office 97": rb"\xd0\xcf\x11\xe0",  # also the wrapper of an encrypted xlsx or docx
    "image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|.{4}ftypavif",
    "7z": rb"7z\xbc\xaf",
    "RAR": rb"Rar!\x1a",
}
_OFFICE_PARTS = {
    "xl/workbook.xml": "workbook",
    "xl/workbook.bin": "workbook",
    "word/document.xml": "Word",
    "word/document2.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
}
_ODS_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
_SUFFIX_KINDS = {
    **dict.fromkeys(WORKBOOK_SUFFIXES, "workbook"),
    ".docx": "Word",
    ".pptx": "PowerPoint",
}
_ZIPS_INSIDE = {
    ".npz",
    ".pt",
    ".pth",
    ".keras",
    ".jar",
    ".whl",
    ".apk",
    ".numbers",
    ".pages",
    ".key",
}


def kind_of_file(path: Path) -> str | None:
    """None for text, and for what is unknown."""
    with path.open("rb") as file:
        head = file.read(512)
    suffix = path.suffix.lower()
    if is_tar(head):
        return "tar"
    kind = next((k for k, start in _SIGNATURES.items() if re.match(start, head, re.DOTALL)), None)
    if kind == "ZIP":
        return "package" if suffix in _ZIPS_INSIDE else _zipped_kind(path)
    is_encrypted_parquet = head.startswith(b"PARE") and suffix in (".parquet", ".pq")
    return "Parquet" if is_encrypted_parquet else kind


def _zipped_kind(path: Path) -> str:
    """Office files are ZIPs too. They are held to their limits here, before a library opens one."""
    try:
        with zipfile.ZipFile(path) as archive:
            names = set(archive.namelist())
            kind = next((kind for part, kind in _OFFICE_PARTS.items() if part in names), None)
            if "mimetype" in names:
                is_ods = archive.open("mimetype").read(len(_ODS_TYPE)) == _ODS_TYPE
                kind = "workbook" if is_ods else "package"
            if kind:
                Allowance(MAX_OFFICE_BYTES).spend_on(archive, path.stat().st_size)
            return kind or "ZIP"
    except ZIP_DAMAGE:  # the reader that its name points to will give the cause
        return _SUFFIX_KINDS.get(path.suffix.lower(), "ZIP")
