"""The main launcher: one hardened Docker container for each kernel."""

import contextlib
import logging
import os
import re
import socket
import threading
from typing import Any

import docker
import docker.errors
import psutil
from docker.context import ContextAPI
from docker.types import LogConfig, Mount
from docker.utils.socket import STDOUT, SocketError, frames_iter

from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.sandbox.image import ensure_image
from slm_code_interpreter.sandbox.launcher import MOUNT_POINT, Launcher, Sandbox, bootstrap
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.workdir import NOBODY, WorkDir

log = logging.getLogger(__name__)

OWNER_LABEL = "slm-code-interpreter.owner"
ENGINE_ERRORS = (docker.errors.DockerException, OSError)  # Those of `requests` are OSErrors.

# For each limit: the engine's flag for it, and what happens on an engine that lacks it.
LIMITS = {
    "memory_limit": ("MemoryLimit", "the host watches memory, which code can overshoot briefly"),
    "cpus": ("CpuCfsQuota", "code gets an affinity mask, which it can widen"),
    "max_processes": ("PidsLimit", "the number of processes is not limited"),
}


class NoEngine(SandboxError):
    pass


class DockerLauncher(Launcher):
    advice = "check the image or dockerfile setting"

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.api = connect()
        self.api.headers["Connection"] = "close"  # The SDK would keep an idle socket for each URL.
        self.info = self.api.info()
        self.description = f"Docker {self.info.get('ServerVersion')}"
        # The SDK gives a unix socket and a Windows pipe these made-up hosts.
        self._is_remote = not self.api.base_url.startswith("http+docker://local")
        self._lacking: set[str] = set()
        self.self_limits: tuple[str, ...] = ()
        for setting, (flag, _) in LIMITS.items():
            if self.info.get(flag) is False or not has_cgroups(self.info):
                self._do_without(setting)
        self._image_lock = threading.Lock()
        self._image: str | None = None

    def prepare(self) -> None:
        ensure_image(self.api, self.settings)

    def launch(self, work_dir: WorkDir) -> Sandbox:
        try:
            with self._image_lock:
                self._image = self._image or ensure_image(self.api, self.settings)
                is_remote = self._is_remote
                container = self._create(self._image, work_dir)
            connection = ContainerConnection(self.api, container)
            if "memory_limit" in self._lacking:
                self._watch_memory(connection, container)
            threading.Thread(target=self.sweep, daemon=True).start()
            return Sandbox(connection, work_dir, is_remote)
        except docker.errors.APIError as error:
            self._image = None  # It may have been pruned.
            if isinstance(error, docker.errors.ImageNotFound) and not self.settings.image:
                return self.launch(work_dir)
            if "bind source path does not exist" in str(error) and work_dir.path.is_dir():
                self._is_remote = True  # Its socket is forwarded from elsewhere.
                return self.launch(work_dir)
            is_about_cpus = re.search(r"NanoCPUs|CPU CFS|`cpu`|cpu\.max", str(error.explanation))
            if is_about_cpus and "cpus" not in self._lacking:
                self._do_without("cpus")
                return self.launch(work_dir)
            raise SandboxError(explain(str(error.explanation))) from None
        except ENGINE_ERRORS:
            raise SandboxError("The Docker engine has stopped answering: start it again.") from None

    def sweep(self) -> None:
        """Remove our containers whose process is gone. Most remove themselves."""
        with contextlib.suppress(*ENGINE_ERRORS):
            for container in self.api.containers(all=True, filters={"label": OWNER_LABEL}):
                if is_orphan(container["Labels"][OWNER_LABEL]):
                    remove(self.api, container["Id"])

    def _do_without(self, setting: str) -> None:
        if setting not in self._lacking:
            self._lacking.add(setting)
            self.self_limits += ("cpus",) * (setting == "cpus")
            self.description += f", which cannot enforce {setting}"
            log.warning("This engine cannot enforce %s, so %s.", setting, LIMITS[setting][1])

    def _watch_memory(self, connection: "ContainerConnection", container: str) -> None:
        """The engine's process ids mean nothing here if it runs in a virtual machine."""
        with contextlib.suppress(psutil.Error, ValueError, *ENGINE_ERRORS):
            pid = self.api.inspect_container(container)["State"]["Pid"]
            if pid and bootstrap() in psutil.Process(pid).cmdline():
                connection.watched_pid = pid
                return
        connection.close()
        raise SandboxError(
            "The Docker engine cannot limit memory, and its processes cannot be watched from "
            "here: enable its memory cgroup, or set sandbox to 'local'."
        )

    def _create(self, image: str, work_dir: WorkDir) -> str:
        settings = self.settings
        # A rootless engine maps the container's root to the host's user, and nobody else.
        user, group = (0, 0) if is_rootless(self.info) else work_dir.user
        mount = Mount(MOUNT_POINT, str(work_dir.path), type="bind")
        if self._is_remote:  # A volume with no name goes with its container.
            user, group, mount = NOBODY, NOBODY, Mount(MOUNT_POINT, None)
        memory = None if "memory_limit" in self._lacking else int(settings.memory_limit)
        cpus = int(min(settings.cpus, self.info["NCPU"]) * 1e9)
        host_config = self.api.create_host_config(
            mounts=[mount],
            tmpfs={"/tmp": f"rw,exec,nosuid,nodev,mode=1777,size={settings.memory_limit // 4}"},
            network_mode="bridge" if settings.network else "none",
            read_only=True,
            cap_drop=["ALL"],
            security_opt=["no-new-privileges"],
            init=True,
            mem_limit=memory,
            memswap_limit=memory,
            nano_cpus=None if "cpus" in self._lacking else cpus,
            pids_limit=None if "max_processes" in self._lacking else settings.max_processes,
            runtime=settings.runtime,
            log_config=LogConfig(type="none"),
            auto_remove=True,
        )
        created = self.api.create_container(
            image,
            entrypoint=["python3", "-P", "-c", bootstrap()],
            user=f"{user}:{group}",
            working_dir=MOUNT_POINT,
            hostname="sandbox",
            environment={"LANG": "C.UTF-8"},
            stdin_open=True,  # With no `detach`, stdin closes for good when our socket does.
            labels={OWNER_LABEL: owner()},
            healthcheck={"test": ["NONE"]},
            use_config_proxy=False,  # A proxy's address may hold a password.
            host_config=host_config,
        )
        for warning in created.get("Warnings") or []:
            for setting, words in (("memory_limit", "memory limit"), ("max_processes", "pids")):
                if words in warning.lower() and "discarded" in warning.lower():
                    self._do_without(setting)
        return str(created["Id"])


class ContainerConnection:
    watched_pid: int | None = None

    def __init__(self, api: Any, container: str) -> None:
        self._api = api
        self._container = container
        self._stderr = b""
        try:
            streams = dict.fromkeys(("stdin", "stdout", "stderr", "stream"), 1)
            self._attached = api.attach_socket(container, params=streams)
            # Unix sockets come wrapped; TLS, ssh and Windows pipes come bare.
            self._socket = getattr(self._attached, "_sock", self._attached)
            self._socket.settimeout(None)
            self._frames = frames_iter(self._socket, tty=False)
            api.start(container)
        except BaseException:
            remove(api, container)
            raise

    def send(self, data: bytes) -> None:
        self._socket.sendall(data)

    def receive(self) -> bytes:
        with contextlib.suppress(SocketError):
            for stream, data in self._frames:
                if stream == STDOUT:
                    return bytes(data)
                self._stderr = (self._stderr + data)[-4000:]
        return b""

    def diagnostics(self) -> str:
        return self._stderr.decode(errors="replace")

    def close(self) -> None:
        with contextlib.suppress(OSError, NotImplementedError):
            self._socket.shutdown(socket.SHUT_RDWR)
        remove(self._api, self._container)
        with contextlib.suppress(OSError, AttributeError):
            # The SDK keeps the HTTP response in this attribute, and never closes it.
            self._attached._response.close()  # noqa: SLF001
        with contextlib.suppress(OSError):
            self._socket.close()


def connect() -> Any:
    options: dict[str, Any] = {}
    try:
        options = docker.utils.kwargs_from_env()
        if "base_url" not in options and (context := ContextAPI.get_current_context()):
            options = {"base_url": context.Host, "tls": context.TLSConfig or False}
        api = docker.APIClient(version="auto", timeout=5, **options)
        api.ping()
    except ENGINE_ERRORS as error:
        if "PermissionError" in str(error):
            raise SandboxError(
                "The Docker engine refuses this user: join the docker group (`sudo usermod -aG "
                "docker $USER`, then log in again), or set sandbox to 'local'."
            ) from None
        raise NoEngine(
            f"No Docker engine answers at {options.get('base_url', 'its usual address')}: "
            "start Docker, or set sandbox to 'auto' to use bubblewrap."
        ) from None
    api.timeout = 30
    return api


def is_rootless(info: dict[str, Any]) -> bool:
    """Docker and Podman say it in different ways."""
    return "rootless" in str(info.get("SecurityOptions")) or bool(info.get("Rootless"))


def has_cgroups(info: dict[str, Any]) -> bool:
    """Without root, only systemd hands out cgroups. Podman claims to have them all the same."""
    driver = info.get("CgroupDriver")
    is_delegated = driver == "systemd" and info.get("CgroupVersion") == "2"
    return is_delegated if is_rootless(info) else driver != "none"


def remove(api: Any, container: str) -> None:
    with contextlib.suppress(*ENGINE_ERRORS):
        try:
            api.remove_container(container, force=True, v=True)
        except docker.errors.APIError as error:
            if error.status_code == 409:  # It is removing itself.
                api.wait(container, timeout=10, condition="removed")


def explain(refusal: str) -> str:
    if "bind source path does not exist" in refusal or "Mounts denied" in refusal:
        return "The Docker engine cannot see the work dir: choose a work_root that it shares."
    if "python3" in refusal:
        return "The image has no python3: check the image or dockerfile setting."
    hint = ": check the runtime setting" if "runtime" in refusal.lower() else ""
    return f"Docker could not start the sandbox ({' '.join(refusal.split())[:300]}){hint}."


def pid_space() -> str:
    """Process ids mean something only on one host, and in one namespace."""
    namespace = "/proc/self/ns/pid"
    return f"{socket.gethostname()}/{os.stat(namespace).st_ino if os.path.exists(namespace) else 0}"


def owner() -> str:
    return f"{pid_space()} {os.getpid()}"


def is_orphan(label: str) -> bool:
    space, _, pid = label.rpartition(" ")
    return space == pid_space() and pid.isdigit() and not psutil.pid_exists(int(pid))
