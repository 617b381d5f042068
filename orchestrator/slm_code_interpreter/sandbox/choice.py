"""Picks the launcher that the `sandbox` setting asks for."""

import importlib.util
import logging
import sys

from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.sandbox import local
from slm_code_interpreter.sandbox.launcher import Launcher
from slm_code_interpreter.settings import Settings

log = logging.getLogger(__name__)


def choose_launcher(settings: Settings) -> Launcher:
    if settings.sandbox == "unsafe":
        log.warning("sandbox='unsafe': code runs with all your rights, and nothing isolates it.")
        return local.UnsafeLauncher()
    if settings.sandbox == "local":
        return local.BubblewrapLauncher(settings)
    if settings.sandbox == "kubernetes":
        if not importlib.util.find_spec("kubernetes"):
            raise SandboxError('Pods need the `kubernetes` extra: `pip install ".[kubernetes]"`.')
        from slm_code_interpreter.sandbox.pods.launcher import PodLauncher

        return PodLauncher(settings)

    from slm_code_interpreter.sandbox import container  # Slow to import.

    try:
        return container.DockerLauncher(settings)
    except container.NoEngine:
        if sys.platform != "linux":  # Bubblewrap is for Linux only.
            raise SandboxError("No Docker engine answers: start Docker Desktop.") from None
        if settings.sandbox == "docker":
            raise
    if problem := local.bubblewrap_problem():
        raise SandboxError(
            f"No Docker engine answers and {problem}, so there is no safe place to run code: "
            f"start Docker, or {local.bubblewrap_remedy()}."
        )
    log.warning("No Docker engine answers, so code runs under bubblewrap.")
    return local.BubblewrapLauncher(settings)
