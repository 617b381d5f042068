"""The main launcher: one hardened Docker container for each kernel."""

import contextlib
import os
import socket
import struct
import threading
from typing import Any

import docker
import docker.errors
import psutil
from docker.context import ContextAPI
from docker.types import LogConfig, Mount

from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.sandbox.image import ensure_image
from slm_code_interpreter.sandbox.launcher import MOUNT_POINT, bootstrap
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.workdir import WorkDir

OWNER_LABEL = "slm-code-interpreter.owner"
ENGINE_ERRORS = (docker.errors.DockerException, OSError)  # Those of `requests` are OSErrors.
STDOUT = 1


class NoEngine(SandboxError):
    pass


class DockerLauncher:
    self_limited = False
    advice = "check the image or dockerfile setting"

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.api = connect()
        self.api.headers["Connection"] = "close"  # The SDK would keep an idle socket for each URL.
        self.info = self.api.info()
        self.description = f"Docker {self.info.get('ServerVersion')}"
        self._image_lock = threading.Lock()
        self._image: str | None = None

    def launch(self, work_dir: WorkDir) -> "ContainerConnection":
        try:
            with self._image_lock:
                self._image = self._image or ensure_image(self.api, self.settings)
                container = self._create(self._image, work_dir)
            connection = ContainerConnection(self.api, container)
            threading.Thread(target=self.sweep, daemon=True).start()
            return connection
        except docker.errors.APIError as error:
            self._image = None  # It may have been pruned.
            if isinstance(error, docker.errors.ImageNotFound) and not self.settings.image:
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

    def _create(self, image: str, work_dir: WorkDir) -> str:
        settings = self.settings
        # A rootless engine maps the container's root to the host's user, and nobody else.
        rootless = "rootless" in str(self.info.get("SecurityOptions"))
        user, group = (0, 0) if rootless else work_dir.user
        host_config = self.api.create_host_config(
            mounts=[Mount(MOUNT_POINT, str(work_dir.path), type="bind")],
            tmpfs={"/tmp": f"rw,exec,nosuid,nodev,mode=1777,size={settings.memory_limit // 4}"},
            network_mode="bridge" if settings.network else "none",
            read_only=True,
            cap_drop=["ALL"],
            security_opt=["no-new-privileges"],
            init=True,
            mem_limit=int(settings.memory_limit),
            memswap_limit=int(settings.memory_limit),
            nano_cpus=int(min(settings.cpus, self.info["NCPU"]) * 1e9),
            pids_limit=settings.max_processes,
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
        return str(created["Id"])


class ContainerConnection:
    watched_pid: int | None = None

    def __init__(self, api: Any, container: str) -> None:
        self._api = api
        self._container = container
        self._stderr = b""
        self._frame = (STDOUT, 0)  # The stream that is being read, and its bytes still to come.
        try:
            streams = dict.fromkeys(("stdin", "stdout", "stderr", "stream"), 1)
            self._attached = api.attach_socket(container, params=streams)
            # Unix sockets come wrapped; TLS, ssh and Windows pipes come bare.
            self._socket = getattr(self._attached, "_sock", self._attached)
            self._socket.settimeout(None)
            api.start(container)
        except BaseException:
            remove(api, container)
            raise

    def send(self, data: bytes) -> None:
        self._socket.sendall(data)

    def receive(self) -> bytes:
        while True:
            stream, left = self._frame
            if not left:
                header = b""
                while len(header) < 8 and (more := self._socket.recv(8 - len(header))):
                    header += more
                if len(header) < 8:
                    return b""
                self._frame = struct.unpack(">BxxxL", header)
                continue
            data: bytes = self._socket.recv(min(left, 1 << 20))
            self._frame = (stream, left - len(data))
            if stream == STDOUT or not data:
                return data
            self._stderr = (self._stderr + data)[-4000:]

    def diagnostics(self) -> str:
        return self._stderr.decode(errors="replace")

    def close(self) -> None:
        with contextlib.suppress(OSError, NotImplementedError):
            self._socket.shutdown(socket.SHUT_RDWR)
        remove(self._api, self._container)
        with contextlib.suppress(OSError, AttributeError):
            self._attached._response.close()  # The SDK parks the HTTP response here.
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


def remove(api: Any, container: str) -> None:
    with contextlib.suppress(*ENGINE_ERRORS):
        try:
            api.remove_container(container, force=True, v=True)
        except docker.errors.APIError as error:
            if error.status_code == 409:  # It is removing itself.
                api.wait(container, timeout=10, condition="removed")


def explain(refusal: str) -> str:
    if "bind source path does not exist" in refusal or "Mounts denied" in refusal:
        return (
            "The Docker engine cannot see the work dir: use an engine on this machine, "
            "and a work_root that it shares."
        )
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
