"""What routes share. Its members that mention the caller work only during a request."""

from flask import current_app, g

from slm_code_interpreter.errors import no_such_session
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.server.monitoring import Monitor
from slm_code_interpreter.session import Session


class Service:
    def __init__(self, interpreter: Interpreter, port: int) -> None:
        self.interpreter = interpreter
        self.settings = interpreter.settings
        self.port = port
        self.monitor = Monitor(interpreter)

    @property
    def caller(self) -> str | None:
        """The name of the caller's key, or None on a server with no keys."""
        name: str | None = g.caller
        return name

    def new_session(self) -> Session:
        """It belongs to the caller, and its questions queue for the model as theirs."""
        return self.interpreter.new_session(owner=self.caller)

    def session(self, session_id: str) -> Session:
        """Another key's session counts as missing."""
        session = self.interpreter.session(session_id)
        if session.owner != self.caller:
            raise no_such_session(session_id)
        return session

    def admit(self) -> None:
        """Raise `ModelBusy`, a 429, if the queue is full. `ask` does too, but needs a sandbox."""
        self.interpreter.check_queue(self.caller)


def current_service() -> Service:
    service: Service = current_app.extensions["service"]
    return service
