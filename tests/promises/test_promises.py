"""What each release offered, and what it stored, still works. `record.py` adds a release."""

import json
import subprocess

import pytest
import requests
from record import HERE, surface

from helpers import ScriptedModel
from slm_code_interpreter.server.serving import serve

each_release = pytest.mark.parametrize("release", ["c65a6fb", "c783e4d"])


def holds(found, expected):
    """Later releases may add fields."""
    if isinstance(expected, dict):
        return all(name in found and holds(found[name], value) for name, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


@each_release
def test_every_name_argument_flag_and_route_is_still_there(release):
    promised = set((HERE / f"{release}.txt").read_text().splitlines())
    assert len(promised) > 400 and sorted(promised - surface()) == []


@each_release
@pytest.mark.sandbox
def test_a_store_opens_whole(release, tmp_path, monkeypatch):
    subprocess.run(["tar", "xf", HERE / f"{release}.tar.gz", "-C", tmp_path], check=True)
    expected = json.loads((tmp_path / "expected.json").read_text())
    monkeypatch.setenv("SLM_CODE_INTERPRETER_CONFIG", str(tmp_path / "config.yaml"))
    model = ScriptedModel("Gern.")
    with serve(model, work_root=tmp_path / "root", port=0, sandbox="docker", warm_pool=0) as server:
        http = requests.Session()
        http.headers["Authorization"] = f"Bearer {expected['key']}"
        detail = http.get(f"{server.url}/api/v1/sessions/{expected['session']}").json()
        assert holds(detail, {name: expected[name] for name in ("turns", "uploads")})
        assert server.interpreter.settings.timeout == 45

        session = server.interpreter.session(expected["session"])
        assert session.files() == expected["files"] == ["chart-1.png", "clean.csv", "pets.csv"]
        if release == "c65a6fb":
            assert session.history()[1].answer.state_lost  # It said so only in a warning.
        run = session.execute("print(len(df), limits)")
        assert (run.stdout, run.warnings) == ("2 {'age': 4}\n", [])
        assert session.restore("pets.csv").tables[0].rows == 3

        message = {"agent_id": expected["agent"], "message": "Hallo"}
        assert http.post(f"{server.url}/api/v1/agent/chat", json=message).json()["success"]
        assert "Sei knapp, bitte schön." in model.prompt()
