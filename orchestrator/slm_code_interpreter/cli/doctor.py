"""`slm-interpreter doctor`: tries each part, and names the fix for any that fails."""

import time

import psutil
import typer
from rich.text import Text

from slm_code_interpreter.cli import options
from slm_code_interpreter.cli.console import results
from slm_code_interpreter.cli.display import Exit
from slm_code_interpreter.errors import InterpreterError, ModelError, SandboxError
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.llm import catalogue, install
from slm_code_interpreter.llm.protocol import Request
from slm_code_interpreter.settings import Settings, available_cores, load_settings, show_size


def doctor(model: options.ModelName = None, sandbox: options.Sandbox = None) -> None:
    """Check the machine, the sandbox and the model."""
    settings = load_settings(model=model, sandbox=sandbox)
    healthy = True
    for name, check in (("Machine", machine), ("Sandbox", run_code), ("Model", run_model)):
        try:
            verdict, detail = Text("ok  ", style="green"), check(settings)
        except InterpreterError as error:
            verdict, detail, healthy = Text("FAIL", style="red"), str(error), False
        results.print(Text.assemble(verdict, f"  {name}: {detail}"))
    raise typer.Exit(Exit.OK if healthy else Exit.PLATFORM_FAULT)


def machine(settings: Settings) -> str:
    free = show_size(psutil.virtual_memory().available)
    return f"{available_cores()} cores, {free} of memory free, sessions in {settings.work_root}"


def run_code(settings: Settings) -> str:
    with Interpreter(sandbox=settings.sandbox, warm_pool=0) as interpreter:
        started = time.monotonic()
        session = interpreter.new_session()
        try:
            run = session.execute("pd.Series([1, 2]).plot()")
        finally:
            session.delete()
        if not run.images:
            raise SandboxError(f"A test chart was not drawn: {run.error}")
        launcher = interpreter.prepare_sandbox()
    return f"{launcher}, started and drew a chart in {time.monotonic() - started:.1f} s"


def run_model(settings: Settings) -> str:
    if settings.endpoint:
        from slm_code_interpreter.llm.endpoint import EndpointModel  # Slow to import.

        list(EndpointModel(settings).generate(Request([{"role": "user", "content": "Hi"}], 1)))
        return f"{settings.endpoint} answers"
    name = catalogue.chosen_model(settings) or catalogue.DEFAULT
    if not catalogue.is_ready(folder := catalogue.folder_of(name, settings)):
        raise ModelError(f"{name} is not on this machine: run `slm-interpreter model pull`.")
    install.check_generates(name, folder, settings)
    return f"{name} loads and writes, from {folder}"
