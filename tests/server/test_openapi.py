import subprocess
import sys
from pathlib import Path

from helpers import PETS
from serving import Client

# Most requests go to a real session, or they would all end at a 404.
CONFIG = """
[parameters]
"path.id" = "{session}"

[[operations]]
include-operation-id = "delete_session"
parameters = {{ "path.id" = "missing" }}
"""
CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"


def test_schemathesis_finds_no_server_error(make_server, tmp_path):
    server = make_server(max_sandboxes=2, timeout=2)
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
