"""Streams whatever can be uploaded into a file, without looking inside it."""

import contextlib
import io
import mimetypes
import os
import re
import time
import unicodedata
from collections.abc import Iterator
from email.message import Message
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from slm_code_interpreter.errors import InvalidInput, NotFound, UploadError
from slm_code_interpreter.settings import show_size
from slm_code_interpreter.storage.workdir import PRIVATE_PREFIX

CHUNK = 1 << 20
QUIET_SECONDS = 30
DOWNLOAD_SECONDS = 600


class Source(NamedTuple):
    name: str
    size: int | None
    chunks: Iterator[bytes]

    def limited(self, max_size: int, complaint: str) -> "Source":
        """Refuses at once if the size is known, and else as soon as too much has come."""
        if (self.size or 0) > max_size:
            raise UploadError(complaint)

        def chunks() -> Iterator[bytes]:
            size = 0
            for chunk in self.chunks:
                if (size := size + len(chunk)) > max_size:
                    raise UploadError(complaint)
                yield chunk

        return self._replace(chunks=chunks())


@contextlib.contextmanager
def opened(source: Any, name: str | None, max_size: int) -> Iterator[Source]:
    """The source, under the name that the upload goes by."""
    with contextlib.ExitStack() as stack:
        found = open_source(source, name, stack)
        name = checked_name((found.name or None) if name is None else name)
        yield found._replace(name=name).limited(
            max_size,
            f"{name} is larger than {show_size(max_size)}: see the max_upload_size setting.",
        )


def is_url(source: object) -> bool:
    return isinstance(source, str) and source.lower().startswith(("http://", "https://"))


def open_source(source: Any, name: str | None, stack: contextlib.ExitStack) -> Source:
    if is_url(source):
        return open_url(source, stack)
    if isinstance(source, str | os.PathLike):
        return open_path(Path(source).expanduser(), stack)
    if isinstance(source, bytes | bytearray | memoryview):
        return Source("", len(source), chunks_of(io.BytesIO(source)))
    if hasattr(source, "to_parquet"):
        return Source("data.parquet", None, chunks_of(frame_as_file(source, name)))
    if hasattr(source, "read"):
        own_name = getattr(source, "filename", None) or getattr(source, "name", None)
        base = os.path.basename(own_name) if isinstance(own_name, str) else ""
        return Source(base, None, chunks_of(source))
    raise InvalidInput(
        f"Cannot upload a {type(source).__name__}: give a path, URL, bytes, file or DataFrame."
    )


def open_path(path: Path, stack: contextlib.ExitStack) -> Source:
    try:
        if path.is_dir():
            raise InvalidInput(f"{path} is a folder: upload its files one by one.")
        file = stack.enter_context(path.open("rb"))
    except FileNotFoundError:
        raise NotFound(f"There is no file at {path}.") from None
    except OSError as error:
        raise UploadError(f"Cannot read {path}: {error.strerror}.") from None
    return Source(path.name, os.fstat(file.fileno()).st_size, chunks_of(file))


def open_url(url: str, stack: contextlib.ExitStack) -> Source:
    import requests  # Slow to import, and seldom needed.
    import urllib3

    try:
        reply = stack.enter_context(requests.get(url, stream=True, timeout=QUIET_SECONDS))
    except requests.RequestException as error:
        raise UploadError(f"Could not fetch {url}: {type(error).__name__}.") from None
    if not reply.ok:
        raise UploadError(f"Could not fetch {url}: {reply.status_code} {reply.reason}.")

    def chunks() -> Iterator[bytes]:
        deadline = time.monotonic() + DOWNLOAD_SECONDS
        try:
            while chunk := reply.raw.read1(CHUNK, decode_content=True):
                if time.monotonic() > deadline:
                    raise UploadError(f"Fetching {url} took more than {DOWNLOAD_SECONDS} s.")
                yield chunk
        except urllib3.exceptions.HTTPError:
            raise UploadError(f"The download of {url} broke off.") from None

    headers = Message()
    for header in ("Content-Disposition", "Content-Type"):
        headers[header] = reply.headers.get(header, "")
    name = re.split(r"[/\\]", headers.get_filename() or unquote(urlsplit(url).path))[-1]
    if "." not in name:
        name = (name or "download") + (mimetypes.guess_extension(headers.get_content_type()) or "")
    length = reply.headers.get("Content-Length", "")
    return Source(name, int(length) if length.isdigit() else None, chunks())


def frame_as_file(frame: Any, name: str | None) -> io.BytesIO:
    """Parquet keeps the types, so it is used unless the name asks for text."""
    if frame.index.name is not None or frame.index.dtype.kind not in "iu":
        frame = frame.reset_index()
    frame, file = frame.rename(columns=str), io.BytesIO()
    separator = {".csv": ",", ".tsv": "\t"}.get(Path(name or "").suffix.lower())
    try:
        if separator:
            frame.to_csv(file, sep=separator, index=False)
        else:
            frame.to_parquet(file, index=False)
    except (ImportError, ValueError, TypeError, NotImplementedError) as error:
        cause = str(error).partition("\n")[0]
        raise UploadError(
            f"The DataFrame cannot be stored as Parquet ({cause}): try name='data.csv'."
        ) from None
    file.seek(0)
    return file


def chunks_of(file: Any) -> Iterator[bytes]:
    while chunk := file.read(CHUNK):
        yield chunk.encode() if isinstance(chunk, str) else chunk


def checked_name(name: str | None) -> str:
    if name is None:
        raise InvalidInput("This upload has no name of its own: pass one, such as name='data.csv'.")
    if (
        name.strip() in ("", ".", "..")
        or name.startswith(PRIVATE_PREFIX)
        or any(char in "/\\" or unicodedata.category(char) in ("Cc", "Cs") for char in name)
        or len(name.encode()) > 255
    ):
        raise InvalidInput(
            f"{name!r} cannot name an upload: use a plain file name, with no folder."
        )
    return name
