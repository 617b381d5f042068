import contextlib
import os
import socket
import subprocess
import sys

import pytest
import requests

from serving import Client, GatedModel
from slm_code_interpreter import InvalidInput
from slm_code_interpreter.server.serving import serve
from slm_code_interpreter.storage.keys import Keys


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "localhost.example.test"},
        {"Host": "example.test@localhost"},
        {"Host": "["},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(client, chat, headers):
    for method, path in [("POST", f"{chat}/execute"), ("POST", "/execute"), ("GET", "/")]:
        reply = client.request(method, path, headers=headers, json={"code": "1"})
        assert (reply.status_code, reply.json()["code"]) == (403, "forbidden")


def test_with_no_keys_our_own_origin_is_served_and_a_key_is_ignored(client):
    headers = {"Origin": client.url, "Authorization": "Bearer anything"}
    assert client.get("sessions", headers=headers).ok
    assert client.get("sessions", headers={"Host": "localhost:1234"}).ok


@pytest.mark.parametrize("settings", [{"host": "0.0.0.0"}, {"allowed_hosts": "data.example.test"}])
def test_serving_beyond_loopback_needs_a_key(make_server, settings):
    with pytest.raises(InvalidInput, match="keys create"):
        make_server(**settings)


def test_the_first_key_opens_a_new_store_and_stays_revoked(tmp_path):
    key = "k" * 32

    def status():
        with serve(
            GatedModel(), work_root=tmp_path, port=0, first_key=key, sandbox="unsafe"
        ) as server:
            headers = {"Authorization": f"Bearer {key}"}
            return requests.get(f"{server.url}/api/v1/sessions", headers=headers).status_code

    assert status() == status() == 200
    with contextlib.closing(Keys(tmp_path)) as keys:
        keys.create("second")
        keys.revoke("first")
    assert status() == 401


def test_a_port_in_use_is_named(make_server, server):
    with pytest.raises(InvalidInput, match=f"127.0.0.1:{server.port}"):
        make_server(port=server.port)


def test_keys_from_the_command_line_keep_sessions_apart(make_server, tmp_path):
    def keys(*arguments):
        command = [sys.executable, "-m", "slm_code_interpreter", "keys", *arguments]
        root = {"SLM_CODE_INTERPRETER_WORK_ROOT": str(tmp_path)}
        return subprocess.run(command, env=os.environ | root, capture_output=True, text=True)

    server = make_server()
    key = keys("create", "sales").stdout.strip()
    sales, nobody = Client(server.url, key), Client(server.url)
    audit = Client(server.url, Keys(tmp_path).create("audit"))
    session = sales.new_session()

    for path in ("sessions", session, "/metrics", "/page/state"):
        assert nobody.get(path).status_code == 401
    assert nobody.post("/execute", json={"instruction": "Hi"}).status_code == 401
    assert Client(server.url, "wrong").get("sessions").headers["WWW-Authenticate"] == "Bearer"
    assert nobody.get("/status").ok and nobody.get("/").ok

    assert audit.get("sessions").json() == {"sessions": []}
    file = {"files": {"file": ("a.txt", b"a")}}
    for method, path, options in [
        *[("GET", session + route, {}) for route in ("", "/files", "/files/a", "/notebook")],
        *[("DELETE", session + route, {}) for route in ("", "/files/a")],
        *[("POST", f"/page/{session}/{route}", {}) for route in ("preview", "sample", "warm-up")],
        *[("GET", f"{session}/tables/df/{view}", {}) for view in ("rows", "overview", "file")],
        *[("GET", session + route, {}) for route in ("/report", "/svg/a", "/turns/1/events")],
        ("PATCH", session, {"json": {"title": "a"}}),
        ("POST", f"{session}/cancel", {}),
        ("POST", f"{session}/files", file),
        ("PATCH", f"{session}/tables/df", {"json": {"description": "a"}}),
        ("POST", f"{session}/restore", {"json": {"name": "a"}}),
        ("POST", f"{session}/execute", {"json": {"code": "1"}}),
        ("POST", f"{session}/messages", {"json": {"instruction": "Hi"}}),
    ]:
        assert "There is no session" in audit.request(method, path, **options).json()["error"]
    assert sales.get(session).ok

    assert keys("revoke", "sales").returncode == 0
    Keys(tmp_path).revoke("audit")
    assert sales.get(session).status_code == nobody.get("sessions").status_code == 401
    assert keys("list").stdout.count("revoked") == 2
    with pytest.raises(InvalidInput, match="--replace"):
        Keys(tmp_path).create("sales")
    assert Client(server.url, Keys(tmp_path).create("sales", replace=True)).get(session).ok
    assert not any(key.encode() in file.read_bytes() for file in tmp_path.glob("history*"))


def test_a_caller_with_no_key_cannot_send_a_body_to_the_disk(make_server, tmp_path):
    Keys(tmp_path).create("sales")
    with socket.create_connection(("127.0.0.1", make_server().port), timeout=30) as link:
        link.sendall(
            b"POST /api/v1/sessions/a/files HTTP/1.1\r\nHost: localhost\r\n"
            b"Content-Length: 500000000\r\n\r\n"
        )
        assert link.recv(100).startswith(b"HTTP/1.1 401")


def test_behind_a_proxy_the_cookie_is_strict_and_ends_with_its_key(make_server, tmp_path):
    key = Keys(tmp_path).create("sales")
    client = Client(make_server(allowed_hosts="data.example.test").url)
    assert client.get("/", headers={"Host": "other.example.test"}).status_code == 403
    client.headers.update(Host="data.example.test", Origin="https://data.example.test")
    assert client.post("/page/sign-in", data={"key": "wrong"}).status_code == 401

    def sign_in():
        cookie = client.post("/page/sign-in", data={"key": key}).headers["Set-Cookie"]
        assert all(flag in cookie for flag in ("HttpOnly", "SameSite=Strict", "Secure"))
        assert key not in cookie
        client.headers["Cookie"] = cookie.partition(";")[0]
        assert client.get("sessions").ok

    sign_in()
    assert client.get("sessions", headers={"Origin": "https://example.test"}).status_code == 403
    client.post("/page/sign-out")
    assert client.get("sessions").status_code == 401
    sign_in()
    Keys(tmp_path).revoke("sales")
    assert client.get("sessions").status_code == 401


def test_what_code_wrote_is_only_ever_a_download(client, chat):
    names = ["a.html", "a.svg", "a.js", 'a"\r\nSet-Cookie: b']
    client.run(chat, f"for name in {names!r}: open(name, 'w').write('<script>1</script>')")
    for name in names:
        headers = client.get(f"{chat}/files/{name}").headers
        assert headers["Content-Type"] == "application/octet-stream"
        assert headers["Content-Disposition"].startswith("attachment;")
        assert headers["X-Content-Type-Options"] == "nosniff" and "Set-Cookie" not in headers
        assert "sandbox" in headers["Content-Security-Policy"]


def test_no_download_leaves_the_work_dir(client, chat):
    client.run(chat, "import os; os.symlink('../../history.sqlite3', 'link'); os.mkfifo('pipe')")
    for name in ("link", "pipe", "..%2Flock", "a%00"):
        for method in ("GET", "DELETE"):
            assert client.request(method, f"{chat}/files/{name}").status_code == 400
