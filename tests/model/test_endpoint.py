import contextlib
import json
import threading

import pytest

from helpers import PETS, eventually, fenced, loopback_server
from slm_code_interpreter import ModelError, Request
from slm_code_interpreter.llm import endpoint
from slm_code_interpreter.llm.protocol import PromptTooLong
from slm_code_interpreter.settings import load_settings


def stream(text, finish_reason="stop"):
    choices = [{"delta": {"content": piece}} for piece in text.splitlines(keepends=True)]
    choices += [{"delta": {}, "finish_reason": finish_reason}] * bool(finish_reason)
    lines = [*(json.dumps({"choices": [choice]}) for choice in choices), "[DONE]"]
    return "".join(f"data: {line}\n\n" for line in lines).encode()


def body_of(handler):
    return json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))


def reply_from(url):
    chunks = endpoint.EndpointModel(load_settings(endpoint=url)).generate(Request([]))
    return "".join(chunk.text for chunk in chunks)


def test_a_thinking_endpoint_stands_in_for_the_local_model(make_interpreter, monkeypatch):
    seen = []

    def respond(handler):
        body = body_of(handler)
        seen.append((handler.path, handler.headers["Authorization"], body["model"]))
        thought = "Hmm.\n" * 3 + fenced("answer = df['age'].min()") + "\nNo.\n</think>\n\n"
        assert body["max_tokens"] > 4000
        handler.reply(stream(thought + fenced("answer = df['age'].max()")))

    with loopback_server(respond) as url:
        session = make_interpreter(endpoint=f"{url}/v1", model="m", endpoint_key="k").new_session()
        session.upload(PETS, name="pets.csv")
        assert session.ask("What is the highest age?").value == 10
    assert seen == [("/v1/chat/completions", "Bearer k", "m")]
    monkeypatch.setattr(endpoint, "RETRIES", 0)
    with pytest.raises(ModelError, match="No model answers"):
        session.ask("What is the lowest age?")
    assert session.history()[-1].status == "interrupted"


def test_an_openai_account_in_the_environment_is_never_sent(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "secret")
    seen = []

    def respond(handler):
        seen.append(str(handler.headers))
        handler.reply(b'{"error": "The context is full"}', 400)

    with loopback_server(respond) as url, pytest.raises(PromptTooLong):
        reply_from(url)
    assert len(seen) == 1 and "secret" not in seen[0] and "Authorization" not in seen[0]


@pytest.mark.parametrize(
    ("body", "kind", "cause"),
    [
        (stream("```python\n12 * 34", None), "text/event-stream", "broke off"),
        (b'{"error": "Unexpected endpoint"}', "application/json", "Unexpected endpoint.*/v1"),
    ],
)
def test_a_reply_that_is_not_whole_is_an_error(body, kind, cause):
    server = loopback_server(lambda handler: handler.reply(body, Content_Type=kind))
    with server as url, pytest.raises(ModelError, match=cause):
        reply_from(url)


def test_a_tls_failure_is_named(monkeypatch):
    monkeypatch.setattr(endpoint, "RETRIES", 0)
    with loopback_server(print) as url, pytest.raises(ModelError, match="TLS failed"):
        reply_from(url.replace("http", "https"))


def test_a_busy_endpoint_is_tried_again_and_never_through_a_proxy(monkeypatch):
    statuses, proxied = [429, 503, 200], []

    def respond(handler):
        handler.reply(stream("Hi"), statuses.pop(0), Retry_After_Ms=1)

    with loopback_server(proxied.append) as proxy, loopback_server(respond) as url:
        monkeypatch.setenv("http_proxy", proxy)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert reply_from(url) == "Hi"
    assert statuses == proxied == []


def test_a_stop_hangs_up_on_a_silent_endpoint(make_interpreter):
    asked, hung_up = threading.Event(), threading.Event()

    def respond(handler):
        body_of(handler)
        if asked.is_set():
            return handler.reply(stream("Hello."))
        asked.set()
        with contextlib.suppress(ConnectionError):
            handler.rfile.read(1)
        hung_up.set()

    with loopback_server(respond) as url:
        session = make_interpreter(endpoint=url).new_session()
        turn = session.start_ask("Hi")
        eventually(asked.is_set)
        turn.cancel()
        assert not turn.result(30).success and hung_up.wait(30)
        assert session.ask("Hi").text == "Hello."


def test_an_endpoint_takes_several_questions_at_once(make_interpreter):
    both = threading.Barrier(2, timeout=60)

    def respond(handler):
        both.wait()
        handler.reply(stream("Hello."))

    with loopback_server(respond) as url:
        interpreter = make_interpreter(endpoint=url, endpoint_concurrency=2)
        turns = [interpreter.new_session().start_ask("Hi") for _ in range(2)]
        assert [turn.result().text for turn in turns] == ["Hello."] * 2
