import subprocess
import sys
from pathlib import Path

from helpers import PETS
from serving import Client

# Most requests go to a real session, or they would all end at a 404.
CONFIG = """
request-timeout = 120

[parameters]
"path.id" = "{session}"

[[operations]]
include-operation-id = "delete_session"
parameters = {{ "path.id" = "missing" }}

[[operations]]  # Each good call to these starts a sandbox of its own.
include-path-regex = "^/execute|/agent/(chat|tool-calling)"
phases.coverage.enabled = false
generation.max-examples = 3
"""
CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


def test_schemathesis_finds_no_server_error(make_server, tmp_path):
    server = make_server(timeout=2)
    client = Client(server.url)
    session = client.new_session()
    client.upload(session, "pets.csv", PETS)
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(session=session.partition("/")[2]))
    command = [Path(sys.executable).with_name("schemathesis"), "run", "--checks", CHECKS]
    options = ["--phases", "coverage,fuzzing", "--max-examples", "10", "--seed", "1"]
    document = f"{server.url}/api/v1/openapi.json"
    run = subprocess.run(
        [*command, *options, document], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert len(client.turns(session)) > 10
    assert 'status="500"' not in client.get("/metrics").text
