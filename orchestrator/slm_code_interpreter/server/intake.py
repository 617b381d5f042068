"""Limits that act before the app does: on a body's size, and on how many requests run at once."""

import copy
import re
import threading
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import ErrorTask
from waitress.utilities import Error as WaitressError
from werkzeug import Request
from werkzeug.wsgi import ClosingIterator

from slm_code_interpreter.errors import InterpreterError
from slm_code_interpreter.server.failures import Failure, as_failure, too_large
from slm_code_interpreter.server.guard import Guard
from slm_code_interpreter.settings import Settings

UPLOAD_PATH = re.compile(r"/api/v1/sessions/\w+/files")
URGENT_PATH = re.compile(r"/status|/metrics|/api/v1/sessions/\w+/cancel")
FORM_OVERHEAD = 65_536


class Refusal(WaitressError):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure

    def to_response(self, ident: str | None = None) -> Any:
        response = self.failure.response()
        del response.headers["Content-Length"]  # Waitress adds its own.
        return response.status, list(response.headers), response.get_data()


class JsonErrorTask(ErrorTask):
    def execute(self) -> None:
        request: Any = self.request
        if not isinstance(error := request.error, Refusal):
            unreadable = f"The request cannot be read ({error.body})."
            failure = Failure(error.code, "invalid_request", unreadable)
            request.error = Refusal(request.too_large if error.code == 413 else failure)
        super().execute()


def channel_class(settings: Settings, guard: Guard) -> type[HTTPChannel]:
    """Waitress stores a whole body before it calls the app, so the limits must be its own."""

    class Parser(HTTPRequestParser):
        path: str

        def parse_header(self, header_plus: bytes) -> None:
            super().parse_header(header_plus)
            limit: int = settings.max_request_size
            self.too_large = too_large("request", limit, "max_request_size")
            if UPLOAD_PATH.fullmatch(self.path):
                limit = settings.max_upload_size + FORM_OVERHEAD
                self.too_large = too_large("file", settings.max_upload_size, "max_upload_size")
                self.refuse_stranger()
            self.adj = copy.copy(self.adj)
            self.adj.max_request_body_size = limit + 1
            if self.error or self.content_length > limit:
                self.expect_continue = False  # Or waitress would ask for the body all the same.

        def refuse_stranger(self) -> None:
            """Only those who may upload get to fill the disk."""
            request = Request({f"HTTP_{name}": value for name, value in self.headers.items()})
            try:
                guard.check_site(request)
                guard.identify(request)
            except (Failure, InterpreterError) as error:
                self.error, self.completed = Refusal(as_failure(error)), True

    class Channel(HTTPChannel):
        parser_class = Parser
        error_task_class = JsonErrorTask

    return Channel


class Door:
    """Turns requests away before they take the last threads, and once the server is stopping."""

    def __init__(self, app: WSGIApplication, capacity: int) -> None:
        self.inside = 0
        self.closed = False
        self._app = app
        self._capacity = capacity
        self._lock = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if refusal := self._enter(environ.get("PATH_INFO", "")):
            return refusal.response()(environ, start)
        try:
            return ClosingIterator(self._app(environ, start), self._leave)
        except BaseException:
            self._leave()
            raise

    def _enter(self, path: str) -> Failure | None:
        with self._lock:
            if self.closed and not path.endswith("/cancel"):
                return Failure(503, "unavailable", "The server is stopping.")
            if self.inside >= self._capacity and not URGENT_PATH.fullmatch(path):
                return Failure(429, "busy", "The server has too many requests: try again shortly.")
            self.inside += 1
            return None

    def _leave(self) -> None:
        with self._lock:
            self.inside -= 1
