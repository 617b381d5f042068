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
from slm_code_interpreter.llm.protocol import Chunk, Model, Request
from slm_code_interpreter.results import Answer, Execution, Output, Table, Turn, Upload
from slm_code_interpreter.session import Session
from slm_code_interpreter.settings import Settings

if TYPE_CHECKING:
    from slm_code_interpreter.code_interpreter import SLMCodeInterpreter
    from slm_code_interpreter.server import run_server

__all__ = [
    "Answer",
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
    "Request",
    "SLMCodeInterpreter",
    "SandboxError",
    "Session",
    "SessionBusy",
    "Settings",
    "Table",
    "Turn",
    "Upload",
    "UploadError",
    "run_server",
]

_IMPORTED_ON_USE = {"SLMCodeInterpreter": "code_interpreter", "run_server": "server"}


def __getattr__(name: str) -> Any:
    if name not in _IMPORTED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_IMPORTED_ON_USE[name]}"), name)
