"""Downloads, from a hub of the test's own on loopback."""

import hashlib
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from helpers import loopback_server
from slm_code_interpreter import ModelError
from slm_code_interpreter.llm import adapters, catalogue
from slm_code_interpreter.settings import load_settings

COMMIT = "a" * 40


class Hub:
    """Serves one repository, `test/model`, with the small model in a subfolder."""

    def __init__(self, folder):
        self.files = {f"cpu/{path.name}": path.read_bytes() for path in folder.iterdir()}
        self.hashes = {name: hashlib.sha256(data).hexdigest() for name, data in self.files.items()}
        self.ranges, self.refusals = [], []

    def __call__(self, handler):
        if self.refusals and (status := self.refusals.pop(0)):
            return handler.reply(b"", status)
        path = handler.path.partition("?")[0]
        if path == "/api/models/test/model":
            siblings = [{"rfilename": name} for name in self.files]
            listing = {"id": "test/model", "sha": COMMIT, "siblings": siblings}
            return handler.reply(json.dumps(listing).encode())
        name = path.removeprefix(f"/test/model/resolve/{COMMIT}/")
        if name not in self.files:
            return handler.reply(b"", 404)
        start = int(handler.headers.get("Range", "bytes=0-")[6:-1])
        if handler.command == "GET":
            self.ranges.append((name, start))
        headers = {"ETag": f'"{self.hashes[name]}"', "X_Repo_Commit": COMMIT}
        return handler.reply(self.files[name][start:], 206 if start else 200, **headers)


@pytest.fixture
def hub(small_model, tmp_path):
    hub = Hub(small_model)
    with loopback_server(hub) as url:
        hub.environment = os.environ | {
            "HF_ENDPOINT": url,
            "SLM_CODE_INTERPRETER_CACHE_DIR": str(tmp_path),
        }
        yield hub


def start_pull(hub):
    command = [sys.executable, "-m", "slm_code_interpreter", "model", "pull", "test/model"]
    return subprocess.Popen(
        command, env=hub.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def test_two_pulls_at_once_resume_one_download(hub, tmp_path):
    part = tmp_path / "test--model.partial" / "download" / "model.onnx.data.part"
    part.parent.mkdir(parents=True)
    part.write_bytes(hub.files["cpu/model.onnx.data"][:1000])
    outputs = [pull.communicate() for pull in [start_pull(hub), start_pull(hub)]]
    assert [out for out, _ in outputs] == [f"{tmp_path / 'test--model'}\n"] * 2
    assert " MB). This happens once" in "".join(err for _, err in outputs)
    assert len(hub.ranges) == len(hub.files)
    assert ("cpu/model.onnx.data", 1000) in hub.ranges


@pytest.mark.parametrize("complaint", ["arrived damaged", "stopped working"])
def test_a_damaged_or_broken_model_is_never_kept(hub, tmp_path, complaint):
    hub.files["cpu/model.onnx"] = b"junk"
    if complaint == "stopped working":
        hub.hashes["cpu/model.onnx"] = hashlib.sha256(b"junk").hexdigest()
    assert complaint in start_pull(hub).communicate()[1]
    assert not (tmp_path / "test--model").exists()


def test_a_busy_hub_is_tried_again_and_a_gated_model_names_the_token(hub, tmp_path):
    hub.refusals = [403]
    assert "HF_TOKEN" in start_pull(hub).communicate()[1]
    hub.refusals = [503, 0, *[0] * len(hub.files), 429]
    assert start_pull(hub).communicate()[0] == f"{tmp_path / 'test--model'}\n"
    assert hub.refusals == []


@pytest.mark.parametrize("older", ["qwen3-1.7b", "smollm2-1.7b"])
def test_an_older_model_stays_in_use_until_the_default_is_pulled(tmp_path, caplog, older):
    catalogue.mention_upgrade.cache_clear()
    for name in (older, "smollm3-3b"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "genai_config.json").touch()
        if name != older:
            adapters.note_merged(adapters.adapter_for(name), tmp_path / name)
        assert catalogue.prepare(load_settings(cache_dir=tmp_path)).name == name
    assert caplog.text.count("model pull smollm3-3b") == 1


def test_a_conversion_checks_free_memory_first(tmp_path, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=10**9))
    with pytest.raises(ModelError, match="2 GB of free memory"):
        catalogue.pull("smollm2-1.7b", load_settings(cache_dir=tmp_path))
