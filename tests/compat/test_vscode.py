import contextlib
import os
import subprocess
from pathlib import Path

import pytest

from helpers import fenced
from slm_code_interpreter.server.serving import serve
from slm_code_interpreter.storage.keys import Keys

TESTS = Path(__file__).parents[2] / "vscode-extension/test/extension.test.js"


class ModelByQuestion:
    def generate(self, request):
        prompt = request.messages[-1]["content"]
        if prompt.endswith("Multiply 6 by 7"):
            return ["<thought>Easy.</thought>\n", fenced("print(six * 7)")]
        if "'six' is not defined" in prompt:
            return [fenced("answer = 6 * 7")]
        if prompt.endswith("What is the total age?"):
            return [fenced("answer = df['age'].sum()")]
        return [fenced("answer = 6 * 10")]


@pytest.mark.sandbox
def test_the_extension_against_real_servers(tmp_path):
    with contextlib.closing(Keys(tmp_path / "keyed")) as keys:
        key = keys.create("editor")
    settings = {"cache_dir": tmp_path / "models", "sandbox": "docker", "port": 0, "warm_pool": 0}
    with (
        serve(ModelByQuestion(), work_root=tmp_path / "open", **settings) as server,
        serve(ModelByQuestion(), work_root=tmp_path / "keyed", **settings) as keyed,
    ):
        run = subprocess.run(
            ["node", "--test", "--test-reporter=tap", TESTS],
            env=os.environ | {"SERVER": server.url, "KEYED_SERVER": keyed.url, "KEY": key},
            capture_output=True,
            text=True,
            timeout=500,
        )
    assert run.returncode == 0, run.stdout + run.stderr
    assert f"# pass {TESTS.read_text().count(chr(10) + 'test(')}\n" in run.stdout
