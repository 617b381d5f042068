"""One namespace of a cluster, through the official client. Objects are plain JSON."""

import json
import os
from pathlib import Path
from typing import Any

import urllib3
from kubernetes import client, config
from kubernetes.stream import stream

from slm_code_interpreter.background import in_background
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.sandbox.pods.stream import ExecStream

SECONDS = 20
OWN_NAMESPACE = Path("/var/run/secrets/kubernetes.io/serviceaccount/namespace")
GROUPS = {"pods": "/api/v1", "jobs": "/apis/batch/v1"}

Object = dict[str, Any]


class Refused(SandboxError):
    def __init__(self, status: int, reason: str) -> None:
        self.status, self.reason = status, " ".join(reason.split())[:400].rstrip(".")
        super().__init__(f"The cluster refused: {self.reason}.")


class Cluster:
    def __init__(self, namespace: str | None) -> None:
        self._configuration = client.Configuration(retries=1)
        kubeconfig = os.environ.get("KUBECONFIG")
        self.is_around_us = "KUBERNETES_SERVICE_HOST" in os.environ and not kubeconfig
        try:
            if self.is_around_us:
                config.load_incluster_config(self._configuration)
                default = OWN_NAMESPACE.read_text()
            else:
                config.load_kube_config(kubeconfig, client_configuration=self._configuration)
                default = config.list_kube_config_contexts(kubeconfig)[1]["context"].get(
                    "namespace"
                )
        except Exception as error:  # The client takes a kubeconfig's shape on trust.
            cause = " ".join(str(error).split()).rstrip(".")
            raise SandboxError(
                f"No cluster is set up in {kubeconfig or '~/.kube/config'} ({cause}): "
                "set KUBECONFIG to a kubeconfig file."
            ) from None
        self.namespace = namespace or default or "default"
        self.url: str = self._configuration.host
        self._api = client.ApiClient(self._configuration)

    def version(self) -> str:
        return str(self._request("GET", "/version")["gitVersion"])

    def create(self, kind: str, manifest: Object) -> Object:
        return self._request("POST", f"{self._path(kind)}?fieldValidation=Strict", manifest)

    def get(self, kind: str, name: str) -> Object | None:
        try:
            return self._request("GET", f"{self._path(kind)}/{name}")
        except Refused as error:
            if error.status != 404:
                raise
            return None

    def patch(self, kind: str, name: str, changes: Object) -> Object:
        return self._request("PATCH", f"{self._path(kind)}/{name}", changes)

    def delete(self, kind: str, name: str) -> None:
        """At once, so that nothing waits for a lost node. A missing object is no error."""
        options = {"gracePeriodSeconds": 0, "propagationPolicy": "Background"}
        try:
            self._request("DELETE", f"{self._path(kind)}/{name}", options)
        except Refused as error:
            if error.status != 404:
                raise

    def execute(self, pod: str, command: list[str]) -> ExecStream:
        """Unlike a container's own output, this stream is never written to the node's logs."""
        api = client.CoreV1Api(client.ApiClient(self._configuration))  # `stream` alters it.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), True)
        connecting = in_background(  # The client sets no time limit on this.
            lambda: stream(
                api.connect_get_namespaced_pod_exec,
                pod,
                self.namespace,
                command=command,
                _preload_content=False,
                **pipes,
            )
        )
        try:
            return ExecStream(connecting.result(SECONDS).sock)
        except client.ApiException as error:
            raise Refused(0, str(error.reason).rpartition("-+-+-")[2]) from None
        except TimeoutError:
            raise Refused(0, "the pod's node does not answer") from None

    def _path(self, kind: str) -> str:
        return f"{GROUPS[kind]}/namespaces/{self.namespace}/{kind}"

    def _request(self, method: str, path: str, body: Object | None = None) -> Object:
        media = "application/merge-patch+json" if method == "PATCH" else "application/json"
        request = self._api.param_serialize(
            method,
            path,
            header_params={"Accept": "application/json", "Content-Type": media},
            body=body,
            auth_settings=["BearerToken"],
        )
        try:
            response = self._api.call_api(*request, _request_timeout=SECONDS)
            reply: Object = json.loads(response.read())
        except (urllib3.exceptions.HTTPError, client.ApiException, ValueError) as error:
            cause = str(getattr(error, "reason", error)).rpartition(": ")[2][:200]
            raise SandboxError(f"The cluster at {self.url} does not answer ({cause}).") from None
        if response.status >= 400:
            raise Refused(response.status, reply.get("message", response.reason))
        return reply
