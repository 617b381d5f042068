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
from slm_code_interpreter.server.failures import HttpError, as_http_error, too_large
from slm_code_interpreter.server.guard import Guard
from slm_code_interpreter.settings import Settings, show_size

UPLOAD_PATH = re.compile(r"/api/v1/sessions/\w+/files")
URGENT_PATH = re.compile(r"/status|/metrics|/api/v1/sessions/\w+/cancel")
MAX_REQUESTS = 120
ON_CLOSE = "slm.on_close"  # In a request's environ: functions to call when its reply has ended.
CHAT_PATH = "/v1/chat/completions"
FORM_OVERHEAD = 65_536
MAX_CHAT_FILES = 100_000_000  # A chat is parsed in memory, with all its files.


class Refusal(WaitressError):
    def __init__(self, failure: HttpError, path: str) -> None:
        self.failure, self.path = failure, path

    def to_response(self, ident: str | None = None) -> Any:
        response = self.failure.response(self.path)
        del response.headers["Content-Length"]  # Waitress adds its own.
        return response.status, list(response.headers), response.get_data()


class JsonErrorTask(ErrorTask):
    def execute(self) -> None:
        request: Any = self.request
        if not isinstance(error := request.error, Refusal):
            unreadable = f"The request cannot be read ({error.body})."
            failure = HttpError(error.code, "invalid_request", unreadable)
            path = getattr(request, "path", "")
            request.error = Refusal(request.too_large if error.code == 413 else failure, path)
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
                self.authenticate()
            elif self.path == CHAT_PATH:
                limit += min(settings.max_upload_size, MAX_CHAT_FILES) * 4 // 3  # In base64.
                self.too_large = HttpError(413, "too_large", chat_too_large(limit))
                self.authenticate()
            self.adj = copy.copy(self.adj)
            self.adj.max_request_body_size = limit + 1
            if self.error or self.content_length > limit:
                self.expect_continue = False  # Or waitress would ask for the body all the same.

        def authenticate(self) -> None:
            """Before the body is stored, so that only those who may upload can fill the disk."""
            request = Request({f"HTTP_{name}": value for name, value in self.headers.items()})
            try:
                guard.check_site(request)
                guard.identify(request)
            except (HttpError, InterpreterError) as error:
                self.error, self.completed = Refusal(as_http_error(error), self.path), True

    class Channel(HTTPChannel):
        parser_class = Parser
        error_task_class = JsonErrorTask

    return Channel


def chat_too_large(limit: int) -> str:
    return (
        f"The conversation, with its files in base64, is larger than {show_size(limit)}: "
        "start a new one, or upload large files on this server's own page."
    )


class RequestLimiter:
    """WSGI middleware that refuses requests past its capacity, and when it is closed."""

    def __init__(self, app: WSGIApplication, capacity: int) -> None:
        self.active = 0
        self.closed = False
        self._app = app
        self.capacity = capacity
        self._lock = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if refusal := self._enter(path := environ.get("PATH_INFO", "")):
            return refusal.response(path)(environ, start)
        environ[ON_CLOSE] = on_close = [self._leave]
        try:
            return ClosingIterator(self._app(environ, start), on_close)
        except BaseException:
            for function in on_close:
                function()
            raise

    def _enter(self, path: str) -> HttpError | None:
        with self._lock:
            if self.closed and not path.endswith("/cancel"):
                return HttpError(503, "unavailable", "The server is stopping.")
            if self.active >= self.capacity and not URGENT_PATH.fullmatch(path):
                return HttpError(
                    429, "busy", "The server has too many requests: try again shortly."
                )
            self.active += 1
            return None

    def _leave(self) -> None:
        with self._lock:
            self.active -= 1
