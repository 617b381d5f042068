import contextlib
import http.server
import io
import os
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
