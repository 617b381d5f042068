import itertools
import json
import os
import random
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from helpers import PETS, containers, eventually
from serving import Client, events, server_process

ROUNDS = int(os.environ.get("SLM_KILL_ROUNDS", 3))


def work_until_killed(url, session, label, acknowledged):
    """Uploads, runs and asks. `acknowledged` gets whatever the server has confirmed."""
    with Client(url) as client:
        try:
            for number in itertools.count():
                name = f"{label}-{number}.md"
                client.upload(session, name, name.encode() * 20_000).raise_for_status()
                acknowledged["files"].append(name)
                assert client.run(session, f"print({name!r})")["stdout"] == f"{name}\n"
                acknowledged["finished"].append(f"print({name!r})")
                reply = client.ask(session, question := f"How many rows? ({name})", stream=True)
                acknowledged["begun"].append(question)
                assert list(events(reply))[-1]["answer"]["value"] == 3
                acknowledged["finished"].append(question)
        except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
            return


def check_nothing_is_lost(client, session, acknowledged):
    detail = client.get(session).json()
    statuses = {turn["input"]: turn["status"] for turn in detail["turns"]}
    assert "running" not in statuses.values()
    assert all(statuses[text] == "finished" for text in acknowledged["finished"])
    assert statuses.keys() >= set(acknowledged["begun"])
    assert {upload["name"] for upload in detail["uploads"]} >= set(acknowledged["files"])
    for name in acknowledged["files"]:
        assert client.get(f"{session}/files/{name}").content == name.encode() * 20_000
    assert client.run(session, "print(len(df))")["stdout"] == "3\n"


@pytest.mark.sandbox
def test_kills_at_random_moments_lose_nothing_and_leave_no_container(tmp_path):
    acknowledged = {"files": [], "begun": [], "finished": []}
    session = None
    for number in range(ROUNDS + 1):
        with server_process(tmp_path) as (process, client), ThreadPoolExecutor() as pool:
            if not session:
                session = client.new_session()
                client.upload(session, "pets.csv", PETS)
            check_nothing_is_lost(client, session, acknowledged)
            eventually(lambda: not list(tmp_path.rglob(".slm-*")))
            assert containers(process.pid)
            if number < ROUNDS:
                enough = len(acknowledged["finished"]) + 3
                workers = [
                    pool.submit(work_until_killed, client.url, session, label, acknowledged)
                    for label in (f"a{number}", f"b{number}")
                ]
                eventually(lambda: len(acknowledged["finished"]) >= enough, 120)  # noqa: B023
                time.sleep(random.Random(number).uniform(0, 0.5))
            process.kill()
        for worker in workers:
            worker.result()
        eventually(lambda: not containers(process.pid))


@pytest.mark.sandbox
def test_a_stop_lets_turns_end_saves_variables_and_a_kill_interrupts(tmp_path):
    def start(client, code):
        body = {"code": f"import os, time; print('begun')\n{code}", "stream": True}
        stream = events(client.post(f"{session}/execute", json=body, stream=True))
        assert next(stream)["type"] == "output"
        return stream

    log = tmp_path / "log"
    with log.open("w") as file, server_process(tmp_path, file) as (process, client):
        session = client.new_session()
        stream = start(client, "while not os.path.exists('go'): time.sleep(0.01)\nsecret = 7")
        process.send_signal(signal.SIGTERM)
        eventually(lambda: client.get("/status").status_code == 503)
        (tmp_path / session.partition("/")[2] / "files" / "go").touch()
        assert list(stream)[-1]["execution"]["status"] == "ok"
        assert process.wait(60) == 0 and not containers(process.pid)
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert any(line.get("outcome") == "ok" for line in lines) and "secret" not in str(lines)

    with server_process(tmp_path) as (process, client):
        assert client.run(session, "print(secret)")["stdout"] == "7\n"
        stream = start(client, "time.sleep(600)")
    with server_process(tmp_path) as (process, client):
        assert [turn["status"] for turn in client.turns(session)][-2:] == [
            "finished",
            "interrupted",
        ]
