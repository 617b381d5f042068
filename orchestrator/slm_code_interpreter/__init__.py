"""A private code interpreter: a small local model writes Python, and a sandbox runs it."""

import importlib
from typing import TYPE_CHECKING, Any

from slm_code_interpreter.errors import (
    InterpreterError,
    InvalidInput,
    ModelBusy,
    ModelError,
    NotFound,
    SandboxError,
    SessionBusy,
    UploadError,
)
from slm_code_interpreter.events import Event
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.llm.protocol import Capabilities, Chunk, Model, Request
from slm_code_interpreter.results import (
    Activity,
    Answer,
    Execution,
    Output,
    SessionSummary,
    Table,
    Turn,
    Undo,
    Upload,
)
from slm_code_interpreter.session import RunningTurn, Session
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.views import Overview, Rows

if TYPE_CHECKING:
    from slm_code_interpreter.code_interpreter import SLMCodeInterpreter
    from slm_code_interpreter.server import run_server

__all__ = [
    "Activity",
    "Answer",
    "Capabilities",
    "Chunk",
    "Event",
    "Execution",
    "Interpreter",
    "InterpreterError",
    "InvalidInput",
    "Model",
    "ModelBusy",
    "ModelError",
    "NotFound",
    "Output",
    "Overview",
    "Request",
    "Rows",
    "RunningTurn",
    "SLMCodeInterpreter",
    "SandboxError",
    "Session",
    "SessionBusy",
    "SessionSummary",
    "Settings",
    "Table",
    "Turn",
    "Undo",
    "Upload",
    "UploadError",
    "run_server",
]

_IMPORTED_ON_USE = {"SLMCodeInterpreter": "code_interpreter", "run_server": "server"}


def __getattr__(name: str) -> Any:
    if name not in _IMPORTED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_IMPORTED_ON_USE[name]}"), name)


def load_ipython_extension(shell: Any) -> None:
    """For `%load_ext slm_code_interpreter`, which adds `%ask`."""
    importlib.import_module(f"{__name__}.magic").load(shell)


def unload_ipython_extension(shell: Any) -> None:
    importlib.import_module(f"{__name__}.magic").unload(shell)
