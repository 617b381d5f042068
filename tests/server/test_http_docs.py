import os
import re
import subprocess
import sys
from pathlib import Path

from helpers import fenced

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/http.md").read_text()


def test_the_curl_examples_run(server, gated, tmp_path):
    gated.script(
        fenced("answer = df['sales'].sum()"),
        fenced("df.groupby('region')['sales'].sum().plot.bar()"),
    )
    script = "".join(re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL))
    script = script.replace("http://127.0.0.1:8085", server.url)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    strict = 'set -euo pipefail; curl() { command curl --fail --noproxy "*" "$@"; }\n'
    printed = subprocess.check_output(
        ["bash", "-c", strict + script], cwd=tmp_path, env=os.environ | {"PATH": path}, text=True
    )
    for expected in ('"rows":120', '"success":true', '"stdout":"(120, 5)\\n"', "event: image"):
        assert expected in printed
    assert (tmp_path / "chart-1.png").read_bytes().startswith(b"\x89PNG")
    assert "read_table" in (tmp_path / "analysis.ipynb").read_text()


def test_every_route_of_a_session_is_documented(client):
    paths = client.get("openapi.json").json()["paths"]
    routes = [
        f"`{method.upper()} {path.removeprefix('/api/v1')}`"
        for path, methods in paths.items()
        for method in methods
        if path.startswith("/api/v1/sessions")
    ]
    assert routes and [route for route in routes if route not in PAGE] == []
