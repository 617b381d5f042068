"""Shows turns and uploads in a terminal."""

import contextlib
import enum
import re
import sys
from collections.abc import Iterable

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.syntax import Syntax
from rich.text import Text

from slm_code_interpreter import events
from slm_code_interpreter.cli.console import is_piped, notices, printable, results, say, show
from slm_code_interpreter.cli.tables import show_result, show_table
from slm_code_interpreter.results import (
    TABLE_MIME,
    Answer,
    Execution,
    Output,
    Table,
    Upload,
    cause,
    remarks,
)
from slm_code_interpreter.session import Session

MAX_LIVE_TEXT = 2000
CHECKING = "Checking it in a second way..."


class Exit(enum.IntEnum):
    OK = 0
    NO_RESULT = 1
    BAD_INPUT = 2
    PLATFORM_FAULT = 3
    MISSING_EXTRA = 4
    CANCELLED = 130


def follow_question(stream: Iterable[events.Event], quiet: bool = False) -> Answer:
    """What a step gave stays in view while the model goes on."""
    reply = output = ""
    waiting = Spinner("dots", Text("Reading", style="dim"))
    live = Live(waiting, console=notices, transient=True, redirect_stdout=False)
    with live if notices.is_terminal else contextlib.nullcontext():
        for event in stream:
            if isinstance(event, events.AnswerEvent):
                return event.answer
            if isinstance(event, events.ResultEvent):
                reply, output = "", f"{event.result.text[:MAX_LIVE_TEXT]}\n{CHECKING}"
            elif isinstance(event, events.TokenEvent):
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
    """On a screen, the last line's value waits for the run's result, which may say it better."""
    last_value = None
    for event in stream:
        if isinstance(event, events.ExecutionEvent):
            if event.execution.result and not (quiet or is_piped()):
                show_result(event.execution.result)
            elif last_value:
                show_output(last_value)
            return event.execution
        if isinstance(event, events.OutputEvent) and not quiet and not event.output.image:
            if event.output.type == "execute_result" and not is_piped():
                last_value = event.output
            else:
                show_output(event.output)
    raise AssertionError("a run ends with its result")


def show_output(output: Output) -> None:
    if TABLE_MIME in output.data and not is_piped():
        show_table(output.data[TABLE_MIME])
        return
    target = sys.stderr if output.type in ("stderr", "error") else sys.stdout
    text = output.text + "\n" * bool(output.data)
    print(printable(text) if target.isatty() else text, end="", file=target, flush=True)


def show_answer(answer: Answer, session: Session) -> None:
    if answer.code:
        notices.print(highlighted(answer.code), soft_wrap=not notices.is_terminal)
        notices.print()
    if not answer.success:
        say(f"{answer.error}\n{answer.text}" if answer.error != answer.text else answer.text, "red")
    elif is_piped():
        pipe_answer(answer)
    else:
        lay_out_answer(answer)
    show_extras(answer, session, results)


def pipe_answer(answer: Answer) -> None:
    made_files = answer.images or answer.files
    if answer.value is not None or answer.stdout or answer.changes or not made_files:
        say_printed(answer)
        show(answer.text)
    for remark in remarks(answer):
        show(remark)


def lay_out_answer(answer: Answer) -> None:
    """With no value, an answer's text only repeats its other parts."""
    printed = answer.stdout.strip()
    others = answer.images or answer.files or answer.changes or answer.explanation
    shows_result = answer.value is not None or not others
    if shows_result:
        say_printed(answer)
        show_result(answer)
    elif printed:
        show(printed)
    for change in answer.changes:
        show(f"Changed {change}", "cyan")
    if answer.explanation:
        show("\n" * bool(shows_result or printed or answer.changes) + answer.explanation)


def say_printed(answer: Answer) -> None:
    printed = answer.stdout.strip()
    if printed and printed != answer.text:
        say(printed)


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


def show_reading(file: str, table: Table, console: Console) -> None:
    source = file + (f", sheet {table.sheet}" if table.sheet else "")
    shape = f"{table.rows:,} rows x {len(table.columns):,} columns"
    console.print(printable(f"{source}: {shape}, as {table.variable}"))
    for note in table.notes:
        console.print(Text(printable(f"  Note: {note}"), style="yellow"))


def highlighted(code: str) -> RenderableType:
    if not notices.is_terminal:
        return Text(printable(code))
    return Syntax(printable(code), "python", theme="ansi_dark", word_wrap=True)
