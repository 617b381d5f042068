"""A session as one HTML file that needs no other, for a reader who does not read code."""

import base64
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import jinja2

from slm_code_interpreter.errors import InterpreterError
from slm_code_interpreter.formats import format_table, numeric_columns, result_table
from slm_code_interpreter.images import IMAGE_FORMATS, checked_image, shrunk
from slm_code_interpreter.results import (
    CANCELLED,
    FULL_TABLE_MIME,
    TABLE_MIME,
    Answer,
    CellResult,
    Execution,
    Output,
    SessionSummary,
    Turn,
    Upload,
    is_table,
)

MAX_ROWS = 50
MAX_LINES = 100
MAX_TEXT = 10_000
MAX_FIGURE = 60  # Characters of a value that is set large.
MAX_CHART_SIZE = 2_000_000

ESCAPE_CODES = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)")
UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")

ReadFile = Callable[[str], bytes]


@dataclass
class Block:
    """The template draws it with the macro that `kind` names."""

    kind: str
    content: Any
    cut: str = ""  # Says what was left out of it.


@dataclass
class Section:
    id: int
    question: str  # Empty for the user's own code.
    code: str = ""
    blocks: list[Block] = field(default_factory=list)
    words: str = ""
    assumptions: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    failed: bool = False


def to_report(
    summary: SessionSummary, uploads: list[Upload], turns: list[Turn], read_file: ReadFile
) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=plain,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    runs = [turn.execution for turn in turns if turn.execution]
    return environment.get_template("report.html").render(
        title=summary.title or "Analysis",
        date=(turns[-1].started_at if turns else summary.created_at).astimezone(),
        uploads=uploads,
        sections=list(sections(turns, uploads, read_file)),
        undone={run.undo.turn for run in runs if run.undo},
    )


def sections(turns: list[Turn], uploads: list[Upload], read_file: ReadFile) -> Iterator[Section]:
    """A question that failed gets a line, unless it was cancelled or asked again."""
    last_asked = {turn.input: turn for turn in turns if turn.kind == "ask"}
    answered = {turn.input for turn in turns if turn.answer and turn.answer.success}
    for turn in turns:
        answer, run = turn.answer, turn.execution
        if answer and answer.success:
            yield answer_section(turn, answer, uploads, read_file)
        # What failed code did before its error stays done, and later answers may rest on it.
        elif run and run.status in ("ok", "error") and not run.undo:
            yield run_section(turn, run)
        elif last_asked.get(turn.input) is turn and turn.input not in answered:
            error = answer.error if answer else turn.error
            if turn.status != "running" and error != CANCELLED:
                yield Section(turn.id, turn.input, failed=True)


def answer_section(
    turn: Turn, answer: Answer, uploads: list[Upload], read_file: ReadFile
) -> Section:
    """With no value, an answer's text only repeats its other parts. What it printed is working."""
    others = answer.images or answer.files or answer.changes or answer.explanation
    blocks = [result_block(answer)] if answer.value is not None or not others else []
    blocks += [stored_chart(name, read_file) for name in answer.images]
    return Section(
        turn.id,
        turn.input,
        code=answer.code,
        blocks=blocks,
        words=answer.explanation.removeprefix(answer.assumptions).strip(),
        assumptions=[answer.assumptions] * bool(answer.assumptions),
        changes=[with_file_name(change, uploads) for change in answer.changes],
        files=answer.files,
        warnings=answer.warnings,
    )


def run_section(turn: Turn, run: Execution) -> Section:
    outputs = [output for output in run.outputs if output.type not in ("stderr", "error")]
    if run.result:  # It stands in for the last line's value.
        outputs = [output for output in outputs if output.type != "execute_result" or output.image]
    blocks = [output_block(output) for output in outputs if output.data or output.text.strip()]
    return Section(
        turn.id,
        "",
        code=turn.input,
        blocks=[*blocks, result_block(run.result)] if run.result else blocks,
        files=run.files,
        warnings=run.warnings,
        failed=run.status != "ok",
    )


def with_file_name(change: str, uploads: list[Upload]) -> str:
    """A change begins with its table's variable, which means nothing to the reader."""
    names = {"df": "The table"} | {
        table.variable: upload.name + (f", {table.sheet}" if table.sheet else "")
        for upload in uploads
        for table in upload.tables
    }
    variable, colon, rest = change.partition(":")
    return names.get(variable, variable) + colon + rest


def result_block(result: Answer | CellResult) -> Block:
    text = result.text
    if table := result_table(result.value, result.table):
        if len(table["columns"]) > 1 or len(table["rows"]) != 1:
            kind = "items" if len(table["columns"]) == 1 and table["rows"] else "table"
            return table_block(kind, table, result.full_table.rows if result.full_table else None)
        [[text]] = format_table(table)
    if "\n" in text:
        return text_block("printed", text)
    is_figure = len(text) <= MAX_FIGURE and result.value is not None
    return text_block("figure" if is_figure else "prose", text)


def output_block(output: Output) -> Block:
    """The sandbox's own HTML and SVG are left out, since they could hold anything."""
    for mime in IMAGE_FORMATS:
        if mime in output.data:
            return chart_block(output.data[mime])
    if is_table(output.data.get(TABLE_MIME)):
        total = output.data.get(FULL_TABLE_MIME, {}).get("rows")
        return table_block("table", output.data[TABLE_MIME], total)
    if text := output.text or output.data.get("text/markdown"):
        return text_block("printed", text)
    return Block("remark", "An output of a kind that a report cannot hold is left out.")


def table_block(kind: str, table: dict[str, Any], total: int | None) -> Block:
    rows = format_table(table)[:MAX_ROWS]
    content = {"columns": table["columns"], "numeric": numeric_columns(table), "rows": rows}
    count = len(table["rows"])
    if len(rows) == count and not table["truncated"]:
        return Block(kind, content, "" if rows else "No rows.")
    of = f"more than {count:,}" if table["truncated"] and not total else f"{total or count:,}"
    return Block(kind, content, f"The first {len(rows)} of {of} rows.")


def text_block(kind: str, text: str) -> Block:
    # A progress bar writes over its line, and only the last state was left to be seen.
    lines = [line.rstrip("\r").rpartition("\r")[2] for line in text.strip("\n").split("\n")]
    shown = "\n".join(lines[:MAX_LINES])[:MAX_TEXT]
    return Block(kind, shown, "The rest of this text is left out." * (shown != "\n".join(lines)))


def stored_chart(name: str, read_file: ReadFile) -> Block:
    """Later code may have deleted the file, or put anything in its place."""
    try:
        return chart_block(base64.b64encode(read_file(name)).decode())
    except InterpreterError:
        return chart_block("")


def chart_block(encoded: str) -> Block:
    for mime, image_format in IMAGE_FORMATS.items():
        image = checked_image(encoded, image_format)
        if image and len(image) > MAX_CHART_SIZE:
            mime, image = "image/jpeg", shrunk(image, image_format, MAX_CHART_SIZE)
        if image:
            return Block("chart", f"data:{mime};base64,{base64.b64encode(image).decode()}")
    return Block("remark", "The chart that was drawn here is no longer available.")


def plain(value: object) -> object:
    """Takes terminal codes out of all that the template writes. Its own markup is left alone."""
    if isinstance(value, str) and not hasattr(value, "__html__"):
        return UNPRINTABLE.sub("", ESCAPE_CODES.sub("", value))
    return value
