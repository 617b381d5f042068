"""The Jupyter client of one sandbox. It keeps the deadline, and never waits without one."""

import functools
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from slm_code_interpreter import paths
from slm_code_interpreter.background import Cancelled
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.results import Status
from slm_code_interpreter.sandbox.channel import Changes, Channel, RelayMessage
from slm_code_interpreter.sandbox.launcher import MOUNT_POINT, Death, Launcher
from slm_code_interpreter.sandbox.transfer import Transfer
from slm_code_interpreter.sandbox.watch import Watchdog, limit_hints
from slm_code_interpreter.settings import Settings, available_cores
from slm_code_interpreter.storage.workdir import WorkDir, private_name

START_SECONDS = 120
SERVICE_SECONDS = 600
GRACE_SECONDS = 1.0
LAST_FILES_SECONDS = 3
TICK_SECONDS = 0.05
CANCELLED_RUN = "The run was cancelled."
SHARED_MODULES = ("errors.py", "storage/workdir.py", "sandbox/mirror.py")


@dataclass
class Outcome:
    status: Status
    exit_code: int = -1
    error: str | None = None
    result: Any = None
    kernel_died: bool = False


class ServiceFailed(SandboxError):
    def __init__(self, outcome: Outcome) -> None:
        self.cause = " ".join((outcome.error or outcome.status).split())[-400:]
        super().__init__(f"The sandbox failed: {self.cause}")
        self.outcome = outcome


class Kernel:
    """A dead kernel is never restarted: after any fault, a new sandbox is started."""

    def __init__(self, launcher: Launcher, work_dir: WorkDir, settings: Settings) -> None:
        self.hints = limit_hints(settings)
        self._breach = ""
        self.changes = Changes(is_due=False)  # As of the last reply.
        self._busy = threading.Lock()
        connection, self.files, is_remote, self._inquest = launcher.launch(work_dir)
        self._channel = Channel(connection)
        self._transfer = Transfer(self._channel, work_dir, settings) if is_remote else None
        try:
            self._handshake(launcher, work_dir, settings)
        except BaseException:
            self.close()
            raise
        size = (self._transfer or self.files).size
        self._watchdog = Watchdog(settings, size, connection.watched_pid)

    @property
    def alive(self) -> bool:
        return not self._channel.ended.is_set()

    def cause_of_death(self) -> str:
        """For one that died between runs. Empty if none is known."""
        death = Death(self._breach) if self._breach else self._inquest()
        return self.hints["memory_limit"] if death.out_of_memory else death.cause

    def close(self) -> None:
        self._channel.close()

    def run(
        self,
        code: str,
        metadata: dict[str, Any],
        timeout: float,
        cancel: threading.Event | None = None,
        on_output: Callable[[RelayMessage], None] = lambda message: None,
    ) -> Outcome:
        content = {"code": code, "silent": False, "allow_stdin": False, "stop_on_error": False}
        request = self._jupyter.msg("execute_request", content, metadata=metadata)
        with self._busy:
            try:
                if self._transfer and not self._transfer.send(cancel):
                    return Outcome("cancelled", error=CANCELLED_RUN)
                self._channel.send({"op": "execute", "message": request})
                return self._follow(request["msg_id"], timeout, cancel, on_output)
            except BaseException:
                self.close()
                raise

    def call(
        self,
        service: str,
        cancel: threading.Event | None = None,
        timeout: float = SERVICE_SECONDS,
        **arguments: Any,
    ) -> Any:
        """Ask the kernel for one of its services. The result is as untrusted as any output."""
        outcome = self.run("", {"service": service, "arguments": arguments}, timeout, cancel)
        if outcome.status == "cancelled":
            raise Cancelled
        if outcome.status != "ok":
            raise ServiceFailed(outcome)
        return outcome.result

    def enforce_limits(self) -> None:
        """Between cells, what the code left running is still held to the limits."""
        if self.alive and self._busy.acquire(blocking=False):
            try:
                if breach := self._watchdog.breach():
                    self._breach = self.hints[breach]
                    self.close()
            finally:
                self._busy.release()

    def _follow(
        self,
        request_id: str,
        timeout: float,
        cancel: threading.Event | None,
        on_output: Callable[[RelayMessage], None],
    ) -> Outcome:
        started = time.monotonic()
        stopped: Outcome | None = None
        kill_at = math.inf
        while (now := time.monotonic()) < kill_at:
            if not stopped and (stopped := self._reason_to_stop(now - started, timeout, cancel)):
                if stopped.status == "out_of_memory":
                    break
                self._channel.send({"op": "interrupt"})
                kill_at = now + GRACE_SECONDS
            message = self._receive()
            if message and message.op == "died":
                stopped = stopped or self._death(message)
                break
            if message and message.parent == request_id:
                if message.op == "output":
                    on_output(message)
                    continue
                self.changes = message.reply.changes if message.reply else Changes()
                if stopped:
                    self._watchdog.accept_size()
                return stopped or self._completion(message)
        else:
            self._collect_last_files()
        assert stopped
        self.close()
        stopped.kernel_died = True
        return stopped

    def _collect_last_files(self) -> None:
        """From a remote kernel that ignores the interrupt. Its relay sends them as it dies."""
        if self._transfer:
            self._channel.send({"op": "kill"})
            deadline = time.monotonic() + LAST_FILES_SECONDS
            while time.monotonic() < deadline:
                if (message := self._receive()) and message.op == "died":
                    return

    def _receive(self) -> RelayMessage | None:
        """The time that a run's files take to come back does not count against it."""
        message = self._channel.receive(TICK_SECONDS)
        if message and message.op == "changes" and self._transfer:
            return self._transfer.receive()
        return message

    def _reason_to_stop(
        self, elapsed: float, timeout: float, cancel: threading.Event | None
    ) -> Outcome | None:
        if cancel and cancel.is_set():
            return Outcome("cancelled", error=CANCELLED_RUN)
        if elapsed > timeout:
            return Outcome("timeout", error=f"Timeout: the code ran for more than {timeout:g} s.")
        breach = self._watchdog.breach() if elapsed > TICK_SECONDS else None
        if breach == "memory_limit":
            return self._out_of_memory()
        if breach:
            return Outcome("error", 1, f"The work dir is full. {self.hints[breach]}")
        return None

    def _completion(self, message: RelayMessage) -> Outcome:
        if not message.reply:
            return Outcome("error", error="The kernel sent no reply.")
        if message.out_of_memory:  # A child process was the one killed.
            return self._out_of_memory()
        reply = message.reply
        if self._transfer and self._transfer.refusal and reply.status == "ok":
            return Outcome("error", 1, self._transfer.refusal)
        return Outcome(reply.status, reply.exit_code, reply.error, reply.result)

    def _death(self, message: RelayMessage) -> Outcome:
        code, death = message.exit_code, Death(message.cause, message.out_of_memory)
        if code == -1 and not any(death):
            death = self._inquest()
        if death.out_of_memory:
            return self._out_of_memory()
        how = f" (exit code {code})" if code >= 0 else f" (signal {-code})" if code < -1 else ""
        return Outcome("crashed", code or -1, f"The kernel died{how}. {death.cause}".strip())

    def _out_of_memory(self) -> Outcome:
        return Outcome("out_of_memory", error=f"Out of memory. {self.hints['memory_limit']}")

    def _handshake(self, launcher: Launcher, work_dir: WorkDir, settings: Settings) -> None:
        probe = private_name()
        config = {
            "probe": probe,
            "hints": self.hints,
            "threads": min(math.ceil(settings.cpus), available_cores()),
            "self_limits": launcher.self_limits,
            "is_remote": bool(self._transfer),
            **settings.model_dump(
                include={"max_output", "max_file_size", "max_processes", "memory_limit"}
            ),
        }
        sources = sandbox_sources() | (shared_sources() if self._transfer else {})
        self._channel.send({"sources": sources, "config": config})

        from jupyter_client.session import Session  # Slow, so it loads while the sandbox does.

        self._jupyter = Session(username="host")
        message = None
        deadline = time.monotonic() + START_SECONDS
        while not message and time.monotonic() < deadline:
            message = self._receive()
        writable = self.files.has(probe)
        self.files.remove(probe)
        if not message or message.op != "ready":
            stderr_tail = self._channel.connection.diagnostics().strip().rpartition("\n")[2]
            death = self._inquest() if message and message.exit_code == -1 else Death()
            if death.out_of_memory or (message and message.out_of_memory):
                raise SandboxError(f"The kernel could not start. {self.hints['memory_limit']}")
            if death.cause:
                raise SandboxError(f"The kernel could not start. {death.cause}")
            if "python3 failed" in stderr_tail or "Unknown option: -P" in stderr_tail:
                stderr_tail = "it has no Python 3.11 or later"
            cause = stderr_tail[:300] or "it gave no answer"
            raise SandboxError(f"The sandbox has no working kernel ({cause}): {launcher.advice}.")
        if not writable:
            raise SandboxError(
                f"The sandbox cannot write to {work_dir.path}: the folder must be yours, and under "
                "SELinux it needs `chcon -Rt container_file_t`. On a remote engine, the image "
                f"needs a {MOUNT_POINT} that all users may write to."
            )


@functools.cache
def sandbox_sources() -> dict[str, str]:
    root = paths.SANDBOX_SOURCES
    files = [path for path in root.glob("slm_sandbox/**/*") if path.suffix in (".py", ".cjs")]
    return {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in files}


@functools.cache
def shared_sources() -> dict[str, str]:
    """The host's own modules that a remote relay runs too, in packages with nothing else."""
    sources = {name: (paths.PACKAGE / name).read_text("utf-8") for name in SHARED_MODULES}
    sources |= dict.fromkeys(("__init__.py", "storage/__init__.py", "sandbox/__init__.py"), "")
    return {f"{paths.PACKAGE.name}/{name}": source for name, source in sources.items()}
