"""A launcher starts the relay somewhere isolated, and gives back its byte stream."""

import logging
from typing import Protocol

from slm_code_interpreter import paths
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.workdir import WorkDir

log = logging.getLogger(__name__)

MOUNT_POINT = "/work_dir"


class Connection(Protocol):
    # The relay's process on this host, where no cgroup limits it and the host must watch.
    watched_pid: int | None

    def send(self, data: bytes) -> None: ...

    def receive(self) -> bytes:
        """Blocks for the next bytes of stdout. Empty at the end."""

    def diagnostics(self) -> str:
        """The end of stderr."""

    def close(self) -> None:
        """Kill everything in the sandbox. Safe to repeat, and from any thread."""


class Launcher(Protocol):
    description: str
    self_limited: bool  # Whether the relay must limit its own processes and CPUs.
    advice: str  # What to do about a kernel that does not start.

    def launch(self, work_dir: WorkDir) -> Connection: ...


def bootstrap() -> str:
    return (paths.SANDBOX_SOURCES / "bootstrap.py").read_text("utf-8")


def choose_launcher(settings: Settings) -> Launcher:
    from slm_code_interpreter.sandbox import container, local

    if settings.sandbox == "unsafe":
        log.warning("sandbox='unsafe': code runs with all your rights, and nothing isolates it.")
        return local.UnsafeLauncher()
    if settings.sandbox == "local":
        return local.BubblewrapLauncher(settings)
    try:
        return container.DockerLauncher(settings)
    except container.NoEngine:
        if settings.sandbox == "docker":
            raise
    if problem := local.bubblewrap_problem():
        raise SandboxError(
            f"No Docker engine answers and {problem}, so there is no safe place to run code: "
            "start Docker, or install bubblewrap (`apt install bubblewrap`)."
        )
    log.warning("No Docker engine answers, so code runs under bubblewrap.")
    return local.BubblewrapLauncher(settings)
