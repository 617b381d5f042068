"""Clients and servers for the tests beside this file."""

import contextlib
import json
import subprocess
import sys
import threading
from pathlib import Path

import requests

from helpers import ScriptedModel, fenced

SERVER = """
import sys
sys.path.insert(0, sys.argv[2])
from helpers import ScriptedModel, fenced
from slm_code_interpreter import run_server
model = ScriptedModel(fenced("answer = len(df)"))
root = sys.argv[1]
run_server(0, work_root=root, cache_dir=root, model=model, sandbox="docker", warm_pool=0)
"""


class Client(requests.Session):
    """Paths are under /api/v1, unless they begin with a slash."""

    def __init__(self, url, key=None):
        super().__init__()
        self.url, self.trust_env = url, False
        self.headers.update({"Authorization": f"Bearer {key}"} if key else {})

    def request(self, method, path, **options):
        url = self.url + (path if path.startswith("/") else f"/api/v1/{path}")
        return super().request(method, url, **{"timeout": 120, **options})

    def new_session(self):
        reply = self.post("sessions")
        assert reply.status_code == 201, reply.text
        return f"sessions/{reply.json()['id']}"

    def upload(self, session, name, content, **fields):
        return self.post(f"{session}/files", files={"file": (name, content)}, data=fields)

    def run(self, session, code, **fields):
        return self.post(f"{session}/execute", json={"code": code, **fields}).json()

    def ask(self, session, instruction="What is 6 * 7?", stream=False):
        body = {"instruction": instruction, "stream": stream}
        return self.post(f"{session}/messages", json=body, stream=stream)

    def turns(self, session):
        return self.get(session).json()["turns"]


def events(reply):
    for line in reply.iter_lines(chunk_size=None):
        if line.startswith(b"data: "):
            yield json.loads(line.removeprefix(b"data: "))


class GatedModel(ScriptedModel):
    """While its gate is shut, it writes nothing, as a slow model would."""

    def script(self, *replies):
        super().script(*replies or [fenced("answer = 6 * 7")])
        self.gate, self.reached = threading.Event(), threading.Event()
        self.gate.set()

    def generate(self, request):
        self.reached.set()
        while not self.gate.wait(0.01):
            yield ""
        yield from super().generate(request)


@contextlib.contextmanager
def server_process(work_root, log=subprocess.DEVNULL):
    command = [sys.executable, "-c", SERVER, work_root, Path(__file__).parents[1]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            with Client(process.stdout.readline().split()[-1]) as client:
                yield process, client
        finally:
            process.kill()
