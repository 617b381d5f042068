import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from helpers import PETS, eventually, fenced, two_sheets
from serving import Client, events
from slm_code_interpreter import Interpreter, ModelError, SessionBusy
from slm_code_interpreter.llm import model_queue


def test_a_conversation(client, gated, server):
    assert client.get("/status").json() == {"status": "ready", "port": server.port}
    session = client.new_session()
    upload = client.upload(session, "销售 – été.csv", PETS)
    assert upload.status_code == 201 and upload.json()["tables"][0]["rows"] == 3
    gated.script(fenced("answer = df['age'].sum()"))
    assert client.ask(session, "What is the total age?").json()["value"] == 18
    assert client.run(session, "df.to_csv('out.csv'); print(answer)")["stdout"] == "18\n"

    listed = client.get("sessions").json()["sessions"][0]
    assert (listed["title"], listed["turn_count"]) == ("What is the total age?", 2)
    first, second = client.turns(session)
    assert (first["answer"]["value"], second["execution"]["files"]) == (18, ["out.csv"])
    assert client.get(session, params={"limit": 1}).json()["turns"] == [second]
    assert client.get(session, params={"before": second["id"]}).json()["turns"] == [first]

    files = client.get(f"{session}/files").json()["files"]
    assert files[1] == {"path": "销售 – été.csv", "size": len(PETS)}
    assert client.get(f"{session}/files/销售 – été.csv").content == PETS
    for name in ("out.csv", "销售 – été.csv"):
        assert client.delete(f"{session}/files/{name}").status_code == 204
    assert client.get(f"{session}/files").json()["files"] == []
    assert "NameError" in client.run(session, "df")["error"]

    assert client.delete(session).status_code == 204
    assert client.get(session).json()["code"] == "not_found"


def test_an_upload_can_be_read_in_another_way_and_restored(client, chat):
    upload = client.upload(chat, "pets.csv", PETS, read=json.dumps({"header_row": 0}))
    assert upload.json()["tables"][0]["rows"] == 4
    client.run(chat, "open('pets.csv', 'w').close()")
    restored = client.post(f"{chat}/restore", json={"name": "pets.csv", "read": {}})
    assert restored.json()["tables"][0]["columns"] == ["pet", "kind", "age"]
    assert client.get(f"{chat}/files/pets.csv").content == PETS


def test_tables_are_viewed_and_a_session_is_renamed(client):
    session = client.new_session()
    client.upload(session, "pets.csv", PETS)
    wanted = {"sort": 2, "descending": True, "limit": 1}
    rows = client.get(f"{session}/tables/df/rows", params=wanted).json()
    assert rows == {"columns": ["pet", "kind", "age"], "rows": [["Fido", "dog", 10]], "total": 3}
    assert client.get(f"{session}/tables/df/overview").json()["columns"][2]["high"] == "10"
    assert client.get(f"{session}/tables/df/file").content == b"\xef\xbb\xbf" + PETS
    for missing in ("tables/cats/rows", "svg/pets.csv", "turns/1/events"):
        assert client.get(f"{session}/{missing}").json()["code"] == "not_found"
    assert client.patch(session, json={"title": "Vet"}).json()["title"] == "Vet"
    assert client.patch(session, json={"title": "x" * 101}).status_code == 400


def test_one_sheet_can_be_read_in_another_way(client):
    session = client.new_session()
    read = {"sheets": {"Q1": {"header_row": 2}}}
    upload = client.upload(session, "year.xlsx", two_sheets(), read=json.dumps(read)).json()
    assert [table["columns"] for table in upload["tables"]] == [["Ann", "Rome"], ["item"]]
    assert upload["read"]["sheets"] == read["sheets"]
    client.run(session, "import os; os._exit(1)")
    assert client.run(session, "print(*q1, *q2)")["stdout"] == "Ann Rome item\n"
    for sheets in ({"Q3": {"header_row": 2}}, {"Q1": {"header_row": -1}}, {"Q1": {"rows": 2}}):
        body = {"name": "year.xlsx", "read": {"sheets": sheets}}
        assert next(iter(sheets)) in client.post(f"{session}/restore", json=body).text


def test_a_turn_streams_and_its_retries_are_kept(client, chat, gated):
    gated.script(fenced("answer = 6 * seven"), fenced("answer = 6 * 7"))
    reply = client.ask(chat, stream=True)
    assert reply.headers["Content-Type"].startswith("text/event-stream")
    seen = list(events(reply))
    assert {"token", "code", "retry"} <= {event["type"] for event in seen}
    assert seen[-1]["answer"]["value"] == 42
    (retry,) = client.turns(chat)[-1]["retries"]
    assert "seven" in retry["reason"]


def test_output_arrives_while_code_runs_and_the_run_can_be_cancelled(client, chat):
    body = {"code": "import time; print('begun'); time.sleep(600)", "stream": True}
    stream = events(client.post(f"{chat}/execute", json=body, stream=True))
    assert next(stream)["output"]["text"].startswith("begun")
    assert client.post(f"{chat}/cancel").status_code == 204
    assert list(stream)[-1]["execution"]["status"] == "cancelled"


def test_a_turn_finishes_after_its_client_has_left(client, chat, gated):
    gated.gate.clear()
    client.ask(chat, stream=True).close()
    assert client.turns(chat)[-1]["status"] == "running"
    gated.gate.set()
    assert eventually(lambda: client.turns(chat)[-1]["answer"])["value"] == 42


def test_only_questions_wait_for_the_model_and_their_queue_is_bounded(client, chat, gated):
    other = client.new_session()
    gated.gate.clear()
    first = client.ask(other, stream=True)
    assert gated.reached.wait(60)
    second = events(client.ask(chat, stream=True))
    assert next(second) == {"type": "queue", "ahead": 1}
    third = client.ask(chat, stream=True)
    count = len(client.turns(chat))

    refused = client.ask(chat)
    assert (refused.status_code, refused.json()["code"]) == (429, "busy")
    assert int(refused.headers["Retry-After"]) > 0 and len(client.turns(chat)) == count
    assert client.get("/status").ok and client.upload(chat, "note.md", b"Hello").ok
    assert client.run(chat, "print(1)")["stdout"] == "1\n"

    client.post(f"{other}/cancel")
    assert "cancelled" in list(events(first))[-1]["answer"]["error"]
    gated.gate.set()
    assert [list(s)[-1]["answer"]["value"] for s in (second, events(third))] == [42, 42]


def test_one_sessions_backlog_does_not_hold_up_another(client, chat, gated, monkeypatch):
    monkeypatch.setattr(model_queue, "KEEP_SECONDS", 600)  # However slowly a sandbox starts.
    other = client.new_session()
    gated.gate.clear()
    backlog = [client.ask(chat, stream=True) for _ in range(2)]
    assert gated.reached.wait(60)
    late = events(client.ask(other, stream=True))
    assert next(late) == {"type": "queue", "ahead": 1}
    gated.gate.set()
    assert list(late)[-1]["answer"]["success"]
    assert [list(events(reply))[-1]["answer"]["value"] for reply in backlog] == [42, 42]
    assert client.turns(other)[-1]["finished_at"] < client.turns(chat)[-1]["finished_at"]


def test_a_fault_of_the_model_fails_one_turn_only(client, chat, gated):
    def dying():
        yield "```python\n"
        raise ModelError("The model stopped working.")

    failure = {"error": "The model stopped working.", "code": "model_unavailable"}
    gated.script(dying(), dying(), fenced("answer = 6 * 7"))
    assert list(events(client.ask(chat, stream=True)))[-1] == {"type": "error", **failure}
    reply = client.ask(chat)
    assert (reply.status_code, reply.json()) == (503, failure)
    turn = client.turns(chat)[-1]
    assert (turn["status"], turn["error"]) == ("interrupted", failure["error"])
    assert client.ask(chat).json()["value"] == 42


def test_calls_at_once_get_their_own_output(server, chat):
    def run(number):
        with Client(server.url) as client:
            return client.run(chat, f"print({number})")["stdout"]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(run, range(24))) == [f"{number}\n" for number in range(24)]


def test_python_opens_the_same_store_while_the_server_runs(client, chat, server):
    client.run(chat, "print('shared')")
    with Interpreter(server.interpreter.settings.work_root, sandbox="docker", warm_pool=0) as other:
        session = other.session(chat.removeprefix("sessions/"))
        assert session.history()[-1].execution.stdout == "shared\n"
        with pytest.raises(SessionBusy):
            session.execute("pass")
        theirs = other.new_session()
        refused = client.post(f"sessions/{theirs.id}/execute", json={"code": "1", "stream": True})
        assert (refused.status_code, refused.json()["code"]) == (409, "session_busy")


@pytest.mark.parametrize(
    ("route", "request_", "status", "cause"),
    [
        ("messages", {"json": {}}, 400, "instruction is missing"),
        ("messages", {"json": {"instruction": " ", "stream": True}}, 400, "empty"),
        ("messages", {"json": {"instruction": "a", "retries": 1}}, 400, "no field named retries"),
        ("execute", {"json": {"code": 1}}, 400, "field code"),
        ("execute", {"json": {"code": "\ud800"}}, 400, "valid"),
        ("execute", {"json": {"code": "1", "timeout": 0}}, 400, "timeout"),
        ("execute", {"json": {"code": "1", "language": "cobol"}}, 400, "javascript"),
        ("execute", {"data": '{"code": "1"}'}, 400, "Content-Type"),
        (
            "execute",
            {"data": "[" * 9999, "headers": {"Content-Type": "application/json"}},
            400,
            "deep",
        ),
        ("execute", {"json": {"code": "#" * 200_000}}, 413, "max_request_size"),
        ("execute", {"data": iter([b"#" * 200_000])}, 413, "max_request_size"),
        ("files", {"data": {"file": "http://127.0.0.1/a.csv"}}, 400, "file"),
        ("files", {"files": {"file": ("../a.csv", PETS)}}, 400, "no folder"),
        ("files", {"files": [("file", ("a", b"a")), ("file", ("b", b"b"))]}, 400, "one file"),
        ("files", {"files": {"file": ("a.csv", PETS)}, "data": {"read": "?"}}, 400, "read"),
        ("files", {"files": {"file": ("a.xlsx", b"PK\x03\x04")}}, 422, "no table was loaded"),
        ("files", {"files": {"file": ("a.bin", b"0" * 1_000_001)}}, 413, "max_upload_size"),
        ("restore", {"json": {"name": "../lock", "read": {}}}, 404, "../lock"),
        ("notebook", {}, 405, "method"),
        ("nothing", {}, 404, "not found"),
    ],
)
def test_a_bad_request_is_told_its_cause(client, chat, route, request_, status, cause):
    reply = client.post(f"{chat}/{route}", **request_)
    assert reply.status_code == status
    assert reply.json().keys() == {"error", "code"} and cause in reply.json()["error"]


@pytest.mark.parametrize("expect", ["", "Expect: 100-continue\r\n"])
def test_a_huge_upload_is_refused_before_its_body_is_sent(server, chat, expect):
    head = f"POST /api/v1/{chat}/files HTTP/1.1\r\nHost: localhost\r\n{expect}"
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as link:
        link.sendall(f"{head}Content-Length: 5000000000\r\n\r\n".encode())
        assert link.recv(100).startswith(b"HTTP/1.1 413")


def test_past_its_capacity_the_server_still_takes_status_and_cancel(
    client, chat, server, monkeypatch
):
    monkeypatch.setattr(server.limiter, "capacity", 0)
    assert client.get("sessions").status_code == 429
    assert client.get("/status").ok and client.post(f"{chat}/cancel").ok


def test_metrics_count_requests_and_turns(client, chat):
    client.run(chat, "pass")
    metrics = eventually(lambda: "outcome" in (text := client.get("/metrics").text) and text)
    assert 'slm_turns_total{kind="execute",outcome="ok"}' in metrics
    assert 'route="/api/v1/sessions/<id>/execute",status="200"' in metrics
    assert "slm_model_queue 0" in metrics and chat not in metrics
