"""The Jupyter client of one sandbox. It keeps the deadline, and never waits without one."""

import functools
import math
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from slm_code_interpreter import paths
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.results import Status
from slm_code_interpreter.sandbox.channel import Channel, Frame
from slm_code_interpreter.sandbox.launcher import Launcher
from slm_code_interpreter.sandbox.watch import Watch, limit_hints
from slm_code_interpreter.settings import Settings, available_cores
from slm_code_interpreter.storage.workdir import WorkDir, private_name

START_SECONDS = 120
GRACE_SECONDS = 1.0
TICK_SECONDS = 0.05


@dataclass
class Outcome:
    status: Status
    exit_code: int = -1
    error: str | None = None
    result: Any = None
    state_lost: bool = False


class Kernel:
    """Once dead it stays dead: the one cure for every fault is a new sandbox."""

    def __init__(self, launcher: Launcher, work_dir: WorkDir, settings: Settings) -> None:
        self.hints = limit_hints(settings)
        self.cause_of_death = ""
        self._busy = threading.Lock()
        self._channel = Channel(launcher.launch(work_dir))
        try:
            self._handshake(launcher, work_dir, settings)
        except BaseException:
            self.close()
            raise
        self.watch = Watch(settings, work_dir, self._channel.connection.watched_pid)

    @property
    def alive(self) -> bool:
        return not self._channel.ended.is_set()

    def close(self) -> None:
        self._channel.close()

    def run(
        self,
        code: str,
        metadata: dict[str, Any],
        timeout: float,
        cancel: threading.Event | None = None,
        on_output: Callable[[Frame], None] = lambda frame: None,
    ) -> Outcome:
        content = {"code": code, "silent": False, "allow_stdin": False, "stop_on_error": False}
        request = self._jupyter.msg("execute_request", content, metadata=metadata)
        with self._busy:
            self._channel.send({"op": "execute", "message": request})
            try:
                return self._follow(request["msg_id"], timeout, cancel, on_output)
            except BaseException:
                self.close()
                raise

    def patrol(self) -> None:
        """Between cells, what the code left running is still held to the limits."""
        if self.alive and self._busy.acquire(blocking=False):
            try:
                if breach := self.watch.breach():
                    self.cause_of_death = self.hints[breach]
                    self.close()
            finally:
                self._busy.release()

    def _follow(
        self,
        request_id: str,
        timeout: float,
        cancel: threading.Event | None,
        on_output: Callable[[Frame], None],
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
            frame = self._channel.receive(TICK_SECONDS)
            if frame and frame.op == "died":
                stopped = stopped or self._death(frame)
                break
            if frame and frame.parent == request_id:
                if frame.op == "output":
                    on_output(frame)
                elif stopped:
                    self.watch.accept_size()
                    return stopped
                else:
                    return self._completion(frame)
        assert stopped
        self.close()
        stopped.state_lost = True
        return stopped

    def _reason_to_stop(
        self, elapsed: float, timeout: float, cancel: threading.Event | None
    ) -> Outcome | None:
        if cancel and cancel.is_set():
            return Outcome("cancelled", error="The run was cancelled.")
        if elapsed > timeout:
            return Outcome("timeout", error=f"Timeout: the code ran for more than {timeout:g} s.")
        breach = self.watch.breach() if elapsed > TICK_SECONDS else None
        if breach == "memory_limit":
            return self._out_of_memory()
        if breach:
            return Outcome("error", 1, f"The work dir is full. {self.hints[breach]}")
        return None

    def _completion(self, frame: Frame) -> Outcome:
        if not frame.reply:
            return Outcome("error", error="The kernel sent no reply.")
        if frame.out_of_memory:  # A child process was the one killed.
            return self._out_of_memory()
        return Outcome(**dict(frame.reply))

    def _death(self, frame: Frame) -> Outcome:
        if frame.out_of_memory:
            return self._out_of_memory()
        code = frame.exit_code
        how = f" (exit code {code})" if code >= 0 else f" (signal {-code})" if code < -1 else ""
        return Outcome("crashed", code or -1, f"The kernel died{how}.")

    def _out_of_memory(self) -> Outcome:
        return Outcome("out_of_memory", error=f"Out of memory. {self.hints['memory_limit']}")

    def _handshake(self, launcher: Launcher, work_dir: WorkDir, settings: Settings) -> None:
        probe = private_name()
        config = {
            "probe": probe,
            "hints": self.hints,
            "threads": min(math.ceil(settings.cpus), available_cores()),
            "self_limited": launcher.self_limited,
            **settings.model_dump(include={"max_output", "max_file_size", "max_processes"}),
        }
        self._channel.send({"sources": sandbox_sources(), "config": config})

        from jupyter_client.session import Session  # Slow, so it loads while the sandbox does.

        self._jupyter = Session(username="host")
        frame = None
        deadline = time.monotonic() + START_SECONDS
        while not frame and time.monotonic() < deadline:
            frame = self._channel.receive(TICK_SECONDS)
        writable = work_dir.has(probe)
        work_dir.remove(probe)
        if not frame or frame.op != "ready":
            last_words = self._channel.connection.diagnostics().strip().rpartition("\n")[2]
            if frame and frame.out_of_memory:
                raise SandboxError(f"The kernel could not start. {self.hints['memory_limit']}")
            if "python3 failed" in last_words or "Unknown option: -P" in last_words:
                last_words = "it has no Python 3.11 or later"
            cause = last_words[:300] or "it gave no answer"
            raise SandboxError(f"The sandbox has no working kernel ({cause}): {launcher.advice}.")
        if not writable:
            raise SandboxError(
                f"The sandbox cannot write to {work_dir.path}: the engine must be on this machine, "
                "the folder must be yours, and under SELinux it needs "
                "`chcon -Rt container_file_t`."
            )


@functools.cache
def sandbox_sources() -> dict[str, str]:
    root = paths.SANDBOX_SOURCES
    files = [path for path in root.glob("slm_sandbox/**/*") if path.suffix in (".py", ".cjs")]
    return {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in files}
