"""Checks the sandbox, sets its limits, and splits into the relay and the kernel."""

import contextlib
import ctypes
import importlib.metadata
import os
import re
import resource
import shutil
import socket
import sys
import traceback
from pathlib import Path
from typing import Any, NoReturn

from slm_sandbox import no_pip

PR_SET_DUMPABLE = 4
PR_SET_CHILD_SUBREAPER = 36


def main(home: Path, config: dict[str, Any]) -> NoReturn:
    require_ipykernel()
    prove_work_dir_is_writable(config["probe"])
    prepare_environment(home, config)

    from slm_sandbox import relay  # Before the fork, so that both sides share these imports.

    relay_end, kernel_end = socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)
    connection_file = relay.write_connection(home)
    prctl(PR_SET_CHILD_SUBREAPER, 1)  # Daemons that the code starts stay our descendants.
    kernel_pid = os.fork()
    if kernel_pid == 0:
        relay_end.close()
        become_kernel(connection_file, kernel_end, config)
    kernel_end.close()
    prctl(PR_SET_DUMPABLE, 0)  # Keeps the code out of the relay's memory and descriptors.
    try:
        relay.Relay(kernel_pid, connection_file, relay_end, config).serve()
    except Exception:
        traceback.print_exc()
    finally:
        relay.kill_descendants()
        shutil.rmtree(home, ignore_errors=True)
        os._exit(0)


def require_ipykernel() -> None:
    try:
        version = importlib.metadata.version("ipykernel")
    except importlib.metadata.PackageNotFoundError:
        sys.exit("it has no ipykernel, and needs 7.4 or later")
    if [int(part) for part in re.findall(r"\d+", version)[:2]] < [7, 4]:
        sys.exit(f"it has ipykernel {version}, and needs 7.4 or later")


def prove_work_dir_is_writable(probe: str) -> None:
    with contextlib.suppress(OSError):  # The host reports it if this file is missing.
        Path(probe).touch()


def prepare_environment(home: Path, config: dict[str, Any]) -> None:
    font_cache = os.environ.pop("SLM_FONT_CACHE", "/opt/matplotlib")
    with contextlib.suppress(OSError):
        shutil.copytree(font_cache, home / "matplotlib", copy_function=shutil.copyfile)
    no_pip.install(home / "shims")
    os.environ.update(
        HOME=str(home),
        MPLCONFIGDIR=str(home / "matplotlib"),
        MPLBACKEND="Agg",
        OMP_NUM_THREADS=str(config["threads"]),
        SLM_MEMORY_LIMIT=str(config["memory_limit"]),
        PYTHONUNBUFFERED="1",
        PYTHONUTF8="1",
        NO_COLOR="1",
    )


def apply_limits(config: dict[str, Any]) -> None:
    limits = {resource.RLIMIT_FSIZE: config["max_file_size"], resource.RLIMIT_CORE: 0}
    if "max_processes" in config["self_limits"]:  # No cgroup does it for us.
        limits[resource.RLIMIT_NPROC] = config["max_processes"]
    if "cpus" in config["self_limits"]:
        cores = sorted(os.sched_getaffinity(0), key=lambda _: os.urandom(4))
        os.sched_setaffinity(0, cores[: config["threads"]])
    for kind, value in limits.items():
        with contextlib.suppress(ValueError):  # A lower limit is in force already.
            resource.setrlimit(kind, (value, value))


def become_kernel(connection_file: str, link: socket.socket, config: dict[str, Any]) -> NoReturn:
    try:
        os.setsid()
        apply_limits(config)  # Not to the relay, which may have to write a larger upload.
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)  # These two carry the messages to the host.
        os.dup2(nowhere, 1)
        with contextlib.suppress(OSError):  # Out of memory, the relay must survive to say so.
            Path("/proc/self/oom_score_adj").write_text("1000")

        from slm_sandbox import kernel

        kernel.main(connection_file, link, config["hints"])
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(option, value, 0, 0, 0)
