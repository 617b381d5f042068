import contextlib
import json
import subprocess
import sys

import pytest
import requests

from helpers import ScriptedModel, fenced
from slm_code_interpreter.server.serving import serve
from slm_code_interpreter.storage.keys import Keys

AGENT = {
    "name": "Analyst",
    "system_prompt": "You analyse data.",
    "model": "gpt-4",
    "builtin_tools": ["code_execution"],
    "tool_config": {"code_execution": {"timeout": 20, "allowed_libraries": ["numpy"]}},
    "tool_choice": "auto",
    "max_iterations": 2,
}
TALKER = AGENT | {"tool_choice": "none"}
TOOL, CONFIGS, CHAT = (f"/api/v1/agent/{name}" for name in ("tool-calling", "configs", "chat"))


@pytest.fixture(scope="module")
def model():
    return ScriptedModel()


def serving(model, root):
    return serve(model, work_root=root, cache_dir=root / "m", sandbox="docker", port=0, warm_pool=0)


@pytest.fixture(scope="module")
def server(model, tmp_path_factory):
    with serving(model, tmp_path_factory.mktemp("root")) as server:
        yield server


def post(server, route, body, key="any"):
    return requests.post(server.url + route, json=body, headers={"Authorization": f"Bearer {key}"})


def call_tool(server, code, **parameters):
    body = {"tool_name": "code_execution", "parameters": {"code": code, **parameters}}
    reply = post(server, TOOL, body)
    assert reply.status_code == 200
    return reply.json()


def curl(url, body):
    command = ["curl", "--silent", "--fail", url, "--data", json.dumps(body)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_the_module_serves_instructions_to_curl(environment, remote):
    remote.script(reply := fenced("print(1 / 0)"))
    with subprocess.Popen(
        [sys.executable, "-m", "slm_code_interpreter.server"],
        env=environment | {"SLM_CODE_INTERPRETER_PORT": "0"},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            banner, _, url = process.stdout.readline().strip().rpartition(" ")
            status = requests.get(f"{url}/status").json()
            result = curl(f"{url}/execute", {"instruction": "Divide 1 by 0", "max_retries": 1})
        finally:
            process.terminate()
    assert banner == "[SLMCodeInterpreter] Local VS Code integration server active on"
    assert (url, status["status"]) == (f"http://127.0.0.1:{status['port']}", "ready")
    assert (result["success"], result["attempts"], result["response"]) == (False, 1, reply)
    assert "ZeroDivisionError" in result["stderr"]


def test_tool_calls_share_nothing_and_are_cleaned_up(server, model):
    model.script()
    before = server.interpreter.sessions()
    code = "import math\nopen('/tmp/a', 'w'), open('a', 'w')\nprint(math.pi * 2)"
    result = curl(server.url + TOOL, {"tool_name": "code_execution", "parameters": {"code": code}})
    assert isinstance(result.pop("execution_time"), float)
    assert result == {"output": "6.283185307179586", "executed_code": code, "error": None}

    code = "console.log(2 * 21, ['/tmp/a', 'a'].some(require('fs').existsSync));"
    assert call_tool(server, code, language="javascript")["output"] == "42 false"
    assert (server.interpreter.sessions(), model.requests) == (before, [])


@pytest.mark.parametrize(
    ("code", "timeout", "error"),
    [
        ("print(1); 1 +", 30, "SyntaxError: invalid syntax"),
        ("print(1)\nwhile True: pass", 0.5, "Timeout: the code ran for more than 0.5 s."),
    ],
)
def test_a_failed_tool_call_has_an_error_and_no_output(server, code, timeout, error):
    result = call_tool(server, code, timeout=timeout)
    assert (result["output"], result["error"]) == (None, error)


def test_allowed_libraries_limit_only_the_codes_own_imports(server):
    code = """
import importlib, json, pandas, PIL.Image
open('mine.py', 'w').close()
import mine
print(pandas.Series([1, 3]).to_numpy().std(), 'pd' in dir(), 'np' in dir())
for way in ('import numpy', 'from scipy import io', '__import__("requests")',
            'importlib.import_module("numpy.linalg")', 'import nowhere'):
    try: exec(way)
    except ImportError as error: print(str(error).partition(" (")[0])
"""
    result = call_tool(server, code, allowed_libraries=["pandas", "Pillow", "'\"\n"])
    assert result["output"].splitlines() == [
        "1.0 True False",
        *(
            f"{name} is not in allowed_libraries"
            for name in ("numpy", "scipy", "requests", "numpy")
        ),
        "No module named 'nowhere'",
    ]


def test_an_agent_chats_as_its_config_says(server, model):
    agent = post(server, CONFIGS, AGENT).json()
    assert agent == AGENT | {"id": agent["id"]}
    mended = "np.savetxt('mean.txt', [2]); print(np.mean([1, 3]))"
    model.script(fenced("import pandas"), fenced(mended))
    reply = post(server, CHAT, {"agent_id": agent["id"], "message": "Average 1 and 3"}).json()
    assert (reply["response"], reply["executed_code"], reply["model"]) == ("2.0", mended, "default")
    assert "You analyse data." in model.prompt(0) and "allowed_libraries" in model.prompt(1)
    file = requests.get(f"{server.url}/api/v1/sessions/{reply['session_id']}/files/mean.txt")
    assert (reply["files"], float(file.text)) == (["mean.txt"], 2)


def test_an_agent_stops_at_its_timeout_and_its_last_iteration(server, model):
    config = {"name": "a", "max_iterations": 1, "tool_config": {"code_execution": {"timeout": 0.2}}}
    agent = post(server, CONFIGS, config).json()
    model.script(fenced("while True: pass"), fenced("print(2 + 2)"))
    reply = post(server, CHAT, {"agent_id": agent["id"], "message": "Count"}).json()
    assert not reply["success"] and "more than 0.2 s" in reply["response"]


def test_agents_survive_a_restart_and_belong_to_their_key(tmp_path):
    with contextlib.closing(Keys(tmp_path)) as keys:
        mine, theirs = keys.create("mine"), keys.create("theirs")
    with serving(model := ScriptedModel("Hello."), tmp_path) as server:
        assert {post(server, route, {}).status_code for route in (TOOL, CONFIGS, CHAT)} == {401}
        assert post(server, "/execute", {}).status_code == 401
        chat = {"agent_id": post(server, CONFIGS, TALKER, mine).json()["id"], "message": "Hi"}
    with serving(model, tmp_path) as server:
        assert post(server, CHAT, chat, mine).json()["response"] == "Hello."
        assert model.prompt() == "You analyse data.\nHi"
        assert post(server, CHAT, chat, theirs).status_code == 404


@pytest.mark.parametrize(("content", "cause"), [('{"version": 2}', "newer"), ("{", "damaged")])
def test_an_agent_that_cannot_be_read_is_left_as_it_is(server, content, cause):
    agent_id = post(server, CONFIGS, TALKER).json()["id"]
    file = server.interpreter.settings.work_root / "agents" / f"{agent_id}.json"
    assert json.loads(file.read_text())["version"] == 1
    file.write_text(content)
    assert cause in post(server, CHAT, {"agent_id": agent_id, "message": "Hi"}).json()["error"]
    assert file.read_text() == content


def test_a_full_queue_turns_questions_away(server, monkeypatch):
    monkeypatch.setattr(server.interpreter._model.queue, "limit", 0)
    chat = {"agent_id": post(server, CONFIGS, TALKER).json()["id"], "message": "Hi"}
    assert post(server, CHAT, chat).status_code == 429
    assert post(server, "/execute", {"instruction": "Add"}).status_code == 429


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("/execute", {}, 400, "instruction"),
        ("/execute", [], 400, "JSON object"),
        ("/execute", {"instruction": " "}, 400, "instruction"),
        ("/execute", {"instruction": "Add", "max_retries": 0}, 400, "max_retries"),
        (TOOL, {"tool_name": "web_search", "parameters": {"code": "1"}}, 400, "code_execution"),
        (TOOL, {"tool_name": "code_execution", "parameters": {}}, 400, "parameters.code"),
        (CONFIGS, {"name": "\ud800"}, 400, "name"),
        (CONFIGS, {"name": "a", "builtin_tools": ["web_search"]}, 400, "builtin_tools"),
        (CHAT, {"agent_id": "../history", "message": "Hi"}, 404, "no agent"),
    ],
)
def test_a_bad_request_names_the_cause(server, route, body, status, cause):
    reply = post(server, route, body)
    assert reply.status_code == status and cause in reply.json()["error"]
