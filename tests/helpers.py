import contextlib
import http.server
import io
import os
import socket
import threading
import time
from pathlib import Path

import docker
import openpyxl

from slm_code_interpreter.sandbox.container import OWNER_LABEL

SALES = Path(__file__).parents[1] / "examples" / "sales.csv"
PETS = b"pet,kind,age\nRex,dog,3\nTom,cat,5\nFido,dog,10\n"


class ScriptedModel:
    """Gives its replies in order, then repeats the last. It remembers what it was asked."""

    def __init__(self, *replies):
        self.script(*replies)

    def script(self, *replies):
        self.replies = list(replies)
        self.requests = []

    def generate(self, request):
        self.requests.append(request)
        reply = self.replies[min(len(self.requests), len(self.replies)) - 1]
        yield from reply.splitlines(keepends=True) if isinstance(reply, str) else reply

    def prompt(self, index=-1):
        return "\n".join(message["content"] for message in self.requests[index].messages)


def fenced(code):
    return f"```python\n{code}\n```"


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result


def engine():
    return contextlib.closing(docker.from_env())


def containers(pid=None, session=None):
    """The containers that a process owns, or the one that has a session's work dir."""
    with engine() as client:
        found = client.api.containers(all=True, filters={"label": OWNER_LABEL})
    if session:
        return [c for c in found if str(session.work_dir) in [m["Source"] for m in c["Mounts"]]]
    return [c for c in found if c["Labels"][OWNER_LABEL].endswith(f" {pid or os.getpid()}")]


class Switchboard:
    """Forwards to the real engine, until it drops every connection as a restarting one does."""

    def __init__(self, address):
        self.address, self.sockets = address, []
        self.family = socket.AF_UNIX if isinstance(address, str) else socket.AF_INET
        self.target = os.environ.get("DOCKER_HOST", "unix:///var/run/docker.sock")[len("unix://") :]

    def start(self):
        """Gives the value for DOCKER_HOST."""
        listener = socket.create_server(self.address, family=self.family)
        self.sockets.append(listener)
        threading.Thread(target=self.accept, args=(listener,), daemon=True).start()
        if self.family == socket.AF_UNIX:
            return f"unix://{self.address}"
        return "tcp://{}:{}".format(*listener.getsockname())

    def accept(self, listener):
        with contextlib.suppress(OSError):
            while True:
                near, far = listener.accept()[0], socket.socket(socket.AF_UNIX)
                far.connect(self.target)
                self.sockets += [near, far]
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self.pump, args=pair, daemon=True).start()

    def pump(self, source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    def stop(self):
        if self.family == socket.AF_UNIX:
            os.unlink(self.address)
        while self.sockets:
            with self.sockets.pop() as connection, contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


@contextlib.contextmanager
def loopback_server(respond):
    """Serves `respond(handler)` on a free port, and gives its URL."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            with contextlib.suppress(ConnectionError):
                respond(self)

        do_POST = do_HEAD = do_GET

        def reply(self, body, status=200, **headers):
            self.send_response(status)
            for name, value in {"Content_Length": len(body), **headers}.items():
                self.send_header(name.replace("_", "-"), str(value))
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def two_sheets():
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in (
        ("Q1", [["name", "town"], ["Ann", "Rome"], ["Bob", "Oslo"]]),
        ("Q2", [["item"], ["tea"]]),
    ):
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()
