"""What only pods can meet. The conformance suite has the rest."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from helpers import PETS, eventually
from kube import create, kubectl, pod_of, pods, run
from slm_code_interpreter import SandboxError
from slm_code_interpreter.sandbox.pods.owner import LEASE_SECONDS

WORK = "df['double'] = df.age * 2; x = 41; open('made.txt', 'w').write('kept')"
CHECK = "print(df.double.sum(), x, open('made.txt').read())"
LONG = "print('begun'); import time; time.sleep(200)"


@pytest.fixture
def working(make_session):
    session = make_session()
    session.upload(PETS, name="pets.csv")
    assert session.execute(WORK).status == "ok"
    return session


def failure(session):
    with pytest.raises(SandboxError) as caught:
        session.execute("pass")
    return str(caught.value)


def interrupted_by(event, session):
    stream = session.execute_stream(LONG, timeout=300)
    next(stream)
    event()
    return list(stream)[-1].execution


def test_a_pod_has_no_token_and_logs_nothing(make_session):
    session = make_session()
    session.upload(b"name\nhunter2\n", name="secret.csv")
    session.execute("import sys; print(df); print(df, file=sys.stderr)")
    session.execute("!cat secret.csv > /proc/1/fd/1; cat secret.csv > /proc/1/fd/2")
    assert session.execute("import os; os.listdir('/var/run/secrets')").status == "error"
    name, node = pod_of(session).name, pod_of(session).node
    assert kubectl("logs", name) == "" and "hunter2" not in json.dumps(pods()[name])
    logs = Path(os.environ["SLM_CLUSTER_DIR"], "run", node, "var/log/pods")
    assert [log.read_text() for log in logs.glob(f"*{name}*/*/*.log")] == [""]
    assert "Seccomp:\t2" in session.execute("!grep Seccomp: /proc/self/status").stdout
    session.close()
    assert name not in pods()


def test_a_cluster_that_ignores_the_policy_is_refused(make_interpreter):
    policy = {"podSelector": {}, "policyTypes": ["Ingress", "Egress"]}
    kind = {"apiVersion": "networking.k8s.io/v1", "kind": "NetworkPolicy"}
    create({**kind, "metadata": {"generateName": "deny-"}, "spec": policy})
    before, interpreter = pods(), make_interpreter("kubernetes", runtime="")
    with pytest.raises(SandboxError, match=r"not cut off from the network.*NetworkPolicy"):
        interpreter.prepare_sandbox()
    assert pods().keys() <= before.keys()
    assert "not cut off" in failure(interpreter.new_session())
    with_network = make_interpreter("kubernetes", runtime="", network=True)
    assert with_network.new_session().execute("print(1)").stdout == "1\n"


def test_a_cluster_that_drops_the_packets_is_accepted(make_interpreter, caplog):
    chain = "chain input { type filter hook input priority 0; ip saddr 10.201.0.0/16 drop; }"
    run("nft", "-f", "-", input=f"table ip deny {{\n{chain}\n}}\n")
    try:
        session = make_interpreter("kubernetes", runtime="").new_session()
        assert session.execute("print(1)").stdout == "1\n"
    finally:
        run("nft", "delete", "table", "ip", "deny")
    assert "outside the cluster" in caplog.text


def evict(name):
    eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
    path = f"/api/v1/namespaces/sandboxes/pods/{name}/eviction"
    kubectl("create", "--raw", path, "-f", "-", input=json.dumps(eviction))


@pytest.mark.parametrize("remove", [evict, lambda name: kubectl("delete", "pod", name)])
def test_a_removed_pod_is_replaced_with_its_work(working, remove):
    lost = interrupted_by(lambda: remove(pod_of(working).name), working)
    assert (lost.status, lost.restarted) == ("crashed", True)
    assert "deleted or evicted" in lost.error
    assert working.execute(CHECK).stdout == "36 41 kept\n"

    remove(pod_of(working).name)
    eventually(lambda: not working._workspace._kernel.alive)
    after = working.execute(CHECK)
    assert after.stdout == "36 41 kept\n" and "deleted or evicted" in after.warnings[0]


def test_a_pod_that_is_killed_whole_for_memory_says_so(make_session):
    """Under cgroup v2 that is the rule. Under v1, the code has to take the relay with it."""
    session = make_session(memory_limit="400MB")
    session.execute("x = 1")
    killed = session.execute(
        "import os, subprocess, time\n"
        "subprocess.run(['python3', '-c', 'bytes(1).ljust(10**9)']); time.sleep(1)\n"
        "os.kill(os.getppid(), 9); time.sleep(20)"
    )
    assert (killed.status, killed.restarted) == ("out_of_memory", True)
    assert session.execute("print(x)").stdout == "1\n"


def test_losing_a_node_loses_no_acknowledged_file_or_turn(working):
    node = pod_of(working).node
    try:
        lost = interrupted_by(lambda: run("ip", "link", "set", node, "down"), working)
        assert lost.status == "crashed" and "node has stopped answering" in lost.error
        assert working.read_file("made.txt") == b"kept"
        after = working.execute(CHECK)
        assert (after.stdout, after.state_lost) == ("36 41 kept\n", False)
        assert pod_of(working).node != node
        assert [turn.input for turn in working.history()] == [WORK, LONG, CHECK]
    finally:
        run("ip", "link", "set", node, "up")
        kubectl("wait", "--for", "condition=Ready", "--timeout", "120s", f"node/{node}")


def test_a_full_quota_is_waited_for_and_then_named(make_interpreter):
    kubectl("create", "namespace", "small")
    kubectl("create", "quota", "one", "--hard", "pods=1", "-n", "small")
    eventually(
        lambda: "1" in kubectl("get", "quota", "one", "-n", "small", "-o=jsonpath={.status}")
    )
    first = make_interpreter("kubernetes", namespace="small").new_session()
    first.execute("pass")

    started = time.monotonic()
    hasty = make_interpreter("kubernetes", namespace="small", pod_timeout=3)
    assert "No pod started in 3 s" in (message := failure(hasty.new_session()))
    assert "exceeded quota: one" in message and time.monotonic() - started >= 3

    waiting = make_interpreter("kubernetes", namespace="small").new_session()
    turn = waiting.start_execute("print(1)")
    first.close()
    assert turn.result().stdout == "1\n"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"pod_spec": {"nodeSelector": {"disk": "none"}}, "pod_timeout": 5}, "Unschedulable: 0/2"),
        ({"image": "absent", "pod_container": {"imagePullPolicy": "Never"}}, "image setting"),
        ({"image": ""}, "need the image setting"),
        ({"runtime": "absent"}, "runtime setting"),
        ({"namespace": "absent"}, '"absent" not found'),
        ({"pod_spec": {"nodeSelecter": {}}}, 'nodeSelecter". Check pod_spec'),
        ({"pod_spec": {"hostPID": True}}, "restricted"),
    ],
)
def test_a_pod_that_cannot_start_names_the_cause(make_session, settings, cause):
    before = pods()
    assert cause in failure(make_session(**settings))
    assert pods().keys() <= before.keys()


@pytest.mark.parametrize("text", ["", "- a", "{"])
def test_a_broken_kubeconfig_is_named(make_session, monkeypatch, tmp_path, text):
    (path := tmp_path / "config").write_text(text)
    monkeypatch.setenv("KUBECONFIG", str(path))
    assert f"No cluster is set up in {path}" in failure(make_session())


def test_a_warm_pod_serves_one_session_only(make_interpreter):
    before, interpreter = pods(), make_interpreter("kubernetes", warm_pool=2)
    warm = eventually(lambda: len(new := pods().keys() - before.keys()) == 2 and new)
    first = interpreter.new_session()
    first.upload(PETS, name="pets.csv")
    assert pod_of(first).name in warm
    first.close()
    assert interpreter.new_session().execute("!ls").stdout == ""
    interpreter.close()
    eventually(lambda: pods().keys() <= before.keys())


HOST = """
import sys, time
from slm_code_interpreter import Interpreter
session = Interpreter(sys.argv[1], sandbox="kubernetes", warm_pool=2).new_session()
session.execute("pass")
print(flush=True)
time.sleep(300)
"""


def test_a_dead_servers_pods_go_and_a_quiet_ones_stay(working, tmp_path):
    before, ours = pods(), pod_of(working).name
    with subprocess.Popen([sys.executable, "-c", HOST, tmp_path], stdout=subprocess.PIPE) as host:
        try:
            host.stdout.readline()
            eventually(lambda: len(pods().keys() - before.keys()) == 3)
        finally:
            host.kill()
    eventually(lambda: time.sleep(2) or pods().keys() <= before.keys(), 2 * LEASE_SECONDS)
    assert working.execute(CHECK).warnings == [] and pod_of(working).name == ours
