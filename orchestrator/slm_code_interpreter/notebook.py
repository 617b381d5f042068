"""A session as a Jupyter notebook, which runs beside its files without this package."""

import base64
import contextlib
import io
import re
import string
import zipfile
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

import nbformat
from nbformat import NotebookNode, v4

from slm_code_interpreter import paths
from slm_code_interpreter.errors import InterpreterError
from slm_code_interpreter.results import (
    TABLE_MIME,
    Answer,
    Output,
    Turn,
    Upload,
    is_table,
    table_html,
)
from slm_code_interpreter.sandbox.outputs import IMAGE_FORMATS
from slm_code_interpreter.sandbox.workspace import VARIABLES_LOST

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
MAY_RAISE = "raises-exception"  # With this tag, Jupyter goes on past a cell's error.

INTRODUCTION = """\
# Analysis

Run this notebook in the folder that holds the session's files. It needs pandas 3 and Matplotlib.
Workbooks also need python-calamine, Parquet needs pyarrow, and old text encodings need chardet."""

IMPORTS = """\
from sys import exit  # Jupyter's own would end the kernel.

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd"""

READER = '''\
# Defines read_table, from a zip of the plain Python that read the files in the session.
def unpack_reader(packed):
    import base64, pathlib, sys, tempfile

    archive = pathlib.Path(tempfile.mkdtemp(), "table_reader.zip")
    archive.write_bytes(base64.b64decode(packed))
    sys.path.append(str(archive))


def read_table(name, position=0, **options):
    """One table of a file, with its header, numbers and dates read as they were in the session."""
    import pathlib, table_reader

    options = table_reader.ReadOptions(**options)
    return table_reader.read_tables(pathlib.Path(name), options)[position].frame


unpack_reader("{packed}")'''

ReadFile = Callable[[str], bytes]


def to_notebook(
    uploads: list[Upload], turns: list[Turn], replaced_at: datetime | None, read_file: ReadFile
) -> str:
    """Cells before `replaced_at` may fail, since the files that they read are different now."""
    uploads = [upload for upload in uploads if upload.tables]
    cells = [v4.new_markdown_cell(INTRODUCTION), v4.new_code_cell(IMPORTS)]
    if uploads:
        source = READER.replace("{packed}", packed_reader())
        cells.append(v4.new_code_cell(source, metadata={"jupyter": {"source_hidden": True}}))
    if replaced_at:  # Earlier cells used tables that have been loaded again since.
        cells += loading_cells(uploads, uploads)
    steps: list[Upload | Turn] = [*uploads, *turns]
    for step in sorted(steps, key=time_of):
        if isinstance(step, Upload):
            cells += loading_cells([step], uploads)
            continue
        loaded = [upload for upload in uploads if upload.uploaded_at < time_of(step)]
        result = step.answer or step.execution
        if result and any(VARIABLES_LOST in warning for warning in result.warnings):
            cells += loading_cells(loaded, uploads)
        cells += turn_cells(step, bool(replaced_at and time_of(step) < replaced_at), read_file)
        if step.execution and VARIABLES_LOST in (step.execution.error or ""):
            cells += loading_cells(loaded, uploads)
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    return str(nbformat.writes(v4.new_notebook(cells=cells, metadata=metadata)))


def time_of(step: Upload | Turn) -> datetime:
    """When it had the kernel. A question may have waited while later code ran."""
    return step.uploaded_at if isinstance(step, Upload) else step.finished_at or step.started_at


def packed_reader() -> str:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
        for module in sorted((paths.SANDBOX_SOURCES / "slm_sandbox" / "tables").glob("*.py")):
            packed.writestr(f"table_reader/{module.name}", module.read_bytes())
    return base64.b64encode(archive.getvalue()).decode()


def loading_cells(wanted: list[Upload], uploads: list[Upload]) -> Iterator[NotebookNode]:
    for upload in wanted:
        options = [f"{name}={value!r}" for name, value in upload.read if value is not None]
        lines = [f"# {' '.join(note.split())}" for note in upload.notes]
        for at, table in enumerate(upload.tables):
            arguments = [repr(upload.name), *[str(at)] * bool(at), *options]
            name = table.variable if table.variable.isidentifier() else "_"
            lines.append(f"{name} = read_table({', '.join(arguments)})")
            if upload is uploads[0] and len(upload.tables) == 1 and name != "df":
                lines.append(f"df = {name}")
        yield v4.new_code_cell("\n".join(lines))


def turn_cells(turn: Turn, may_raise: bool, read_file: ReadFile) -> Iterator[NotebookNode]:
    answer, run = turn.answer, turn.execution
    if turn.kind == "ask":
        yield v4.new_markdown_cell(f"### {literal(turn.input)}")
    if answer and answer.success:
        shown = "\nanswer" if re.search(r"^answer\s*=", answer.code, re.MULTILINE) else ""
        outputs = [as_output(output) for output in answer_outputs(answer, read_file)]
        yield code_cell(answer.code.rstrip() + shown, outputs, may_raise)
    elif run and turn.language == "python" and run.status in ("ok", "error"):
        # What a failed cell did before its error stays done, and later cells may need it.
        outputs = [as_output(output) for output in run.outputs]
        yield code_cell(turn.input, outputs, may_raise or run.status == "error")
    elif turn.kind == "ask":
        why = answer.error if answer else turn.error
        yield v4.new_markdown_cell(f"No answer. {literal(why or 'It was still running.')}")
    else:
        why = (run.error or "It is JavaScript.") if run else turn.error or "It was still running."
        yield v4.new_markdown_cell(f"Not run here. {literal(why)}\n\n{indented(turn.input)}")
    for warning in answer.warnings if answer else []:
        yield v4.new_markdown_cell(f"> **Warning:** {literal(warning)}")


def code_cell(code: str, outputs: list[NotebookNode], may_raise: bool) -> NotebookNode:
    exits = re.search(r"\b(exit|quit|SystemExit|parse_args)\b", code)  # No error in a session.
    metadata = {"tags": [MAY_RAISE]} if may_raise or exits else {}
    cell: NotebookNode = v4.new_code_cell(code, outputs=outputs, metadata=metadata)
    return cell


def answer_outputs(answer: Answer, read_file: ReadFile) -> Iterator[Output]:
    if answer.stdout:
        yield Output(type="stdout", text=answer.stdout)
    if answer.value is not None and answer.text != answer.stdout.strip():
        yield Output(type="display_data", text=answer.text, data={TABLE_MIME: answer.value})
    for name in answer.images:
        with contextlib.suppress(InterpreterError):  # It has been deleted.
            image = base64.b64encode(read_file(name)).decode()
            yield Output(type="display_data", data={f"image/{name.rpartition('.')[2]}": image})


def as_output(output: Output) -> NotebookNode:
    """The sandbox's own HTML and SVG are left out, since a notebook could run their scripts."""
    node: NotebookNode
    if output.type in ("stdout", "stderr", "error"):
        name = "stdout" if output.type == "stdout" else "stderr"
        node = v4.new_output("stream", name=name, text=output.text)
        return node
    data: dict[str, Any] = {m: output.data[m] for m in IMAGE_FORMATS if m in output.data}
    if is_table(table := output.data.get(TABLE_MIME)):
        data["text/html"] = table_html(table)  # type: ignore[arg-type]
    node = v4.new_output("display_data", {"text/plain": output.text, **data})
    return node


def literal(text: str) -> str:
    """On one line, with nothing that Markdown, HTML or MathJax would act on."""
    plain = " ,.?'\"%/;-"
    special = str.maketrans({c: f"\\{c}" for c in string.punctuation if c not in plain})
    entities = str.maketrans({"<": "&lt;", ">": "&gt;", "&": "&amp;", "$": "\\\\$"})
    return " ".join(text.split()).translate(special | entities)


def indented(code: str) -> str:
    """A code block that no fence in the code can end."""
    return "\n".join(f"    {line}" for line in code.splitlines())
