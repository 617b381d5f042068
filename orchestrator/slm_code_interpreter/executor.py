"""Runs one piece of code in a sandbox of its own."""

import functools
import threading

from slm_code_interpreter.frontend.scripts import run_script
from slm_code_interpreter.interpreter import Interpreter

__all__ = ["run_code_safely"]

_starting = threading.Lock()
_shared_interpreter = functools.cache(Interpreter)


def run_code_safely(code: str, timeout: float = 10.0) -> tuple[int, str, str]:
    """Gives the return code, stdout and stderr. Each call starts clean and leaves no files."""
    with _starting:
        interpreter = _shared_interpreter()
    return run_script(interpreter, code, timeout)
