"""Runs the app behind waitress, and stops it without losing work."""

import contextlib
import logging
import signal
import socket
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from waitress import wasyncore
from waitress.server import BaseWSGIServer, create_server

from slm_code_interpreter.compat.model_choice import chosen_model
from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.server.app import create_app
from slm_code_interpreter.server.guard import Guard
from slm_code_interpreter.server.intake import Door, channel_class
from slm_code_interpreter.server.monitoring import JsonLines
from slm_code_interpreter.server.service import Service
from slm_code_interpreter.settings import load_settings
from slm_code_interpreter.storage.keys import Keys

log = logging.getLogger(__name__)

MAX_REQUESTS = 120
SPARE_THREADS = 8
MAX_CONNECTIONS = 500
GRACE_SECONDS = 20
FLUSH_SECONDS = 5


def run_server(port: int | None = None, **settings: Any) -> None:
    """Serve until SIGINT or SIGTERM. It takes the arguments of `Interpreter`, and any setting."""
    signals: list[int] = []
    with (
        json_logs(),
        noting_signals(signals),
        serve(port=port, hurry=lambda: len(signals) > 1, **settings) as server,
    ):
        print(
            f"[SLMCodeInterpreter] Local VS Code integration server active on {server.url}",
            flush=True,
        )
        log.info("Open %s in a browser.", server.url)
        while not signals:
            time.sleep(0.1)


class Server:
    def __init__(self, interpreter: Interpreter, guard: Guard, listener: socket.socket) -> None:
        self.interpreter = interpreter
        address, self.port = listener.getsockname()[:2]
        self.url = f"http://{f'[{address}]' if ':' in address else address}:{self.port}"
        self._door = Door(create_app(Service(interpreter, self.port), guard), MAX_REQUESTS)
        self._connections: dict[int, Any] = {}
        waitress = create_server(
            self._door,
            map=self._connections,
            sockets=[listener],
            threads=MAX_REQUESTS + SPARE_THREADS,
            connection_limit=MAX_CONNECTIONS,
            asyncore_use_poll=True,
            recv_bytes=1 << 18,
            ident=None,
        )
        assert isinstance(waitress, BaseWSGIServer)  # It has one socket.
        self._waitress: Any = waitress
        waitress.channel_class = channel_class(interpreter.settings, guard)
        self._loop = threading.Thread(target=self._waitress.run, daemon=True)
        self._loop.start()

    def stop(self, hurry: Callable[[], bool]) -> None:
        """Refuse new requests, let turns finish for a while, then cancel those that are left."""
        self._door.closed = True
        if not self._is_idle():
            log.warning(
                "Stopping. Turns have %d s to end; a second signal cancels them.", GRACE_SECONDS
            )
        wait_until(lambda: self._is_idle() or hurry(), GRACE_SECONDS)
        for session in self.interpreter._open_sessions():
            session.cancel()
        wait_until(self._is_idle, FLUSH_SECONDS)
        self._waitress.task_dispatcher.shutdown(timeout=1)
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._connections))
        self._loop.join(FLUSH_SECONDS)

    def _is_idle(self) -> bool:
        return not (
            self._door.inside
            or any(session._in_use for session in self.interpreter._open_sessions())
            or any(link.total_outbufs_len for link in [*self._waitress.active_channels.values()])
        )


@contextlib.contextmanager
def serve(
    model: Any = None, hurry: Callable[[], bool] = lambda: False, **arguments: Any
) -> Iterator[Server]:
    """Serve in the background. What can be refused is refused before any sandbox starts."""
    settings = load_settings(**arguments)
    with contextlib.ExitStack() as stack:
        keys = stack.enter_context(contextlib.closing(Keys(settings.work_root)))
        try:
            family, *_, address = socket.getaddrinfo(settings.host, settings.port)[0]
            guard = Guard(settings, keys, str(address[0]))
            listener = stack.enter_context(socket.create_server(address, family=family))
        except (OSError, UnicodeError) as error:
            cause = str(getattr(error, "strerror", error)).partition(" (")[0]
            raise InvalidInput(
                f"Cannot listen on {settings.host}:{settings.port} ({cause}): "
                "choose another host or port."
            ) from None
        interpreter = Interpreter(model=model or chosen_model(settings), **arguments)
        server = Server(stack.enter_context(interpreter), guard, listener)
        stack.callback(server.stop, hurry)
        yield server


@contextlib.contextmanager
def json_logs() -> Iterator[None]:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.setLevel(logging.INFO)
    with contextlib.ExitStack() as stack:
        for logger in map(logging.getLogger, ("slm_code_interpreter", "waitress")):
            stack.callback(setattr, logger, "handlers", logger.handlers)
            stack.callback(logger.setLevel, logger.level)
            logger.handlers = [handler]
            logger.setLevel(logging.INFO)
        yield


@contextlib.contextmanager
def noting_signals(noted: list[int]) -> Iterator[None]:
    """Only the main thread can hear them. On another, the server lasts as long as the process."""
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                earlier = signal.signal(number, lambda heard, _: noted.append(heard))
                stack.callback(signal.signal, number, earlier)
        yield


def wait_until(condition: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
