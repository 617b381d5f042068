"""Has the cluster itself delete a server's pods, however that server ends."""

import contextlib
import threading
import time

from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.sandbox.pods import manifests
from slm_code_interpreter.sandbox.pods.cluster import Cluster, Object, Refused
from slm_code_interpreter.settings import Settings

LEASE_SECONDS = 60
RENEW_SECONDS = 10


class Owner:
    """A Job that owns all our pods. It is a lease: while we live, we put off its deadline."""

    def __init__(self, cluster: Cluster, settings: Settings) -> None:
        self._cluster, self._settings = cluster, settings
        self._lock = threading.Lock()
        self._job: Object | None = None
        # By the wall clock, which runs on while a laptop sleeps.
        self._made_at = self._renewed_at = 0.0
        self._undeleted: set[str] = set()
        self._closed = threading.Event()
        threading.Thread(target=self._keep, daemon=True).start()

    def reference(self) -> Object:
        with self._lock:
            if self._closed.is_set():
                raise SandboxError("This interpreter is closed: make a new one.")
            self._renew()
            if not self._job:
                self._made_at = self._renewed_at = time.time()
                manifest = manifests.owner_job(self._settings, LEASE_SECONDS)
                self._job = self._cluster.create("jobs", manifest)["metadata"]
            name, uid = self._job["name"], self._job["uid"]
        return {"apiVersion": "batch/v1", "kind": "Job", "name": name, "uid": uid}

    def delete(self, pod: str) -> None:
        """If the cluster does not answer, this is tried again later."""
        self._undeleted.discard(pod)
        try:
            self._cluster.delete("pods", pod)
        except SandboxError:
            self._undeleted.add(pod)

    def close(self) -> None:
        self._closed.set()
        with self._lock, contextlib.suppress(SandboxError):
            if self._job:
                self._cluster.delete("jobs", self._job["name"])

    def _keep(self) -> None:
        while not self._closed.wait(RENEW_SECONDS / 2):
            with contextlib.suppress(SandboxError):
                with self._lock:
                    self._renew()
                if pod := next(iter(self._undeleted.copy()), None):
                    self.delete(pod)

    def _renew(self) -> None:
        if not self._job or abs((now := time.time()) - self._renewed_at) < RENEW_SECONDS:
            return
        # A clock that is set back must not bring the deadline nearer.
        self._made_at -= max(0, self._renewed_at - now)
        spec = {"activeDeadlineSeconds": round(now - self._made_at) + LEASE_SECONDS}
        try:
            job = self._cluster.patch("jobs", self._job["name"], {"spec": spec})
            if job["status"].get("conditions"):  # It has ended.
                self._job = None
        except Refused as error:
            if error.status != 404:
                raise
            self._job = None
        self._renewed_at = now
