"""What differs on other people's machines, imitated at the edge of the real engine or system."""

import json
import os
import sys

import docker
import pytest

from slm_code_interpreter import ModelError, SandboxError
from slm_code_interpreter.llm import catalogue
from slm_code_interpreter.sandbox import choice, container, local
from slm_code_interpreter.sandbox.image import image_tag
from slm_code_interpreter.settings import load_settings
from slm_code_interpreter.storage.workdir import WorkDir

HOARD = "import time\nheld = [(b'x' * (20_000_000 + n), time.sleep(0.03)) for n in range(40)]"


@pytest.mark.parametrize(
    ("info", "expected"),
    [
        ({"CgroupDriver": "cgroupfs", "CgroupVersion": "1"}, True),
        ({"CgroupDriver": "none", "SecurityOptions": ["name=rootless"]}, False),
        ({"CgroupDriver": "cgroupfs", "CgroupVersion": "1", "Rootless": True}, False),
        ({"CgroupDriver": "systemd", "CgroupVersion": "2", "Rootless": True}, True),
    ],
)
def test_a_rootless_engine_has_cgroups_only_from_systemd(info, expected):
    assert container.has_cgroups(info) is expected


def test_an_engine_with_no_cgroups_starts_is_watched_and_says_so(
    make_interpreter, monkeypatch, caplog
):
    info = docker.APIClient.info
    lacking = dict.fromkeys(("MemoryLimit", "CpuCfsQuota", "PidsLimit"), False)
    monkeypatch.setattr(docker.APIClient, "info", lambda api: info(api) | lacking)
    session = make_interpreter(memory_limit="400MB", cpus=1).new_session()
    assert session.execute("import os; print(len(os.sched_getaffinity(0)))").stdout == "1\n"
    assert session.execute(HOARD).status == "out_of_memory"
    assert all(f"cannot enforce {name}" in caplog.text for name in ("memory_limit", "cpus"))


def test_a_limit_that_is_discarded_is_watched(make_interpreter, monkeypatch, caplog):
    create = docker.APIClient.create_container
    warning = "Your kernel does not support memory limit capabilities. Limitation discarded."

    def discarding(api, *arguments, host_config, **options):
        host_config.update(Memory=0, MemorySwap=0)
        return create(api, *arguments, host_config=host_config, **options) | {"Warnings": [warning]}

    monkeypatch.setattr(docker.APIClient, "create_container", discarding)
    session = make_interpreter(memory_limit="400MB").new_session()
    assert session.execute(HOARD).status == "out_of_memory"
    assert "cannot enforce memory_limit" in caplog.text


def test_a_missing_credential_helper_does_not_stop_a_build(
    make_interpreter, session, monkeypatch, tmp_path
):
    session.execute("pass")  # Builds the usual image.
    (tmp_path / "config.json").write_text(json.dumps({"credsStore": "absent"}))
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    dockerfile = tmp_path / "Dockerfile"
    dockerfile.write_text(f"FROM {image_tag(load_settings())}\nLABEL test={tmp_path.parent.name}")
    interpreter = make_interpreter(dockerfile=dockerfile)
    assert interpreter.prepare_sandbox().startswith("Docker")
    interpreter._pool.launcher.api.remove_image(image_tag(interpreter.settings))


def test_apparmor_is_named_when_it_blocks_bubblewrap(monkeypatch, tmp_path):
    (program := tmp_path / "bwrap").write_text("#!/bin/sh\necho 'Permission denied' >&2; exit 1")
    program.chmod(0o755)
    (switch := tmp_path / "switch").write_text("1\n")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(local, "APPARMOR_SWITCH", switch)
    with pytest.raises(SandboxError, match="bwrap-userns-restrict"):
        choice.choose_launcher(load_settings(sandbox="local"))


def test_a_mac_is_told_to_start_docker(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    settings = load_settings(sandbox="auto")
    monkeypatch.setattr(choice, "sys", type("sys", (), {"platform": "darwin"}))
    with pytest.raises(SandboxError, match="start Docker Desktop"):
        choice.choose_launcher(settings)


def test_without_the_runtime_an_endpoint_is_suggested(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime_genai", None)
    with pytest.raises(ModelError, match="or set an endpoint"):
        catalogue.prepare(load_settings())


def test_a_rewrite_is_noticed_where_ctime_is_the_time_of_creation(tmp_path):
    (path := tmp_path / "a").write_text("1")
    before = WorkDir(tmp_path).stamps()["a"]
    os.utime(path, ns=(0, before.modified_ns + 10**9))
    assert WorkDir(tmp_path).stamps()["a"]._replace(changed_ns=before.changed_ns) != before
