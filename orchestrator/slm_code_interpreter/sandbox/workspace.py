"""A session's variables and files, across the kernels that come and go."""

import contextlib
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import Any

from slm_code_interpreter.background import Cancelled, wait_for
from slm_code_interpreter.errors import InterpreterError, SandboxError
from slm_code_interpreter.events import Emit
from slm_code_interpreter.results import Execution, Language, Output
from slm_code_interpreter.sandbox.kernel import Kernel, Outcome
from slm_code_interpreter.sandbox.outputs import Collector
from slm_code_interpreter.sandbox.pool import Pool, is_dead
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.folders import SessionFolder
from slm_code_interpreter.storage.workdir import private_name

MAX_STARTS = 4
SERVICE_SECONDS = 600
SAVE_SECONDS = 120
SAFETY_COPY_BYTES = 200_000_000
VARIABLES_LOST = "Variables were lost; files are kept, and uploaded tables are loaded again."


class ServiceFailed(SandboxError):
    def __init__(self, outcome: Outcome) -> None:
        self.cause = " ".join((outcome.error or outcome.status).split())[-400:]
        super().__init__(f"The sandbox failed: {self.cause}")
        self.outcome = outcome


class Workspace:
    """Not safe across threads: the session lets one caller in at a time."""

    def __init__(
        self,
        folder: SessionFolder,
        pool: Pool,
        settings: Settings,
        starting: Future[Kernel] | None = None,
    ) -> None:
        self.folder = folder
        self.cancel = threading.Event()
        # Called in each new kernel, with the variables that are missing (None for all).
        self.on_wake: Callable[[list[str] | None], None] = lambda missing: None
        self.warnings: list[str] = []  # For the next result to carry.
        self._pool = pool
        self._settings = settings
        self._starting = starting
        self._kernel: Kernel | None = None
        self._state_lost = False
        self._guarded = False

    @property
    def has_sandbox(self) -> bool:
        return self._starting is not None

    def run(
        self,
        code: str,
        emit: Emit,
        timeout: float | None = None,
        language: Language = "python",
        want_value: bool = False,
    ) -> tuple[Execution, Any]:
        kernel = self.wake()
        self.folder.unsaved.touch()
        work_dir = self.folder.work_dir
        before = work_dir.stamps()
        collector = Collector(work_dir, emit, self._settings.max_output)
        started = time.monotonic()
        metadata = {"language": language, "want_value": want_value}
        outcome = kernel.run(
            code, metadata, timeout or self._settings.timeout, self.cancel, collector.hear
        )
        seconds = time.monotonic() - started
        if outcome.state_lost:
            outcome.error = f"{outcome.error} {self._bury()}".strip()
        if outcome.error:
            collector.add(Output(type="error", text=outcome.error + "\n"))
        outputs = collector.outputs()
        images = [output.image for output in outputs if output.image]
        changed = {name for name, stamp in work_dir.stamps().items() if before.get(name) != stamp}
        execution = Execution(
            status=outcome.status,
            exit_code=outcome.exit_code,
            stdout="".join(output.text for output in outputs if output.type == "stdout"),
            stderr="".join(output.text for output in outputs if output.type in ("stderr", "error")),
            error=outcome.error,
            outputs=outputs,
            images=images,
            files=sorted(changed.difference(images)),
            state_lost=outcome.state_lost or self._state_lost,
            warnings=self.take_warnings(),
            seconds=seconds,
        )
        return execution, outcome.result

    def take_warnings(self) -> list[str]:
        warnings, self.warnings, self._state_lost = self.warnings, [], False
        return warnings

    def call(self, service: str, limit: float = SERVICE_SECONDS, **arguments: Any) -> Any:
        """Ask the kernel for one of its services. The result is as untrusted as any output."""
        outcome = self.wake().run(
            "", {"service": service, "arguments": arguments}, limit, self.cancel
        )
        if outcome.state_lost and (lost := self._bury()):
            self.warnings.append(lost)
            self._state_lost = True
        if outcome.status == "cancelled":
            raise Cancelled
        if outcome.status != "ok":
            raise ServiceFailed(outcome)
        return outcome.result

    def wake(self) -> Kernel:
        for _ in range(MAX_STARTS):
            if self._kernel and self._kernel.alive:
                return self._kernel
            cause = self._kernel.cause_of_death if self._kernel else ""
            if self._starting and is_dead(self._starting):
                self.discard()
            self._starting = self._starting or self._pool.start(self.folder.work_dir, self.cancel)
            self._kernel = wait_for(self._starting, self.cancel)
            with self.uncancellable():  # Half a session would be worse than a late cancel.
                self.on_wake(self._restore_variables(cause))
        raise SandboxError(
            "The sandbox dies each time that it starts: see `slm-interpreter doctor`."
        )

    def suspend(self) -> None:
        """Save the variables, and give up the sandbox."""
        if self._kernel and self._kernel.alive and self.folder.unsaved.exists():
            with self.uncancellable():
                if self._save_variables(max_bytes=None):
                    self.folder.unsaved.unlink()
        self.discard()

    def discard(self) -> None:
        if self._starting:
            self._pool.release(self._starting)
        self._starting = self._kernel = None

    def patrol(self) -> None:
        if self._kernel:
            self._kernel.patrol()

    @contextlib.contextmanager
    def safety_copy(self) -> Iterator[None]:
        """Around risky work of ours: should it kill the kernel, the next one gets the variables."""
        self.wake()
        if self.folder.unsaved.exists():
            self._save_variables(SAFETY_COPY_BYTES)
        self._guarded = True
        try:
            yield
        finally:
            self._guarded = False
            if self._kernel and self._kernel.alive:
                self.folder.variables.unlink(missing_ok=True)

    @contextlib.contextmanager
    def uncancellable(self) -> Iterator[None]:
        cancel, self.cancel = self.cancel, threading.Event()
        try:
            yield
        finally:
            self.cancel = cancel

    def _bury(self) -> str:
        """Start on the next sandbox at once. Gives what to tell the user about their variables."""
        self.discard()
        with contextlib.suppress(SandboxError):
            self._starting = self._pool.start_if_room(self.folder.work_dir)
        if self.folder.variables.exists() or not self.folder.unsaved.exists():
            return ""
        self.folder.unsaved.unlink()
        return VARIABLES_LOST

    def _save_variables(self, max_bytes: int | None) -> bool:
        """The pickles pass through the work dir, and the host never looks inside them."""
        work_dir, name = self.folder.work_dir, private_name()
        draft = self.folder.variables.with_suffix(".draft")
        try:
            if not self.call("save_variables", SAVE_SECONDS, path=name, max_bytes=max_bytes):
                return False
            with work_dir.open(name) as source, draft.open("wb") as target:
                shutil.copyfileobj(source, target, 1 << 20)
            draft.replace(self.folder.variables)
        except (InterpreterError, OSError):
            return False
        finally:
            work_dir.remove(name)
            draft.unlink(missing_ok=True)
        return True

    def _restore_variables(self, cause_of_death: str) -> list[str] | None:
        folder, name = self.folder, private_name()
        if folder.variables.exists():
            try:
                with folder.variables.open("rb") as saved:
                    folder.work_dir.write(name, saved)
                folder.unsaved.touch()
                if not self._guarded:
                    folder.variables.unlink()
                lost = [str(item) for item in self.call("load_variables", SAVE_SECONDS, path=name)]
            except (ServiceFailed, OSError, TypeError):
                folder.variables.unlink(missing_ok=True)
            else:
                if lost:
                    self.warnings.append(
                        f"These variables could not be restored: {', '.join(lost)}."
                    )
                return lost
            finally:
                folder.work_dir.remove(name)
        if folder.unsaved.exists():
            folder.unsaved.unlink()
            self.warnings.append(
                " ".join(filter(None, ["The sandbox had stopped.", cause_of_death, VARIABLES_LOST]))
            )
            self._state_lost = True
        return None
