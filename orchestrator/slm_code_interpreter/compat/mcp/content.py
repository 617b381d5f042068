"""Results as MCP content, sized for the context of the model that reads them."""

import base64
import codecs
import mimetypes
import os
from pathlib import Path

from mcp.types import (
    BlobResourceContents,
    CallToolResult,
    ContentBlock,
    EmbeddedResource,
    ImageContent,
    TextContent,
)

from slm_code_interpreter.compat.markdown import fenced
from slm_code_interpreter.compat.scripts import printed, whole_lines
from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.results import Answer, Execution, Upload
from slm_code_interpreter.sandbox.outputs import IMAGE_FORMATS, checked_image
from slm_code_interpreter.settings import show_size
from slm_code_interpreter.storage.workdir import WorkDir

MAX_TEXT = 30_000
MAX_IMAGES = 8
MAX_BINARY = 3_000_000


def of_execution(run: Execution, work_dir: Path) -> CallToolResult:
    output = "".join(
        piece.text if piece.type in ("stdout", "stderr") else whole_lines(piece.text)
        for piece in run.outputs
    )
    return outcome(output, run, work_dir, failed=run.status != "ok")


def of_answer(answer: Answer, work_dir: Path) -> CallToolResult:
    result = printed(answer) or answer.text if answer.success else f"{answer.text}\n{answer.error}"
    code = f"\nThe code:\n{fenced(answer.code, 'python')}" if answer.code else ""
    return outcome(whole_lines(result) + code, answer, work_dir, failed=not answer.success)


def outcome(text: str, result: Answer | Execution, work_dir: Path, failed: bool) -> CallToolResult:
    notes = [
        *(f"Warning: {warning}" for warning in result.warnings),
        *(f"Saved {work_dir / name}" for name in (*result.images, *result.files)),
    ]
    parts = [abridged(part) for part in (text, "\n".join(notes)) if part.strip()]
    charts = [of_image(work_dir, name) for name in result.images[:MAX_IMAGES]]
    content = [*map(of_text, parts or ["The code ran, with no output."]), *filter(None, charts)]
    return CallToolResult(content=content, is_error=failed)


def of_upload(upload: Upload) -> ContentBlock:
    lines = [f"{upload.name} is in the sandbox's current folder."]
    for table in upload.tables:
        lines.append(f"`{table.variable}` has {table.rows} rows and the columns {table.columns}.")
        lines += [f"Note: {note}" for note in table.notes]
    return of_text(abridged("\n".join(lines)))


def of_file(work_dir: Path, name: str, offset: int) -> list[ContentBlock]:
    if image := of_image(work_dir, name):
        return [image]
    with WorkDir(work_dir).open(name) as file:
        size = os.fstat(file.fileno()).st_size
        file.seek(min(offset, size))
        page = file.read(MAX_TEXT)
    text = as_text(page, is_last=offset + len(page) >= size)
    if text is None:
        return [of_binary(work_dir, name)]
    end = offset + len(text.encode())
    more = [of_text(f"{size - end} more bytes follow: read on with offset={end}.")] * (end < size)
    return [of_text(text), *more]


def as_text(page: bytes, is_last: bool) -> str | None:
    """A character that the page cuts in two is left for the next one."""
    try:
        return (
            None if b"\0" in page else codecs.getincrementaldecoder("utf-8")().decode(page, is_last)
        )
    except UnicodeDecodeError:
        return None


def of_image(work_dir: Path, name: str) -> ContentBlock | None:
    mime = mimetypes.guess_type(name)[0] or ""
    data = encoded(work_dir, name) if mime in IMAGE_FORMATS else None
    if data and checked_image(data, IMAGE_FORMATS[mime]):
        return ImageContent(data=data, mime_type=mime)
    return None


def of_binary(work_dir: Path, name: str) -> ContentBlock:
    data = encoded(work_dir, name)
    if data is None:
        raise InvalidInput(
            f"{name} is not UTF-8 text and is larger than {show_size(MAX_BINARY)}: "
            f"read it with run_code, or point the user to {work_dir / name}."
        )
    mime = mimetypes.guess_type(name)[0] or "application/octet-stream"
    uri = (work_dir / name).as_uri()
    return EmbeddedResource(resource=BlobResourceContents(uri=uri, mime_type=mime, blob=data))


def encoded(work_dir: Path, name: str) -> str | None:
    with WorkDir(work_dir).open(name) as file:
        content = file.read(MAX_BINARY + 1)
    return base64.b64encode(content).decode() if len(content) <= MAX_BINARY else None


def of_text(text: str) -> ContentBlock:
    return TextContent(text=text)


def abridged(text: str) -> str:
    if len(text) <= MAX_TEXT:
        return text
    half = MAX_TEXT // 2
    return f"{text[:half]}\n[{len(text) - MAX_TEXT} characters are left out]\n{text[-half:]}"
