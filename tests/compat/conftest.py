import json
import os

import pytest

from helpers import ScriptedModel, loopback_server
from slm_code_interpreter import Request
from slm_code_interpreter.settings import PREFIX

PIECE = 3


@pytest.fixture(scope="module")
def remote():
    """The scripted model behind `environment`."""
    return ScriptedModel()


@pytest.fixture(scope="module")
def environment(remote, tmp_path_factory):
    """The adapters take no model object, so theirs comes from the settings, as a user's does."""

    def respond(handler):
        body = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))
        request = Request(body["messages"], body["max_tokens"], body["temperature"], body["seed"])
        reply = "".join(remote.generate(request))
        pieces = [reply[at : at + PIECE] for at in range(0, len(reply), PIECE)]
        events = [json.dumps({"choices": [{"delta": {"content": piece}}]}) for piece in pieces]
        events.append(json.dumps({"choices": [{"delta": {}, "finish_reason": "stop"}]}))
        handler.reply("".join(f"data: {event}\n\n" for event in events).encode())

    home = tmp_path_factory.mktemp("home")
    with loopback_server(respond) as url, pytest.MonkeyPatch.context() as patch:
        settings = {
            "ENDPOINT": url,
            "SANDBOX": "docker",
            "WARM_POOL": "0",
            "WORK_ROOT": home / "root",
            "CACHE_DIR": home / "models",
        }
        for name, value in settings.items():
            patch.setenv(PREFIX + name, str(value))
        patch.chdir(home)
        yield dict(os.environ)
