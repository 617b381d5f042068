"""Faults of the platform and of the caller. An error in the code that was run is data instead."""


class InterpreterError(Exception):
    """The base of all our exceptions. The message names the cause and, where it can, the fix."""


class InvalidInput(InterpreterError, ValueError):
    """A question, argument, name or setting that cannot be used."""


class NotFound(InterpreterError, FileNotFoundError):
    """No such file or session."""


class UploadError(InterpreterError):
    """A file is too large, or could not be fetched or read."""


class SessionBusy(InterpreterError):
    """Another process holds this session's kernel."""


class SandboxError(InterpreterError):
    """No sandbox could be started."""


class ModelError(InterpreterError):
    """The model could not be fetched, loaded or run."""


class ModelBusy(InterpreterError):
    """The server's queue for the model is full."""


class MissingExtra(ModelError):
    """The model needs packages that are not installed."""


def no_such_session(session_id: str) -> NotFound:
    return NotFound(f"There is no session {session_id!r}.")
