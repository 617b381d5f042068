"""Carries Jupyter messages between the kernel and the host, as JSON lines on stdin and stdout.

From the host: `execute` (with an execute_request), `interrupt` and `kill`. To the host: `ready`,
`output` (with a stream or display message), `done` (with the reply) and `died`. The relay ends when
stdin closes or the kernel dies, and the sandbox ends with it.

With a remote host, files travel too, as `change` messages: see `courier`.
"""

import contextlib
import json
import os
import re
import signal
import socket
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import zmq
from jupyter_client.connect import write_connection_file
from jupyter_client.session import Session

from slm_sandbox.capture import Capture

RICH_MESSAGES = ("display_data", "update_display_data", "execute_result")
OOM_COUNTERS = ("/sys/fs/cgroup/memory.events", "/sys/fs/cgroup/memory/memory.oom_control")
TICK_MS = 50
SENDING = threading.Lock()


@dataclass
class Cell:
    id: str
    capture: Capture
    oom_kills_before: int
    reply: dict[str, Any] | None = None
    idle: bool = False
    interrupted: bool = False
    last_signal: float = 0.0


class Relay:
    def __init__(
        self, kernel_pid: int, connection_file: str, link: socket.socket, config: dict[str, Any]
    ) -> None:
        self.kernel_pid = kernel_pid
        self.link = link
        self.link.setblocking(False)
        self.max_output = config["max_output"]
        self.courier = None
        if config["is_remote"]:
            from slm_sandbox.courier import Courier

            self.courier = Courier(send)
        self.cell: Cell | None = None
        self.abandoned_pipes: set[int] = set()
        self.unparsed = bytearray()
        self.oom_kills_at_start = oom_kills()

        connection = json.loads(Path(connection_file).read_text())
        self.session = Session(key=connection["key"].encode())
        self.shell = connect(zmq.DEALER, connection, "shell_port")
        self.iopub = connect(zmq.SUB, connection, "iopub_port")
        self.iopub.subscribe(b"")

    def serve(self) -> None:
        while (exit_code := self.reap()) is None:
            pipes = self.cell.capture.pipes if self.cell else {}
            poller = zmq.Poller()
            for source in (0, self.shell, self.iopub, *pipes, *self.abandoned_pipes):
                poller.register(source, zmq.POLLIN)
            ready = dict(poller.poll(TICK_MS))
            for pipe in self.abandoned_pipes.intersection(ready):
                self.discard_from(pipe)
            if self.cell and pipes.keys() & ready.keys():
                self.cell.capture.drain()
            for channel in (self.iopub, self.shell):
                if channel in ready:
                    self.read_from_kernel(channel)
            if 0 in ready and not self.read_from_host():
                return
            self.advance()
        if self.cell:
            self.cell.capture.finish()
        before = self.cell.oom_kills_before if self.cell else self.oom_kills_at_start
        self.report({"op": "died", "exit_code": exit_code, "out_of_memory": oom_kills() > before})

    def report(self, frame: dict[str, Any]) -> None:
        """The host has the files before it hears that the work is over."""
        if self.courier:
            self.courier.send_changes()
        send(frame)

    def read_from_host(self) -> bool:
        data = os.read(0, 1 << 20)
        self.unparsed += data
        if b"\n" in data:
            *lines, self.unparsed = self.unparsed.split(b"\n")
            for order in map(json.loads, lines):
                if order["op"] == "execute":
                    self.begin(order["message"])
                elif order["op"] == "change" and self.courier:
                    self.courier.apply(order["change"])
                elif order["op"] == "kill":
                    kill_descendants()
                elif self.cell:
                    self.cell.interrupted = True
        return bool(data)

    def begin(self, request: dict[str, Any]) -> None:
        cell_id = request["header"]["msg_id"]

        def forward(kind: str, content: dict[str, Any]) -> None:
            send({"op": "output", "parent": cell_id, "msg_type": kind, "content": content})

        self.cell = Cell(cell_id, Capture(forward, self.max_output), oom_kills())
        self.cell.capture.hand_to_kernel(self.link)
        self.session.send(self.shell, request)

    def read_from_kernel(self, channel: zmq.Socket[bytes]) -> None:
        _, frames = self.session.feed_identities(channel.recv_multipart())
        message = self.session.deserialize(frames)
        kind, content = message["msg_type"], message["content"]
        if kind == "iopub_welcome":  # Our subscription has arrived: nothing is missed from here on.
            self.session.send(self.shell, "kernel_info_request")
        elif kind == "kernel_info_reply":
            self.report({"op": "ready"})
        if self.cell and message["parent_header"].get("msg_id") == self.cell.id:
            if kind == "execute_reply":
                self.cell.reply = content["outcome"]
            elif kind == "status":
                self.cell.idle = content["execution_state"] == "idle"
            elif kind in RICH_MESSAGES:
                self.cell.capture.add_rich(kind, content, size=sum(map(len, frames)))
        if kind == "display_data":
            with contextlib.suppress(BlockingIOError):
                self.link.send(b"seen")

    def advance(self) -> None:
        cell = self.cell
        if not cell:
            return
        if cell.reply is not None and cell.idle:
            if cell.interrupted and not kill_descendants(spare=self.kernel_pid):
                raise RuntimeError("the code starts processes faster than they can be stopped")
            self.abandoned_pipes.update(cell.capture.finish())
            self.cell = None
            killed = oom_kills() > cell.oom_kills_before
            done = {"op": "done", "parent": cell.id, "reply": cell.reply, "out_of_memory": killed}
            self.report(done)
        elif cell.interrupted and time.monotonic() - cell.last_signal > 0.25:
            # Repeated, since a signal that comes before the cell starts is lost.
            cell.last_signal = time.monotonic()
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.kernel_pid, signal.SIGINT)

    def discard_from(self, pipe: int) -> None:
        """A process that outlives its cell may go on writing, but into no later cell."""
        with contextlib.suppress(BlockingIOError):
            if not os.read(pipe, 1 << 16):
                self.abandoned_pipes.remove(pipe)
                os.close(pipe)

    def reap(self) -> int | None:
        """Collect dead children. Gives the kernel's exit code once it is among them."""
        while (child := os.waitpid(-1, os.WNOHANG))[0]:
            if child[0] == self.kernel_pid:
                return os.waitstatus_to_exitcode(child[1])
        return None


def write_connection(home: Path) -> str:
    path, _ = write_connection_file(
        str(home / "kernel.json"),
        transport="ipc",
        ip=str(home / "socket"),
        key=os.urandom(16).hex().encode(),
    )
    return path


def connect(kind: int, connection: dict[str, Any], port: str) -> zmq.Socket[bytes]:
    channel: zmq.Socket[bytes] = zmq.Context.instance().socket(kind)
    channel.reconnect_ivl = 10
    channel.connect(f"ipc://{connection['ip']}-{connection[port]}")
    return channel


def send(frame: dict[str, Any]) -> None:
    line = json.dumps(frame, default=str).encode() + b"\n"
    with SENDING:
        sys.stdout.buffer.write(line)
        sys.stdout.buffer.flush()


def kill_descendants(spare: int | None = None) -> bool:
    """False if some are still alive after many rounds."""
    for _ in range(20):
        alive = False
        for process in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if process.pid != spare and process.status() != psutil.STATUS_ZOMBIE:
                    alive = True
                    process.kill()
        if not alive:
            return True
        time.sleep(0.01)
    return False


def oom_kills() -> int:
    for path in OOM_COUNTERS:
        with contextlib.suppress(OSError), open(path) as counters:
            if count := re.search(r"^oom_kill (\d+)", counters.read(), re.MULTILINE):
                return int(count[1])
    return 0
