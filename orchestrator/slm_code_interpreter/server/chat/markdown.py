"""An answer as Markdown, with its code, table, charts and links to its files."""

import base64
import mimetypes
from urllib.parse import quote

from slm_code_interpreter.errors import InterpreterError
from slm_code_interpreter.frontend.markdown import escaped, fenced, table
from slm_code_interpreter.images import IMAGE_FORMATS, checked_image
from slm_code_interpreter.results import Answer, Upload, remarks
from slm_code_interpreter.session import Session

MAX_ROWS = 50
MAX_TEXT = 10_000
MAX_CHARTS = 8
MAX_CHART_SIZE = 2_000_000


def to_markdown(
    answer: Answer, session: Session, uploads: list[Upload], warnings: list[str], host_url: str
) -> str:
    def link(name: str) -> str:
        return f"[{escaped(name)}]({host_url}api/v1/sessions/{session.id}/files/{quote(name)})"

    charts = {name: chart(session, name) for name in answer.images[:MAX_CHARTS]}
    linked = [name for name in (*answer.images, *answer.files) if not charts.get(name)]
    notes = [f"{upload.name}: {note}" for upload in uploads for note in upload.notes]
    blocks = [
        *(f"> {escaped(note)}" for note in notes),
        answer.code and fenced(answer.code, "python"),
        result(answer),
        *map(paragraphs, remarks(answer)),
        *charts.values(),
        *map(link, linked),
        *(f"> **Warning:** {escaped(warning)}" for warning in (*warnings, *answer.warnings)),
    ]
    return "\n\n".join(filter(None, blocks))


def result(answer: Answer) -> str:
    text = answer.text[:MAX_TEXT] + "…" * (len(answer.text) > MAX_TEXT)
    if not answer.success:
        return f"{escaped(text)}\n\n{fenced((answer.error or '')[-MAX_TEXT:])}"
    if answer.table and isinstance(answer.value, dict | list) and answer.table["rows"]:
        rows = answer.table["rows"]
        is_cut = answer.table["truncated"] or len(rows) > MAX_ROWS
        more = "\n\nMore rows are not shown. Ask to save them all as a file." * is_cut
        return table(answer.table, MAX_ROWS) + more
    is_output = "\n" in text and answer.text != answer.explanation
    return fenced(text) if is_output else paragraphs(text)


def paragraphs(text: str) -> str:
    return "\n\n".join(escaped(line) for line in text.splitlines() if line.strip())


def chart(session: Session, name: str) -> str:
    """Inline, since a browser would send no key for it. Empty if it cannot be shown."""
    mime = mimetypes.guess_type(name)[0] or ""
    try:
        with session.open_file(name) as file:
            content = file.read(MAX_CHART_SIZE + 1)
    except InterpreterError:
        return ""
    data = base64.b64encode(content).decode()
    is_fit = len(content) <= MAX_CHART_SIZE and checked_image(data, IMAGE_FORMATS[mime])
    return f"![{name}](data:{mime};base64,{data})" if is_fit else ""
