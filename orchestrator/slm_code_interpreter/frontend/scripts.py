"""Tells a turn as if its code had been a script, which can only print."""

import ast
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel

from slm_code_interpreter.events import Event
from slm_code_interpreter.frontend.lifetime import for_one_call
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.llm.reply import parse
from slm_code_interpreter.results import Answer, remarks

TIMED_OUT = (-1, "", "Execution Timeout Expired.")
EXIT = "SystemExit: "


class RunResult(BaseModel):
    success: bool
    stdout: str
    stderr: str
    code: str
    attempts: int
    response: str
    warnings: list[str]
    files: list[str]


def run_script(interpreter: Interpreter, code: str, timeout: float) -> tuple[int, str, str]:
    with for_one_call(interpreter.new_session()) as session:
        run = session.execute(code, timeout=timeout)
    if run.status == "timeout":
        return TIMED_OUT
    stderr = run.stderr
    if run.error and run.error.startswith(EXIT):  # Python shows an exit's message, not its number.
        message = run.error.removeprefix(EXIT)
        stderr = stderr.removesuffix(f"{run.error}\n")
        stderr += "" if message == str(run.exit_code) else f"{message}\n"
    return run.exit_code, run.stdout, stderr


def run_result(events: Iterable[Event], work_dir: Path) -> RunResult:
    response, attempt = "", 1
    for event in events:
        if event.type == "token":
            response += event.text
        elif event.type == "code":
            response += "\n" * bool(response)
        elif event.type == "retry" and event.attempt > attempt:
            response, attempt = "", event.attempt
        elif event.type == "answer":
            answer = event.answer
    return RunResult(
        success=answer.success,
        stdout=printed(answer),
        stderr=answer.stderr,
        code=answer.code,
        attempts=answer.attempts,
        response=response.strip(),
        warnings=answer.warnings,
        files=[str(work_dir / name) for name in (*answer.images, *answer.files)],
    )


def printed(answer: Answer) -> str:
    result = unprinted_result(answer)
    return f"{whole_lines(answer.stdout)}{result}" if result else answer.stdout


def told(answer: Answer) -> str:
    """All that an answer has to say, for a reader who gets only text."""
    if not answer.success:
        return f"{answer.text}\n{answer.error}"
    result = printed(answer).rstrip() or answer.text
    return "\n".join([result, *remarks(answer, result)])


def unprinted_result(answer: Answer) -> str:
    """The model leaves most results in a variable, and gives some in words alone."""
    if answer.value is None:
        return "" if answer.stdout else whole_lines(answer.explanation)
    if ends_by_printing(answer.code):
        return ""
    lines = answer.stdout.splitlines()
    return "" if answer.text in lines or str(answer.value) in lines else whole_lines(answer.text)


def ends_by_printing(code: str) -> bool:
    tree = parse(code)
    last = ast.walk(tree.body[-1]) if tree and tree.body else ()
    return any(isinstance(node, ast.Name) and node.id == "print" for node in last)


def whole_lines(text: str) -> str:
    return text if not text or text.endswith("\n") else f"{text}\n"
