"""A private code interpreter: a small local model writes Python, and a sandbox runs it."""

from slm_code_interpreter.errors import (
    InterpreterError,
    InvalidInput,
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

__all__ = [
    "Answer",
    "Chunk",
    "Event",
    "Execution",
    "Interpreter",
    "InterpreterError",
    "InvalidInput",
    "Model",
    "ModelError",
    "NotFound",
    "Output",
    "Request",
    "SandboxError",
    "Session",
    "SessionBusy",
    "Settings",
    "Table",
    "Turn",
    "Upload",
    "UploadError",
]
