"""Installs the chart, and uses it through its Service."""

import base64
import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
import requests

from helpers import PETS, eventually
from kube import create, kubectl, pods, run
from slm_code_interpreter import Settings

CHART = Path(__file__).parents[2] / "deploy" / "chart"


def helm(*arguments):
    return run("helm", *arguments, "--namespace", "team", "--wait", "--timeout", "300s")


def field(kind, name, path):
    return kubectl("get", kind, name, "-n", "team", f"-o=jsonpath={{{path}}}")


@pytest.fixture(scope="module")
def values(small_model, tmp_path_factory):
    """Gives the chart a volume that has the model already, since the cluster cannot fetch it."""
    folder = Path(os.environ["SLM_CLUSTER_DIR"], "run", "volume")
    shutil.copytree(small_model, folder / "models" / small_model.name)
    run("chown", "-R", "1000:1000", folder)
    volume = {"capacity": {"storage": "100Gi"}, "accessModes": ["ReadWriteOnce"]}
    kind = {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": "store"}}
    create({**kind, "spec": {**volume, "hostPath": {"path": str(folder)}}})
    kubectl("create", "namespace", "team")
    kubectl("label", "namespace", "team", "pod-security.kubernetes.io/enforce=restricted")
    chosen = {
        "images": {n: os.environ[f"SLM_TEST_{n.upper()}_IMAGE"] for n in ("server", "sandbox")},
        "settings": {"model": small_model.name, "runtime": "cut-off", "warm_pool": 1},
        "sandboxes": {"quota": {"pods": 10}},
        "server": {"resources": {"requests": {"cpu": "500m", "memory": "1Gi"}}},
    }
    (path := tmp_path_factory.mktemp("chart") / "values.json").write_text(json.dumps(chosen))
    return path


@pytest.mark.parametrize(
    "value", ["settings.max_sandbox=3", "settings.network=no", "server.replicas=2"]
)
def test_a_value_that_would_be_ignored_or_misread_is_refused(value):
    command = ["helm", "template", CHART, "--set", f"images.server=a,images.sandbox=b,{value}"]
    complaint = subprocess.run(command, capture_output=True, text=True).stderr
    assert "schema" in complaint and value.partition("=")[0].rpartition(".")[2] in complaint


def test_the_chart_takes_every_setting_that_it_does_not_make_itself():
    schema = json.loads((CHART / "values.schema.json").read_text())
    its_own = {"sandbox", "image", "namespace", "host", "port", "work_root", "cache_dir"}
    for_builds = {"dockerfile", "base_image", "extra_packages", "build_network", "ca_bundle"}
    wanted = Settings.model_fields.keys() - its_own - for_builds - {"first_key", "endpoint_key"}
    assert schema["properties"]["settings"]["properties"].keys() == wanted


def test_the_chart_serves_and_keeps_its_sessions_through_an_upgrade(values):
    helm("install", "slm", CHART, "--values", values)
    key = base64.b64decode(field("secret", "slm-first-key", ".data.key")).decode()
    url = f"http://{field('service', 'slm', '.spec.clusterIP')}:8085"
    client = requests.Session()
    client.headers.update({"Authorization": f"Bearer {key}", "Connection": "close"})

    def preparing():
        with contextlib.suppress(requests.RequestException):
            return client.get(f"{url}/page/state", timeout=3).json()["preparing"]

    eventually(lambda: preparing() == [], 120)
    assert requests.post(f"{url}/api/v1/sessions").status_code == 401
    session = f"{url}/api/v1/sessions/{client.post(f'{url}/api/v1/sessions').json()['id']}"
    assert client.post(f"{session}/files", files={"file": ("pets.csv", PETS)}).status_code == 201
    code = "old = df[df.age > 4]; old.to_csv('old.csv', index=False); print(old)"
    assert client.post(f"{session}/execute", json={"code": code}).json()["files"] == ["old.csv"]
    assert client.get(f"{session}/files/old.csv").text == "pet,kind,age\nTom,cat,5\nFido,dog,10\n"
    assert "Fido" not in kubectl("logs", "deployment/slm", "-n", "team")

    def can(verb, resource, namespace="slm-sandboxes"):
        attributes = {"verb": verb, "resource": resource, "namespace": namespace}
        spec = {"user": "system:serviceaccount:team:slm", "resourceAttributes": attributes}
        kind = {"apiVersion": "authorization.k8s.io/v1", "kind": "SubjectAccessReview"}
        review = kubectl("create", "-f-", "-o=json", input=json.dumps({**kind, "spec": spec}))
        return json.loads(review)["status"]["allowed"]

    assert can("create", "pods") and not can("create", "pods", "team")
    assert not (can("get", "secrets") or can("delete", "networkpolicies"))

    earlier = pods("slm-sandboxes").keys()
    helm("upgrade", "slm", CHART, "--values", values, "--set", "settings.runtime=null")
    assert earlier and not earlier & pods("slm-sandboxes").keys()
    eventually(lambda: "not cut off from the network" in str(preparing()), 120)

    helm("upgrade", "slm", CHART, "--values", values, "--set", "settings.memory_limit=1Gi")
    eventually(lambda: preparing() == [], 120)
    assert client.post(f"{session}/execute", json={"code": "len(old)"}).json()["status"] == "ok"
    helm("uninstall", "slm")
    assert field("pvc", "slm", ".status.phase") == "Bound"
