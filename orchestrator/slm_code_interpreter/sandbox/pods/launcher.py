"""One pod for each kernel. No disk is shared, so the files travel with the messages."""

import contextlib
import itertools
import random
import tempfile
import time
from pathlib import Path

from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.sandbox import transfer
from slm_code_interpreter.sandbox.launcher import Death, Launcher, Sandbox
from slm_code_interpreter.sandbox.pods import manifests, status
from slm_code_interpreter.sandbox.pods.cluster import Cluster, Refused
from slm_code_interpreter.sandbox.pods.network import NetworkCheck
from slm_code_interpreter.sandbox.pods.owner import Owner
from slm_code_interpreter.sandbox.pods.stream import SILENCE_SECONDS, ExecStream
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.workdir import WorkDir

USERS = range(20_000, 60_000)
SHUN_SECONDS = 120  # By then the cluster itself knows that a node is lost.
INQUEST_SECONDS = 15
FIRST_WORD_SECONDS = 120


class NodeLost(SandboxError):
    pass


class PodLauncher(Launcher):
    advice = "check the image setting"
    # A pod has no field for it. The kernel counts processes by user, so each pod gets its own.
    self_limits = ("max_processes",)

    def __init__(self, settings: Settings) -> None:
        if not settings.image:
            raise SandboxError(
                "Pods need the image setting: push the sandbox image to a registry that the "
                "cluster can reach, and name it there."
            )
        self._settings = settings
        self.cluster = Cluster(settings.namespace)
        self.description = f"Kubernetes {self.cluster.version()}, in {self.cluster.namespace}"
        self.owner = Owner(self.cluster, settings)
        self._network = NetworkCheck(self.cluster)
        self._users = itertools.count(random.randrange(len(USERS)))
        self._lost_at: dict[str, float] = {}  # By node.
        self._has_launched = False

    def prepare(self) -> None:
        """Starts one pod, so that a cluster that is not fit is refused before any session."""
        if not self._has_launched:
            with tempfile.TemporaryDirectory() as empty:
                self.launch(WorkDir(Path(empty))).connection.close()

    def launch(self, work_dir: WorkDir) -> Sandbox:
        deadline = time.monotonic() + self._settings.pod_timeout
        while True:
            name = self._create(transfer.room(work_dir, self._settings), deadline)
            try:
                connection = self._connect(name, self._await_start(name, deadline))
            except BaseException as error:
                self.owner.delete(name)
                if not isinstance(error, NodeLost) or time.monotonic() > deadline:
                    raise
            else:
                self._has_launched = True
                return Sandbox(connection, work_dir, is_remote=True, inquest=connection.inquest)

    def close(self) -> None:
        self.owner.close()

    def shun(self, node: str) -> None:
        """The scheduler goes on using a lost node for most of a minute, and likes it for empty."""
        self._lost_at[node] = time.monotonic()

    def _create(self, room: int, deadline: float) -> str:
        user = USERS[next(self._users) % len(USERS)]
        while True:
            since = time.monotonic() - SHUN_SECONDS
            shunned = [node for node, at in self._lost_at.copy().items() if at > since]
            try:
                owner = self.owner.reference()
                manifest = manifests.pod(self._settings, owner, user, room, shunned)
                return str(self.cluster.create("pods", manifest)["metadata"]["name"])
            except Refused as error:
                is_full = "exceeded quota" in error.reason
                if "RuntimeClass" in error.reason:
                    raise SandboxError(f"{error} Check the runtime setting.") from None
                if error.status in (400, 422) or "PodSecurity" in error.reason:
                    raise SandboxError(f"{error} Check pod_spec and pod_container.") from None
                if not (is_full or error.status in (409, 429)):
                    raise
                if time.monotonic() > deadline:
                    raise self._too_slow(error.reason, "try again, or raise the quota") from None
            time.sleep(1)

    def _await_start(self, name: str, deadline: float) -> str:
        """Gives the pod's node."""
        started = answered_at = time.monotonic()
        while pod := self.cluster.get("pods", name):
            now = time.monotonic()
            if status.is_running(pod):
                return str(pod["spec"]["nodeName"])
            if status.is_hopeless(pod):
                raise SandboxError(f"A pod cannot start ({status.obstacle(pod)}): {self.advice}.")
            if now > deadline:
                raise self._too_slow(status.obstacle(pod), status.remedy(pod))
            if not (node := status.unanswering_node(pod)):
                answered_at = now
            elif now - answered_at > SILENCE_SECONDS:
                self.shun(node)
                raise NodeLost(f"The node {node} does not answer.")
            time.sleep(min(1, 0.1 + (now - started) / 20))
        raise NodeLost("A pod was deleted as it started.")

    def _connect(self, name: str, node: str) -> "PodConnection":
        if not self._settings.network:
            self._network.require_cut_off(name)
        return PodConnection(
            self, name, node, self.cluster.execute(name, manifests.relay_command())
        )

    def _too_slow(self, cause: str, remedy: str) -> SandboxError:
        seconds = self._settings.pod_timeout
        return SandboxError(f"No pod started in {seconds:g} s ({cause}): {remedy}.")


class PodConnection:
    watched_pid: int | None = None

    def __init__(self, launcher: PodLauncher, name: str, node: str, stream: ExecStream) -> None:
        self.name, self.node = name, node
        self._launcher, self._stream = launcher, stream
        self._patience: float = FIRST_WORD_SECONDS
        self._is_closed = False

    def send(self, data: bytes) -> None:
        self._stream.send(data)

    def receive(self) -> bytes:
        data, self._patience = self._stream.receive(self._patience), SILENCE_SECONDS
        if self._stream.went_silent:
            self._launcher.shun(self.node)
        return data

    def diagnostics(self) -> str:
        return self._stream.diagnostics()

    def inquest(self) -> Death:
        """The pod's status follows the end of its stream by a few seconds."""
        if self._stream.went_silent:
            return Death("Its node has stopped answering.")
        deadline = time.monotonic() + INQUEST_SECONDS
        with contextlib.suppress(SandboxError):
            while not self._is_closed and time.monotonic() < deadline:
                if death := status.death(self._launcher.cluster.get("pods", self.name)):
                    return death
                time.sleep(0.2)
        return Death()

    def close(self) -> None:
        self._is_closed = True
        self._stream.close()
        self._launcher.owner.delete(self.name)
