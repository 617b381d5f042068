"""Unpacks ZIP, tar, gzip, bzip2 and xz into a scratch folder."""

import bz2
import gzip
import lzma
import re
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from .limits import Allowance
from .model import Unreadable

_CHUNK_BYTES = 1 << 20
_OPENERS: dict[str, Callable[[IO[bytes]], Any]] = {
    "gzip": gzip.open,
    "bzip2": bz2.open,
    "xz": lzma.open,
    "tar": lambda file: file,
}
ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError)
_DAMAGE = (*ZIP_DAMAGE, tarfile.TarError, lzma.LZMAError, OSError)
_COMPRESSED = re.compile(r"(?<=\w)\.(?:gz|gzip|bz2|xz)$", re.IGNORECASE)
_LITTER = re.compile(r"(?:^|/)(?:__MACOSX/|(?:\.[^/]*|~\$[^/]*|Thumbs\.db)$)")


class Member(NamedTuple):
    name: str  # only ever a label
    path: Path


def is_tar(head: bytes) -> bool:
    return head[257:263] in (b"ustar\0", b"ustar ")


def stem_of(name: str) -> str:
    """The file's name without its ending, or its two, as in sales.csv.gz."""
    return PurePosixPath(_COMPRESSED.sub("", PurePosixPath(name).name)).stem


def unpack(path: Path, kind: str, folder: Path, allowance: Allowance) -> list[Member]:
    """The archive's plain files. Links, and what file managers leave behind, are left out."""
    members: list[Member] = []
    entries = _zipped(path, allowance) if kind == "ZIP" else _streamed(path, kind, allowance)
    try:
        for name, content in entries:
            label = PurePosixPath(name.replace("\\", "/"))
            if not label.name or _LITTER.search(str(label)):
                continue
            # The place on disk is ours. Only the endings are kept, as they hint at the format.
            endings = re.sub(r"[^.a-z0-9]", "", "".join(label.suffixes[-2:]).lower())[-40:]
            target = folder / f"{len(members)}{endings}"
            with target.open("wb") as file:
                shutil.copyfileobj(content, file, _CHUNK_BYTES)
            members.append(Member(str(label).encode(errors="replace").decode(), target))
    except NotImplementedError:
        raise Unreadable(
            "The ZIP file uses a rare compression method: pack it again with Deflate."
        ) from None
    except _DAMAGE as error:
        if isinstance(error, OSError) and error.errno:  # the disk's fault, not the file's
            raise
        raise Unreadable(f"The {kind} file is corrupt or cut short ({error}).") from None
    return members


def _zipped(path: Path, allowance: Allowance) -> Iterator[tuple[str, Any]]:
    with zipfile.ZipFile(path) as archive:
        allowance.spend_on(archive, path.stat().st_size)
        for member in archive.infolist():
            if member.flag_bits & 1:
                raise Unreadable("The ZIP file is password-protected: pack it without a password.")
            if not member.is_dir() and member.external_attr >> 28 != 0o12:  # a link
                with archive.open(member) as content:
                    yield member.filename, content


def _streamed(path: Path, kind: str, allowance: Allowance) -> Iterator[tuple[str, Any]]:
    with path.open("rb") as file, _OPENERS[kind](file) as stream:
        holds_tar = is_tar(stream.read(tarfile.BLOCKSIZE))
        stream.seek(0)
        metered: Any = _Metered(stream, file, allowance)
        if not holds_tar:
            yield "data" + PurePosixPath(_COMPRESSED.sub("", path.name)).suffix, metered
            return
        with tarfile.open(fileobj=metered, mode="r|") as archive:
            for member in archive:
                allowance.spend(members=1, expanded=member.size if member.issparse() else 0)
                if member.isfile():
                    yield member.name, archive.extractfile(member)


class _Metered:
    def __init__(self, stream: IO[bytes], packed: IO[bytes], allowance: Allowance) -> None:
        self._stream, self._packed, self._allowance = stream, packed, allowance
        self._position = 0

    def read(self, size: int) -> bytes:
        chunk = self._stream.read(size)
        before, self._position = self._position, self._packed.tell()
        self._allowance.spend(packed=self._position - before, expanded=len(chunk))
        return chunk
