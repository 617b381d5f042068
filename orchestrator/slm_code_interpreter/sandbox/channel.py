"""JSON lines over a connection. No call here can be held up by the other side."""

import contextlib
import json
import queue
import threading
from typing import Any, Literal

from pydantic import BaseModel, Field

from slm_code_interpreter.sandbox.launcher import Connection
from slm_code_interpreter.sandbox.mirror import Change

MAX_MESSAGE = 50_000_000


class Shape(BaseModel):
    rows: int
    columns: list[str]


class Changes(BaseModel):
    """What has changed in a kernel since its variables were last saved."""

    is_due: bool = True
    tables: dict[str, Shape | None] = {}  # None for one that is no longer a DataFrame.


class Reply(BaseModel):
    status: Literal["ok", "error", "out_of_memory"] = "error"
    exit_code: int = Field(1, ge=-(2**63), le=2**63)
    error: str | None = None
    result: Any = None
    changes: Changes = Changes()


class Content(BaseModel):
    name: Literal["stdout", "stderr"] = "stdout"
    text: str = ""
    data: dict[str, Any] = {}


class RelayMessage(BaseModel):
    """What the relay may say. Anything else ends the channel."""

    op: Literal["ready", "output", "done", "died", "changes", "change", "grown", "alive"]
    parent: str = ""
    msg_type: str = ""
    content: Content | None = None
    reply: Reply | None = None
    exit_code: int = -1
    out_of_memory: bool = False
    cause: str = Field("", max_length=1000)  # Of a death.
    change: Change | None = None
    growth: int = Field(0, ge=0)


class Channel:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.ended = threading.Event()
        self.growth = 0  # Bytes that a remote work dir has gained since its files last came back.
        self._inbox: queue.Queue[RelayMessage] = queue.Queue(maxsize=4)  # Backpressure.
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._closing = threading.Lock()
        self._closed = False
        threading.Thread(target=self._read, daemon=True).start()
        threading.Thread(target=self._write, daemon=True).start()

    @property
    def backlog(self) -> int:
        """How many messages wait to be sent."""
        return self._outbox.qsize()

    def send(self, message: dict[str, Any]) -> None:
        self._outbox.put(json.dumps(message, default=str).encode() + b"\n")

    def receive(self, timeout: float) -> RelayMessage | None:
        """A `died` message, again and again, once the stream has ended."""
        ended = self.ended.is_set()
        try:
            return self._inbox.get(block=not ended, timeout=timeout)
        except queue.Empty:
            return RelayMessage(op="died") if ended else None

    def close(self) -> None:
        with self._closing:
            if not self._closed:
                self._closed = True
                self.ended.set()
                self._outbox.put(None)
                self.connection.close()

    def _read(self) -> None:
        pending = bytearray()
        with contextlib.suppress(Exception):  # Windows' pipes raise errors of their own.
            while (data := self.connection.receive()) and len(pending) < MAX_MESSAGE:
                pending += data
                if b"\n" in data:
                    *lines, pending = pending.split(b"\n")
                    for line in lines:
                        self._deliver(RelayMessage.model_validate_json(line))
        self.ended.set()

    def _deliver(self, message: RelayMessage) -> None:
        if message.op in ("grown", "changes"):
            self.growth = message.growth
        while not self._closed and message.op not in ("grown", "alive"):
            with contextlib.suppress(queue.Full):
                return self._inbox.put(message, timeout=0.2)

    def _write(self) -> None:
        with contextlib.suppress(Exception):
            while data := self._outbox.get():
                self.connection.send(data)
