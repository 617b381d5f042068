"""The commands, on the public API."""

import contextlib
import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from slm_code_interpreter.cli import display, doctor, export, keys, mcp, models, options, serve
from slm_code_interpreter.cli.console import notices, results, say, show
from slm_code_interpreter.cli.display import Exit
from slm_code_interpreter.cli.tables import show_records
from slm_code_interpreter.errors import InterpreterError, InvalidInput, NotFound
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.llm.catalogue import prepare
from slm_code_interpreter.results import TABLE_MIME, Answer, Execution, ReadOptions, Table
from slm_code_interpreter.session import Session
from slm_code_interpreter.storage.sources import is_url

CHAT_HELP = (
    "Ask in plain words. /upload FILE adds a file, /run CODE runs code, "
    "/undo takes back a change, /quit ends."
)
PREVIEW_ROWS = 5

app = typer.Typer(
    help="Ask about your files in plain words. A local model writes the code; a sandbox runs it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def ask(
    context: typer.Context,
    question: str,
    files: options.Files = None,
    as_json: options.AsJson = False,
    session_id: options.SessionId = None,
    model: options.ModelName = None,
    sandbox: options.Sandbox = None,
    timeout: options.Timeout = None,
    max_retries: options.MaxRetries = 3,
    separator: options.Separator = None,
    encoding: options.Encoding = None,
    header_row: options.HeaderRow = None,
    sheet: options.Sheet = None,
    day_first: options.DayFirst = None,
    year_first: options.YearFirst = None,
    decimal: options.Decimal = None,
) -> None:
    """Answer one question."""
    if not question.strip():
        raise InvalidInput("The question is empty: say what you want to know.")
    with open_session(context.params, needs_model=True) as session:
        with contextlib.closing(session.ask_stream(question, max_retries=max_retries)) as stream:
            answer = display.follow_question(stream, quiet=as_json)
        if as_json:
            print_json(answer, session)
        else:
            display.show_answer(answer, session)
            say(f"Follow up with --session {session.id}")
    raise typer.Exit(Exit.OK if answer.success else Exit.NO_RESULT)


@app.command()
def chat(
    context: typer.Context,
    files: options.Files = None,
    session_id: options.SessionId = None,
    model: options.ModelName = None,
    sandbox: options.Sandbox = None,
    timeout: options.Timeout = None,
    max_retries: options.MaxRetries = 3,
    separator: options.Separator = None,
    encoding: options.Encoding = None,
    header_row: options.HeaderRow = None,
    sheet: options.Sheet = None,
    day_first: options.DayFirst = None,
    year_first: options.YearFirst = None,
    decimal: options.Decimal = None,
) -> None:
    """Ask question after question. Ctrl-C cancels a turn, and Ctrl-D ends the chat."""
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 - gives input() editing and history

    with open_session(context.params, needs_model=True) as session:
        say(CHAT_HELP)
        while True:
            session.warm_up()
            try:
                line = input("> " if sys.stdin.isatty() else "").strip()
                if line in ("/quit", "/exit"):
                    break
                chat_turn(session, line, context.params)
            except EOFError:
                break
            except KeyboardInterrupt:
                say("\nCancelled.")
            except InterpreterError as error:
                say(str(error), "red")
        say(f"Come back with --session {session.id}")


def chat_turn(session: Session, line: str, flags: dict[str, Any]) -> None:
    command, _, rest = line.partition(" ")
    if command == "/upload":
        upload = session.upload(rest.strip().strip("'\""), read=read_options(flags))
        display.show_upload(upload, notices)
    elif command == "/run":
        with contextlib.closing(session.execute_stream(rest)) as stream:
            display.show_extras(display.follow_run(stream), session, results)
    elif command == "/undo":
        show(session.undo().stdout.strip())
    elif command.startswith("/"):
        say(CHAT_HELP)
    elif line:
        with contextlib.closing(
            session.ask_stream(line, max_retries=flags["max_retries"])
        ) as stream:
            display.show_answer(display.follow_question(stream), session)


@app.command("exec")
def execute(
    context: typer.Context,
    code: Annotated[str, typer.Argument(help="The code, or - to read it from stdin.")] = "-",
    files: options.Files = None,
    language: Annotated[str, typer.Option(help="python or javascript.")] = "python",
    as_json: options.AsJson = False,
    session_id: options.SessionId = None,
    sandbox: options.Sandbox = None,
    timeout: options.Timeout = None,
) -> None:
    """Run your own code in the sandbox. No model is loaded."""
    code = sys.stdin.read() if code == "-" else code
    with open_session(context.params) as session:
        stream = session.execute_stream(code, language=context.params["language"])
        with contextlib.closing(stream):
            run = display.follow_run(stream, quiet=as_json)
        if as_json:
            print_json(run, session)
        else:
            display.show_extras(run, session, notices)
    raise typer.Exit(Exit.OK if run.status == "ok" else Exit.NO_RESULT)


@app.command()
def inspect(
    context: typer.Context,
    file: str,
    as_json: options.AsJson = False,
    rows: Annotated[int, typer.Option(min=0, help="How many rows to show.")] = PREVIEW_ROWS,
    sandbox: options.Sandbox = None,
    separator: options.Separator = None,
    encoding: options.Encoding = None,
    header_row: options.HeaderRow = None,
    sheet: options.Sheet = None,
    day_first: options.DayFirst = None,
    year_first: options.YearFirst = None,
    decimal: options.Decimal = None,
) -> None:
    """Show how a file is read: its tables, their types, their first rows and the notes."""
    check_exists([file])
    with (
        tempfile.TemporaryDirectory() as work_root,
        Interpreter(work_root, sandbox=sandbox, warm_pool=0) as interpreter,
    ):
        session = interpreter.new_session()
        try:
            upload = session.upload(file, read=read_options(context.params))
            previews = [preview(session, table, rows) for table in upload.tables]
        finally:
            session.delete()
    if as_json:
        tables = [t.model_dump() | more for t, more in zip(upload.tables, previews, strict=True)]
        facts = upload.model_dump(include={"name", "preview", "text_variable"})
        print(json.dumps(facts | {"tables": tables}))
        return
    display.show_file(upload, results)
    for table, more in zip(upload.tables, previews, strict=True):
        display.show_reading(upload.name, table, results)
        headings = [f"{n}\n{kind}" for n, kind in zip(table.columns, more["types"], strict=True)]
        show_records(headings, more["first_rows"])


def preview(session: Session, table: Table, rows: int) -> dict[str, Any]:
    name = table.variable
    run = session.execute(f"print(*{name}.dtypes, sep='\\n'); {name}.head({rows})")
    if run.error:
        raise InterpreterError(f"The table could not be shown: {run.error}")
    return {
        "types": run.stdout.splitlines(),
        "first_rows": run.outputs[-1].data[TABLE_MIME]["rows"],
    }


@app.command()
def sessions(
    delete: Annotated[str | None, typer.Option(help="Delete this session and its files.")] = None,
) -> None:
    """List the sessions, newest first."""
    with Interpreter(warm_pool=0) as interpreter:
        if delete:
            interpreter.session(delete).delete()
            return
        rows: list[list[Any]] = []
        for session in interpreter.sessions():
            turns = session.history(last=1)
            count = session.summary().turn_count
            last = " ".join(turns[-1].input.split())[:50] if turns else ""
            files = ", ".join(upload.name for upload in session.uploads())
            rows.append([session.id, count, files, last])
        show_records(["id", "turns", "uploads", "last turn"], rows)


app.command()(export.export)
app.command()(serve.serve)
app.add_typer(keys.app, name="keys")
app.add_typer(models.app, name="model")
app.command()(doctor.doctor)
app.command()(mcp.mcp)


@contextlib.contextmanager
def open_session(flags: dict[str, Any], needs_model: bool = False) -> Iterator[Session]:
    files = flags["files"] or []
    check_exists(files)
    settings = {name: flags.get(name) for name in ("model", "sandbox", "timeout")}
    with Interpreter(**settings, warm_pool=0) as interpreter:
        reopened = flags["session_id"]
        session = interpreter.session(reopened) if reopened else interpreter.new_session()
        try:
            if needs_model:
                prepare(interpreter.settings)
                session.warm_up()  # The model loads while the sandbox starts.
            for file in files:
                display.show_upload(session.upload(file, read=read_options(flags)), notices)
        except BaseException:
            if not reopened:
                session.delete()
            raise
        yield session


def check_exists(files: list[str]) -> None:
    """Before anything slow, such as a download."""
    for file in files:
        if not is_url(file) and not Path(file).expanduser().exists():
            raise NotFound(f"There is no file at {file}.")


def read_options(flags: dict[str, Any]) -> dict[str, Any]:
    return {name: flags.get(name) for name in ReadOptions.model_fields}


def print_json(result: Answer | Execution, session: Session) -> None:
    place = {"session": session.id, "work_dir": str(session.work_dir)}
    print(json.dumps(result.model_dump(mode="json") | place))
