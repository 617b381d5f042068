"""Reads a pod's status: why it does not run yet, or no longer."""

from slm_code_interpreter.sandbox.launcher import Death
from slm_code_interpreter.sandbox.pods.cluster import Object

HOPELESS = ("InvalidImageName", "ErrImageNeverPull", "CreateContainerConfigError")
DELETED = "Its pod was deleted or evicted."


def is_running(pod: Object) -> bool:
    return "running" in container_state(pod)


def is_hopeless(pod: Object) -> bool:
    return has_ended(pod) or container_state(pod).get("waiting", {}).get("reason") in HOPELESS


def has_ended(pod: Object) -> bool:
    return pod["status"]["phase"] in ("Failed", "Succeeded") or "terminated" in container_state(pod)


def unanswering_node(pod: Object) -> str | None:
    """The node that was given this pod, if it has not taken it up yet."""
    return None if "startTime" in pod["status"] else pod["spec"].get("nodeName")


def obstacle(pod: Object) -> str:
    status, state = pod["status"], container_state(pod)
    failed = [each for each in status.get("conditions", []) if each["type"] == "PodScheduled"]
    for report in (status, *failed, *state.values()):
        if report.get("message") or report.get("reason"):
            words = ": ".join(filter(None, (report.get("reason"), report.get("message"))))
            return " ".join(words.split())[:400].rstrip(".")
    return "its node has not started it"


def remedy(pod: Object) -> str:
    if "nodeName" not in pod["spec"]:
        return "make room in the cluster, or check what pod_spec asks of a node"
    if "Image" in container_state(pod).get("waiting", {}).get("reason", ""):
        return "check the image setting, and imagePullSecrets in pod_spec"
    return "try again, or raise pod_timeout"


def death(pod: Object | None) -> Death | None:
    """None while the pod still seems to run."""
    if not pod or "deletionTimestamp" in pod["metadata"]:
        return Death(DELETED)
    if pod["status"].get("reason"):
        return Death(f"Its pod was stopped ({obstacle(pod)}).")
    if has_ended(pod):
        reason = container_state(pod).get("terminated", {}).get("reason")
        return Death(out_of_memory=reason == "OOMKilled")
    return None


def container_state(pod: Object) -> Object:
    return next((each["state"] for each in pod["status"].get("containerStatuses", [])), {})
