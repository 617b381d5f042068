"""A session as a Jupyter notebook, which runs beside its files without this package."""

import ast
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
from slm_code_interpreter.images import IMAGE_FORMATS
from slm_code_interpreter.llm.reply import parse
from slm_code_interpreter.results import (
    TABLE_MIME,
    Answer,
    Output,
    Turn,
    Upload,
    is_table,
    table_html,
)
from slm_code_interpreter.sandbox.tables import has_main_table, is_on_disk, variables_of

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
MAY_RAISE = "raises-exception"  # With this tag, Jupyter goes on past a cell's error.

INTRODUCTION = """\
# Analysis

Run this notebook in the folder that holds the session's files. It needs pandas 3, pyarrow, chardet
and Matplotlib. Queries also need duckdb and sqlglot, and workbooks need python-calamine. Any other
package that a file or a helper needs is named when it is missed."""

IMPORTS = """\
from sys import exit  # Jupyter's own would end the kernel.

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd"""

UNPACK = """\
# Defines {defined}, from a zip of the Python that the session used.
import base64, pathlib, sys, tempfile

_archive = pathlib.Path(tempfile.mkdtemp(), "{package}.zip")
_archive.write_bytes(base64.b64decode("{packed}"))
sys.path.append(str(_archive))
"""
HELPERS = (
    "sql",
    "profile",
    "compare_groups",
    "regress",
    "forecast",
    "explain_change",
    "unify_spellings",
    "save_workbook",
)

READER = '''
def read_upload(name, on_disk=False, **options):
    """A file's tables and text, with headers, numbers and dates read as in the session."""
    import pathlib, table_reader

    stored = pathlib.Path(f"{name}.table.parquet").absolute()
    store = table_reader.Store(stored, 0) if on_disk else None
    return table_reader.read_file(pathlib.Path(name), table_reader.ReadOptions(**options), store)


def read_table(name, position=0, **options):
    return read_upload(name, **options).tables[position].frame
'''

ReadFile = Callable[[str], bytes]


def to_notebook(
    uploads: list[Upload],
    earlier_readings: list[Upload],
    turns: list[Turn],
    replaced_at: datetime | None,
    read_file: ReadFile,
) -> str:
    """Cells before `replaced_at` may fail, since the files that they read are different now."""
    uploads = [upload for upload in uploads if variables_of(upload)]
    cells = [v4.new_markdown_cell(INTRODUCTION), v4.new_code_cell(IMPORTS)]
    if uploads:
        cells.append(package_cell("tables", "table_reader", "read_upload and read_table", READER))
    code = "\n".join(turn.answer.code if turn.answer else turn.input for turn in turns)
    if used := ", ".join(name for name in HELPERS if re.search(rf"\b{name}\b", code)):
        imports = f"from analysis_helpers import {used}"
        cells.append(package_cell("analysis", "analysis_helpers", used, imports))
    if replaced_at:  # Earlier cells used tables that have been loaded again since.
        cells += loading_cells(uploads, uploads)
    names = {upload.name for upload in uploads}
    readings = [r for r in earlier_readings if r.name in names and variables_of(r)]
    if replaced_at:  # An earlier reading's options may not fit the file that is there now.
        readings = [reading for reading in readings if reading.uploaded_at > replaced_at]
    runs = [turn.execution for turn in turns if turn.execution]
    undone = {run.undo.turn: run.undo for run in runs if run.undo}
    loaded: dict[str, Upload] = {}
    steps: list[Upload | Turn] = [*readings, *uploads, *turns]
    for step in sorted(steps, key=time_of):
        if isinstance(step, Upload):
            cells += naming_cells(step, list(loaded.values()), uploads)
            cells += loading_cells([step], uploads)
            loaded[step.name] = step
            continue
        result = step.answer or step.execution
        if result and result.state_lost:  # Before its code ran, or in code that is not repeated.
            cells += loading_cells(list(loaded.values()), uploads)
        may_raise = bool(replaced_at and time_of(step) < replaced_at)
        if undo := undone.get(step.id):
            copies = ", ".join(f"{n!r}: {n}.copy()" for n in dict.fromkeys(undo.tables.values()))
            cells.append(code_cell(f"_before_{step.id} = {{{copies}}}", [], may_raise))
        if step.execution and (undo := step.execution.undo):
            lines = [f"{new} = _before_{undo.turn}[{old!r}]" for new, old in undo.tables.items()]
            step = step.model_copy(update={"input": "\n".join([step.input, *lines])})
        cells += turn_cells(step, may_raise, read_file)
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    return str(nbformat.writes(v4.new_notebook(cells=cells, metadata=metadata)))


def time_of(step: Upload | Turn) -> datetime:
    """When it had the kernel. A question may have waited while later code ran."""
    return step.uploaded_at if isinstance(step, Upload) else step.finished_at or step.started_at


def package_cell(folder: str, package: str, defined: str, definitions: str) -> NotebookNode:
    """A collapsed cell that carries one of the sandbox's packages."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for module in sorted((paths.SANDBOX_SOURCES / "slm_sandbox" / folder).glob("*.py")):
            zipped.writestr(f"{package}/{module.name}", module.read_bytes())
    packed = base64.b64encode(archive.getvalue()).decode()
    source = UNPACK.format(defined=defined, package=package, packed=packed) + definitions.rstrip()
    cell: NotebookNode = v4.new_code_cell(source, metadata={"jupyter": {"source_hidden": True}})
    return cell


def naming_cells(new: Upload, loaded: list[Upload], uploads: list[Upload]) -> list[NotebookNode]:
    """When a second file with tables comes, `df` gets its file's name, as it is by then."""
    only, *others = [upload for upload in loaded if upload.tables] or [new]
    if others or only.name == new.name or not new.tables or only.tables[0].sheet:
        return []
    name = next(upload for upload in uploads if upload.name == only.name).tables[0].variable
    return [v4.new_code_cell(f"{name} = df")] if name.isidentifier() else []


def loading_cells(wanted: list[Upload], uploads: list[Upload]) -> Iterator[NotebookNode]:
    first = next((upload for upload in uploads if upload.tables), None)
    for upload in wanted:
        options = [f"{name}={value!r}" for name, value in upload.read if value is not None]
        lines = [f"# {' '.join(note.split())}" for note in upload.notes]
        arguments = ", ".join([repr(upload.name), *["on_disk=True"] * is_on_disk(upload), *options])
        names = [name if name.isidentifier() else "_" for name in variables_of(upload)]
        if len(names) == 1:
            source = "read_table({})" if upload.tables else "read_upload({}).text"
            lines.append(f"{names[0]} = {source.format(arguments)}")
        else:  # The file is read once for all of them.
            parts = [f"tables[{at}].frame" for at in range(len(upload.tables))] + ["text"]
            lines.append(f"_read = read_upload({arguments})")
            lines += [f"{name} = _read.{part}" for name, part in zip(names, parts, strict=False)]
        if first and upload.name == first.name and has_main_table(upload) and names[0] != "df":
            lines.append(f"df = {names[0]}")
        yield v4.new_code_cell("\n".join(lines))


def turn_cells(turn: Turn, may_raise: bool, read_file: ReadFile) -> Iterator[NotebookNode]:
    answer, run = turn.answer, turn.execution
    if turn.kind == "ask":
        yield v4.new_markdown_cell(f"### {literal(turn.input)}")
    if answer and answer.success:
        outputs = [as_output(output) for output in answer_outputs(answer, read_file)]
        if answer.code:
            yield code_cell(keeping_result(answer), outputs, may_raise)
        if answer.explanation:
            yield v4.new_markdown_cell(literal(answer.explanation))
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


def keeping_result(answer: Answer) -> str:
    """The session keeps each result as `answer`, where a later turn may look for it."""
    code, tree = answer.code.rstrip(), parse(answer.code)
    last = tree.body[-1] if tree and tree.body else None
    if answer.value is None or not isinstance(last, ast.Expr) or last.col_offset:
        return code + "\nanswer" * bool(re.search(r"(?m)^answer\s*=", code))
    if isinstance(last.value, ast.Call) and ast.unparse(last.value.func) == "print":
        data = [
            item for item in last.value.args if not isinstance(item, ast.Constant | ast.JoinedStr)
        ]
        if not data or isinstance(data[-1], ast.Starred):
            return code
        name = ast.Name("answer", ast.Store())
        last.value.args[last.value.args.index(data[-1])] = ast.NamedExpr(name, data[-1])
        ending = ast.unparse(last)
    else:
        ending = f"answer = {ast.get_source_segment(code, last)}\nanswer"
    return "\n".join([*code.split("\n")[: last.lineno - 1], ending])


def code_cell(code: str, outputs: list[NotebookNode], may_raise: bool) -> NotebookNode:
    exits = re.search(r"\b(exit|quit|SystemExit|parse_args)\b", code)  # No error in a session.
    metadata = {"tags": [MAY_RAISE]} if may_raise or exits else {}
    cell: NotebookNode = v4.new_code_cell(code, outputs=outputs, metadata=metadata)
    return cell


def answer_outputs(answer: Answer, read_file: ReadFile) -> Iterator[Output]:
    if answer.stdout:
        yield Output(type="stdout", text=answer.stdout)
    if answer.value is not None and answer.text != answer.stdout.strip():
        yield Output(
            type="display_data", text=answer.text, data={TABLE_MIME: answer.table or answer.value}
        )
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
