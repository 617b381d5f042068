"""What we ask the cluster to make."""

from collections.abc import Iterable
from typing import Any

from slm_code_interpreter.sandbox.launcher import MOUNT_POINT, bootstrap
from slm_code_interpreter.sandbox.pods.cluster import Object
from slm_code_interpreter.settings import Settings

LABELS = {"app.kubernetes.io/name": "slm-sandbox"}
IDLE_MEMORY = 200_000_000
IDLE_CPUS = "20m"

# The container's own process. Its output is the pod's log, so it has none for the code to borrow.
# It ends when the relay lets go of its lock.
WAIT_FOR_RELAY = """
import fcntl, os, signal, time
os.closerange(0, 3)
signal.signal(signal.SIGTERM, lambda *_: os._exit(0))
while not os.path.exists('/tmp/.relay'):
    time.sleep(0.1)
fcntl.lockf(open('/tmp/.relay', 'w'), fcntl.LOCK_EX)
"""
TAKE_LOCK = """
import fcntl, os
fcntl.lockf(os.open('/tmp/.draft', os.O_WRONLY | os.O_CREAT), fcntl.LOCK_EX)
os.rename('/tmp/.draft', '/tmp/.relay')
"""


def relay_command() -> list[str]:
    return ["python3", "-P", "-c", TAKE_LOCK + bootstrap()]


def pod(settings: Settings, owner: Object, user: int, room: int, shunned: Iterable[str]) -> Object:
    spec = pod_spec(settings, user, room)
    if fields := [{"key": "metadata.name", "operator": "NotIn", "values": [n]} for n in shunned]:
        wish = {"weight": 100, "preference": {"matchFields": fields}}
        affinity = {"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [wish]}}
        spec = merged(spec, {"affinity": affinity})
    metadata = {
        "generateName": "slm-sandbox-",
        "labels": LABELS,
        "annotations": {"cluster-autoscaler.kubernetes.io/safe-to-evict": "true"},
        "ownerReferences": [owner],
    }
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}


def owner_job(settings: Settings, seconds: int) -> Object:
    """It runs no pod of its own, and the cluster deletes it at its deadline."""
    spec = {
        "parallelism": 0,
        "activeDeadlineSeconds": seconds,
        "ttlSecondsAfterFinished": 0,
        "template": {"spec": pod_spec(settings, 1000, 1)},
    }
    metadata = {"generateName": "slm-server-", "labels": LABELS}
    return {"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": spec}


def pod_spec(settings: Settings, user: int, room: int) -> Object:
    container = {
        "name": "sandbox",
        "image": settings.image,
        "command": ["python3", "-I", "-S", "-c", WAIT_FOR_RELAY],
        "workingDir": MOUNT_POINT,
        "env": [{"name": "LANG", "value": "C.UTF-8"}],
        "resources": {
            "requests": {"memory": str(IDLE_MEMORY), "cpu": IDLE_CPUS},
            "limits": {"memory": f"{settings.memory_limit:d}", "cpu": f"{settings.cpus:.3f}"},
        },
        "securityContext": {
            "allowPrivilegeEscalation": False,
            "readOnlyRootFilesystem": True,
            "capabilities": {"drop": ["ALL"]},
        },
        "volumeMounts": [
            {"name": "work-dir", "mountPath": MOUNT_POINT},
            {"name": "scratch", "mountPath": "/tmp"},
        ],
    }
    scratch = {"medium": "Memory", "sizeLimit": str(settings.memory_limit // 4)}
    spec = {
        "containers": [merged(container, settings.pod_container)],
        "volumes": [
            {"name": "work-dir", "emptyDir": {"sizeLimit": f"{room:d}"}},
            {"name": "scratch", "emptyDir": scratch},
        ],
        "securityContext": {
            "runAsNonRoot": True,
            "runAsUser": user,
            "runAsGroup": user,
            "seccompProfile": {"type": "RuntimeDefault"},
        },
        "runtimeClassName": settings.runtime or None,
        "automountServiceAccountToken": False,
        "enableServiceLinks": False,
        "hostname": "sandbox",
        "restartPolicy": "Never",
        "terminationGracePeriodSeconds": 0,
    }
    if not settings.network:  # A look-up then fails at once, where a policy would let it time out.
        spec |= {"dnsPolicy": "None", "dnsConfig": {"nameservers": ["127.0.0.1"]}}
    result: Object = merged(spec, settings.pod_spec)
    return result


def merged(ours: Any, theirs: Any) -> Any:
    """Mappings are merged, lists are joined, and of other values theirs counts."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return ours | {key: merged(ours.get(key), value) for key, value in theirs.items()}
    return ours + theirs if isinstance(ours, list) and isinstance(theirs, list) else theirs
