import json

import pytest

from helpers import PETS, fenced, loopback_server
from slm_code_interpreter import ModelError


def test_an_endpoint_stands_in_for_the_local_model(make_interpreter):
    seen = []

    def respond(handler):
        body = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))
        seen.append((handler.path, handler.headers["Authorization"], body["model"]))
        deltas = [
            {"choices": [{"delta": {"content": c}}]} for c in fenced("answer = df['age'].max()")
        ]
        lines = [*map(json.dumps, deltas), "[DONE]"]
        handler.reply("".join(f"data: {line}\n\n" for line in lines).encode())

    with loopback_server(respond) as url:
        session = make_interpreter(endpoint=f"{url}/v1", model="m", endpoint_key="k").new_session()
        session.upload(PETS, name="pets.csv")
        assert session.ask("What is the highest age?").value == 10
    assert seen == [("/v1/chat/completions", "Bearer k", "m")]
    with pytest.raises(ModelError, match="No model answers"):
        session.ask("What is the lowest age?")
    assert session.history()[-1].status == "interrupted"
