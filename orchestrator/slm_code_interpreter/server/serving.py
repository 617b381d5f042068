"""Runs the app behind waitress, and stops it without losing work."""

import contextlib
import logging
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from waitress import wasyncore
from waitress.server import BaseWSGIServer, create_server

from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.llm.catalogue import chosen_model
from slm_code_interpreter.server.app import create_app
from slm_code_interpreter.server.guard import Guard
from slm_code_interpreter.server.intake import MAX_REQUESTS, RequestLimiter, channel_class
from slm_code_interpreter.server.monitoring import JsonLines
from slm_code_interpreter.server.service import Service
from slm_code_interpreter.settings import load_settings
from slm_code_interpreter.storage.chats import Chats
from slm_code_interpreter.storage.keys import Keys

log = logging.getLogger(__name__)

SPARE_THREADS = 8
MAX_CONNECTIONS = 500
GRACE_SECONDS = 20
FLUSH_SECONDS = 5


def run_server(port: int | None = None, **settings: Any) -> None:
    """Serve until SIGINT or SIGTERM. It takes the arguments of `Interpreter`, and any setting."""
    allow_many_open_files()
    signals: list[int] = []
    with (
        json_logs(),
        recording_signals(signals),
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
    def __init__(
        self, interpreter: Interpreter, guard: Guard, chats: Chats, listener: socket.socket
    ) -> None:
        self.interpreter = interpreter
        address, self.port = listener.getsockname()[:2]
        self.url = f"http://{f'[{address}]' if ':' in address else address}:{self.port}"
        self.limiter = RequestLimiter(
            create_app(Service(interpreter, self.port), guard, chats), MAX_REQUESTS
        )
        self._connections: dict[int, Any] = {}
        waitress = create_server(
            self.limiter,
            map=self._connections,
            sockets=[listener],
            threads=MAX_REQUESTS + SPARE_THREADS,
            connection_limit=MAX_CONNECTIONS,
            asyncore_use_poll=True,
            recv_bytes=1 << 18,
            ident=None,
            clear_untrusted_proxy_headers=False,  # Links in chat replies follow X-Forwarded-Proto.
        )
        assert isinstance(waitress, BaseWSGIServer)  # One address gives a single-socket server.
        self._waitress: Any = waitress
        waitress.channel_class = channel_class(interpreter.settings, guard)
        self._loop = threading.Thread(target=self._waitress.run, daemon=True)
        self._loop.start()

    def stop(self, hurry: Callable[[], bool]) -> None:
        """Refuse new requests, let turns finish for a while, then cancel those that are left."""
        self.limiter.closed = True
        if not self._is_idle():
            log.warning(
                "Stopping. Turns have %d s to end; a second signal cancels them.", GRACE_SECONDS
            )
        wait_until(lambda: self._is_idle() or hurry(), GRACE_SECONDS)
        self.interpreter.cancel()
        wait_until(self._is_idle, FLUSH_SECONDS)
        self._waitress.task_dispatcher.shutdown(timeout=1)
        self._waitress.trigger.pull_trigger(lambda: wasyncore.close_all(self._connections))
        self._loop.join(FLUSH_SECONDS)

    def _is_idle(self) -> bool:
        return not (
            self.limiter.active
            or self.interpreter.activity().busy_sessions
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
        if settings.first_key and not keys.all():  # Once only, so that it can be revoked.
            keys.create("first", key=settings.first_key.get_secret_value())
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
        model = model or chosen_model(settings)  # Refuses a bad config at the start.
        interpreter = Interpreter(model=model, queue_limit=settings.max_queue, **arguments)
        stack.enter_context(interpreter)
        chats = stack.enter_context(contextlib.closing(Chats(settings.work_root)))
        server = Server(interpreter, guard, chats, listener)
        stack.callback(server.stop, hurry)
        yield server


def allow_many_open_files() -> None:
    """Each live session takes two, and the usual limit is 1,024."""
    if sys.platform == "linux":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536), most))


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
def recording_signals(received: list[int]) -> Iterator[None]:
    """Only the main thread gets signals. On another, the server runs until the process ends."""
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGINT, signal.SIGTERM):
                earlier = signal.signal(number, lambda caught, _: received.append(caught))
                stack.callback(signal.signal, number, earlier)
        yield


def wait_until(condition: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
