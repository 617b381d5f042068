"""The stdin, stdout and stderr of a command in a pod."""

import contextlib
import math
import selectors
import socket
import ssl
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

import websocket

STDIN, STDOUT, STDERR, STATUS = range(4)
SILENCE_SECONDS = 20  # The relay is heard every few seconds.

T = TypeVar("T")


class ExecStream:
    """The client's own reader keeps all output, and serves only one thread."""

    def __init__(self, connection: Any) -> None:
        self.went_silent = False
        self._connection = connection
        self._socket = connection.sock = SharedSocket(connection.sock)
        self._stderr = b""

    def send(self, data: bytes) -> None:
        self._connection.send_binary(bytes([STDIN]) + data)

    def receive(self, seconds: float = SILENCE_SECONDS) -> bytes:
        """Empty at the end, or after so long a silence: the API server outlives a lost node."""
        self._socket.read_until = time.monotonic() + seconds
        try:
            while (frame := self._connection.recv_data())[0] != websocket.ABNF.OPCODE_CLOSE:
                channel, data = frame[1][0], frame[1][1:]
                if channel == STDOUT and data:
                    return bytes(data)
                if channel == STDERR:
                    self._stderr = (self._stderr + data)[-4000:]
                if channel == STATUS:
                    break
        except (websocket.WebSocketException, OSError, ValueError):
            self.went_silent = time.monotonic() >= self._socket.read_until
        return b""

    def diagnostics(self) -> str:
        return self._stderr.decode(errors="replace")

    def close(self) -> None:
        self._socket.close()


class SharedSocket:
    """Lets one thread read while another writes, which OpenSSL does not allow by itself."""

    def __init__(self, raw: socket.socket) -> None:
        self.read_until = math.inf
        self._raw, self._lock = raw, threading.Lock()
        raw.setblocking(False)

    def gettimeout(self) -> float:
        """With none, the library would poll by itself."""
        return 0

    def recv(self, size: int) -> bytes:
        return self._when_ready(lambda: self._raw.recv(size), selectors.EVENT_READ, self.read_until)

    def send(self, data: bytes) -> int:
        return self._when_ready(lambda: self._raw.send(data), selectors.EVENT_WRITE, math.inf)

    def close(self) -> None:
        with self._lock, self._raw, contextlib.suppress(OSError):
            self._raw.shutdown(socket.SHUT_RDWR)

    def _when_ready(self, call: Callable[[], T], event: int, deadline: float) -> T:
        while True:
            with (
                self._lock,
                contextlib.suppress(BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError),
            ):
                return call()
            if time.monotonic() >= deadline:
                raise TimeoutError
            # Poll needs no descriptor of its own. Windows has only select.
            with getattr(selectors, "PollSelector", selectors.SelectSelector)() as selector:
                selector.register(self._raw, event)
                selector.select(1)
