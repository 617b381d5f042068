"""Shows turns in a terminal. Results go to stdout, and all that leads up to them to stderr."""

import contextlib
import enum
import logging
import re
import sys
from collections.abc import Iterable
from typing import Any

from rich import box
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.syntax import Syntax
from rich.table import Table
from rich.text import Text

from slm_code_interpreter import events
from slm_code_interpreter.results import Answer, Execution, Upload, cause, is_table, remarks
from slm_code_interpreter.results import Table as UploadedTable
from slm_code_interpreter.session import Session

# Data and sandbox output could otherwise retitle the window, or fill the clipboard.
CONTROL_CODES = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f]")
MAX_LIVE_TEXT = 2000

results = Console(soft_wrap=True, highlight=False, markup=False, emoji=False)
notices = Console(stderr=True, soft_wrap=True, highlight=False, markup=False, emoji=False)


class Exit(enum.IntEnum):
    OK = 0
    NO_RESULT = 1
    BAD_INPUT = 2
    PLATFORM_FAULT = 3
    MISSING_EXTRA = 4
    CANCELLED = 130


class NoticeHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage(), "yellow" if record.levelno >= logging.WARNING else "dim")


def printable(text: str) -> str:
    return CONTROL_CODES.sub("", text)


def say(text: str, style: str = "dim") -> None:
    notices.print(Text(printable(text), style=style))


def follow_question(stream: Iterable[events.Event], quiet: bool = False) -> Answer:
    """What a step gave stays in view while the model goes on."""
    reply = output = ""
    waiting = Spinner("dots", Text("Reading", style="dim"))
    live = Live(waiting, console=notices, transient=True, redirect_stdout=False)
    with live if notices.is_terminal else contextlib.nullcontext():
        for event in stream:
            if isinstance(event, events.AnswerEvent):
                return event.answer
            if isinstance(event, events.TokenEvent):
                reply += event.text
            elif isinstance(event, events.CodeEvent):
                reply = output = ""
            elif isinstance(event, events.OutputEvent):
                output = (output + event.output.text)[-MAX_LIVE_TEXT:]
            elif isinstance(event, events.RetryEvent):
                reply = output = ""
                if not quiet:
                    say(f"Attempt {event.attempt}, because: {cause(event.reason)}", "yellow")
            code = re.sub(r"^`+\w*\n?|\n`+$", "", reply)
            written = highlighted(code) if reply.startswith("`") else Text(printable(reply))
            live.update(Group(Text(printable(output)), written) if reply or output else waiting)
    raise AssertionError("a turn ends with its answer")


def follow_run(stream: Iterable[events.Event], quiet: bool = False) -> Execution:
    for event in stream:
        if isinstance(event, events.ExecutionEvent):
            return event.execution
        if isinstance(event, events.OutputEvent) and not quiet and not event.output.image:
            output = event.output
            target = sys.stderr if output.type in ("stderr", "error") else sys.stdout
            text = output.text + "\n" * bool(output.data)
            print(printable(text) if target.isatty() else text, end="", file=target, flush=True)
    raise AssertionError("a run ends with its result")


def show_answer(answer: Answer, session: Session) -> None:
    if answer.code:
        notices.print(highlighted(answer.code), soft_wrap=not notices.is_terminal)
        notices.print()
    made_files = answer.images or answer.files
    if not answer.success:
        say(f"{answer.error}\n{answer.text}" if answer.error != answer.text else answer.text, "red")
    elif answer.value is not None or answer.stdout or answer.changes or not made_files:
        printed = answer.stdout.strip()
        if printed and printed != answer.text:
            say(printed)
        show_value(answer.value, answer.text)
    for remark in remarks(answer):
        results.print(Text(printable(remark)))
    show_extras(answer, session, results)


def show_value(value: Any, text: str) -> None:
    if is_table(value) and results.is_terminal:
        show_table(value["columns"], value["rows"])
        if value["truncated"]:
            say("More rows are not shown: ask to save the table to a file.")
    else:
        results.print(Text(printable(text), style="bold"))


def show_extras(result: Answer | Execution, session: Session, console: Console) -> None:
    for label, names in (("Chart", result.images), ("File", result.files)):
        for name in names:
            console.print(printable(f"{label}: {session.work_dir / name}"))
    for warning in result.warnings:
        say(f"Warning: {warning}", "yellow")


def show_upload(upload: Upload, console: Console) -> None:
    show_file(upload, console)
    for table in upload.tables:
        show_reading(upload.name, table, console)


def show_file(upload: Upload, console: Console) -> None:
    """A file that is just one table needs no line of its own."""
    if upload.text_variable:
        console.print(printable(f"{upload.name}: {upload.preview}; text as {upload.text_variable}"))
    elif not upload.tables:
        console.print(printable(f"{upload.name}: {upload.preview}; stored, but not a table"))
    elif len(upload.tables) > 1:
        console.print(printable(f"{upload.name}: {upload.preview}"))


def show_reading(file: str, table: UploadedTable, console: Console) -> None:
    source = file + (f", sheet {table.sheet}" if table.sheet else "")
    shape = f"{table.rows:,} rows x {len(table.columns):,} columns"
    console.print(printable(f"{source}: {shape}, as {table.variable}"))
    for note in table.notes:
        console.print(Text(printable(f"  Note: {note}"), style="yellow"))


def show_table(columns: list[str], rows: list[list[Any]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for at, column in enumerate(columns):
        numeric = any(type(cell) in (int, float) for row in rows[:20] for cell in row[at : at + 1])
        table.add_column(cell_text(column), justify="right" if numeric else "left")
    for row in rows:
        table.add_row(*map(cell_text, row))
    # A squeezed table would hide digits, so a wide one runs past the edge instead.
    Console(width=100_000).print(table)


def cell_text(cell: Any) -> Text:
    text = "" if cell is None else f"{cell:.12g}" if isinstance(cell, float) else str(cell)
    return Text(printable(text))


def highlighted(code: str) -> RenderableType:
    if not notices.is_terminal:
        return Text(printable(code))
    return Syntax(printable(code), "python", theme="ansi_dark", word_wrap=True)
