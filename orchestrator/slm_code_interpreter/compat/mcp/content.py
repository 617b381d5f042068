"""Results as MCP content, sized for the context of the model that reads them."""

import base64
import codecs
import mimetypes
import os

from mcp.types import (
    BlobResourceContents,
    CallToolResult,
    ContentBlock,
    EmbeddedResource,
    ImageContent,
    TextContent,
)

from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.frontend.markdown import fenced
from slm_code_interpreter.frontend.scripts import told, whole_lines
from slm_code_interpreter.images import IMAGE_FORMATS, checked_image, shrunk
from slm_code_interpreter.results import Answer, Execution, Upload
from slm_code_interpreter.session import Session
from slm_code_interpreter.settings import show_size

MAX_TEXT = 30_000
MAX_IMAGES = 8
# Claude Desktop refuses a result over 1 MB. This leaves room for base64, and for the text.
MAX_BINARY = 450_000
MAX_IMAGE_FILE = 30_000_000


def of_execution(run: Execution, session: Session) -> CallToolResult:
    output = "".join(
        piece.text if piece.type in ("stdout", "stderr") else whole_lines(piece.text)
        for piece in run.outputs
    )
    return outcome(output, run, session, failed=run.status != "ok")


def of_answer(answer: Answer, session: Session) -> CallToolResult:
    code = f"\nThe code:\n{fenced(answer.code, 'python')}" if answer.code else ""
    return outcome(whole_lines(told(answer)) + code, answer, session, failed=not answer.success)


def outcome(
    text: str, result: Answer | Execution, session: Session, failed: bool
) -> CallToolResult:
    notes = [
        *(f"Warning: {warning}" for warning in result.warnings),
        *(f"Saved {session.work_dir / name}" for name in (*result.images, *result.files)),
    ]
    parts = [abridged(part) for part in (text, "\n".join(notes)) if part.strip()]
    names = result.images[:MAX_IMAGES]
    charts = [of_image(session, name, MAX_BINARY // len(names)) for name in names]
    content = [*map(of_text, parts or ["The code ran, with no output."]), *filter(None, charts)]
    return CallToolResult(content=content, is_error=failed)


def of_upload(upload: Upload) -> ContentBlock:
    lines = [f"{upload.name} is in the sandbox's current folder."]
    if upload.text_variable:
        lines.append(f"`{upload.text_variable}` is a str with its text ({upload.preview}).")
    elif not upload.tables:
        lines.append(f"{upload.preview}.")
    for table in upload.tables:
        lines.append(f"`{table.variable}` has {table.rows} rows and the columns {table.columns}.")
        lines += [f"Note: {note}" for note in table.notes]
    return of_text(abridged("\n".join(lines)))


def of_file(session: Session, name: str, offset: int) -> list[ContentBlock]:
    if image := of_image(session, name):
        return [image]
    with session.open_file(name) as file:
        size = os.fstat(file.fileno()).st_size
        file.seek(min(offset, size))
        page = file.read(MAX_TEXT)
    text = as_text(page, is_last=offset + len(page) >= size)
    if text is None:
        return [of_binary(session, name)]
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


def of_image(session: Session, name: str, max_size: int = MAX_BINARY) -> ContentBlock | None:
    mime = mimetypes.guess_type(name)[0] or ""
    data = encoded(session, name, MAX_IMAGE_FILE) if mime in IMAGE_FORMATS else None
    if not (data and (image := checked_image(data, IMAGE_FORMATS[mime]))):
        return None
    if len(image) > max_size:
        if not (image := shrunk(image, IMAGE_FORMATS[mime], max_size)):
            return None
        mime = "image/jpeg"
    return ImageContent(data=base64.b64encode(image).decode(), mime_type=mime)


def of_binary(session: Session, name: str) -> ContentBlock:
    data = encoded(session, name, MAX_BINARY)
    if data is None:
        raise InvalidInput(
            f"{name} is not UTF-8 text and is larger than {show_size(MAX_BINARY)}: "
            f"read it with run_code, or point the user to {session.work_dir / name}."
        )
    mime = mimetypes.guess_type(name)[0] or "application/octet-stream"
    uri = (session.work_dir / name).as_uri()
    return EmbeddedResource(resource=BlobResourceContents(uri=uri, mime_type=mime, blob=data))


def encoded(session: Session, name: str, max_size: int) -> str | None:
    with session.open_file(name) as file:
        content = file.read(max_size + 1)
    return base64.b64encode(content).decode() if len(content) <= max_size else None


def of_text(text: str) -> ContentBlock:
    return TextContent(text=text)


def abridged(text: str) -> str:
    if len(text) <= MAX_TEXT:
        return text
    half = MAX_TEXT // 2
    return f"{text[:half]}\n[{len(text) - MAX_TEXT} characters are left out]\n{text[-half:]}"
