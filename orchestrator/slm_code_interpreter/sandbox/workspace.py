"""A session's variables and files, across the kernels that come and go."""

import contextlib
import threading
import time
from concurrent.futures import Future
from typing import Any

from pydantic import ValidationError

from slm_code_interpreter.background import wait_for
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.events import Emit
from slm_code_interpreter.results import CellResult, Execution, Language, Output, Upload
from slm_code_interpreter.sandbox.backups import Backups
from slm_code_interpreter.sandbox.kernel import Kernel
from slm_code_interpreter.sandbox.launcher import Files
from slm_code_interpreter.sandbox.outputs import Collector
from slm_code_interpreter.sandbox.pool import Pool, is_dead
from slm_code_interpreter.sandbox.recovery import Recovery
from slm_code_interpreter.sandbox.saving import Saver
from slm_code_interpreter.sandbox.tables import TableLoader
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.folders import SessionFolder
from slm_code_interpreter.storage.history import History
from slm_code_interpreter.storage.workdir import RESULTS_FOLDER

MAX_STARTS = 5
MAX_RESULTS_SIZE = 500_000_000


class Workspace:
    """Not safe across threads: the session's lease lets one caller in at a time.

    Work that is given no `cancel` event cannot be cancelled.
    """

    def __init__(
        self,
        folder: SessionFolder,
        pool: Pool,
        history: History,
        settings: Settings,
        starting: Future[Kernel] | None = None,
    ) -> None:
        self.folder = folder
        self.loader = TableLoader(folder.id, settings)
        self.backups = Backups(folder)
        self.saver = Saver(folder)
        self._recovery = Recovery(folder, self.saver, self.loader, history)
        self._pool, self._history, self._settings = pool, history, settings
        self._starting = starting
        self._kernel: Kernel | None = None
        self._warnings: list[str] = []  # With `_state_lost`, for the next result to carry.
        self._state_lost = False

    @property
    def files(self) -> Files:
        """The kernel's. With no kernel, the stored work dir, which the next one will get."""
        kernel = self.live_kernel
        return kernel.files if kernel else self.folder.work_dir

    @property
    def has_sandbox(self) -> bool:
        return self._starting is not None

    @property
    def live_kernel(self) -> Kernel | None:
        return self._kernel if self._kernel and self._kernel.alive else None

    def uploads(self) -> list[Upload]:
        return self._history.uploads(self.folder.id)

    def run(
        self,
        code: str,
        emit: Emit,
        cancel: threading.Event,
        timeout: float | None = None,
        language: Language = "python",
        want_value: bool = False,
    ) -> tuple[Execution, Any]:
        kernel = self.wake(cancel)
        before = kernel.files.stamps()
        max_output, keep_svg = self._settings.max_output, self.folder.keep_svg
        collector = Collector(kernel.files, emit, max_output, self._earlier_charts, keep_svg)
        started = time.monotonic()
        metadata = {"language": language, "want_value": want_value, "results": self._results_place}
        outcome = kernel.run(
            code, metadata, timeout or self._settings.timeout, cancel, collector.add_message
        )
        seconds = time.monotonic() - started
        if outcome.kernel_died:
            self._restart()
        if outcome.error:
            collector.add(Output(type="error", text=outcome.error + "\n"))
        outputs = collector.outputs()
        images = [output.image for output in outputs if output.image]
        changed = {name for name, stamp in self.files.stamps().items() if before.get(name) != stamp}
        warnings, state_lost = self.take_warnings()
        execution = Execution(
            status=outcome.status,
            exit_code=outcome.exit_code,
            stdout="".join(output.text for output in outputs if output.type == "stdout"),
            stderr="".join(output.text for output in outputs if output.type in ("stderr", "error")),
            error=outcome.error,
            outputs=outputs,
            images=images,
            files=sorted(changed.difference(images)),
            state_lost=state_lost,
            restarted=outcome.kernel_died,
            warnings=warnings,
            seconds=seconds,
        )
        if outcome.result and not want_value:
            with contextlib.suppress(ValidationError):
                execution.result = CellResult.model_validate(outcome.result)
        return execution, outcome.result

    def take_warnings(self) -> tuple[list[str], bool]:
        """The warnings that no result has carried yet, and whether variables were lost."""
        taken = self._warnings, self._state_lost
        self._warnings, self._state_lost = [], False
        return taken

    def call(self, service: str, cancel: threading.Event | None = None, **arguments: Any) -> Any:
        """`Kernel.call`, on a kernel that is started first if need be."""
        kernel = self.wake(cancel)
        try:
            return kernel.call(service, cancel, **arguments)
        finally:
            if not kernel.alive:
                self._restart()

    def wake(self, cancel: threading.Event | None = None) -> Kernel:
        """The live kernel, or a new one with the session's variables and tables."""
        cancel, attempt = cancel or threading.Event(), 0
        self.saver.wait(cancel)
        while not (self._kernel and self._kernel.alive):
            # An upload may kill one kernel as it loads, and is then skipped.
            if (attempt := attempt + 1) > MAX_STARTS + len(self.loader.unloadable):
                raise SandboxError(
                    "The sandbox dies each time that it starts: see `slm-interpreter doctor`."
                )
            cause = self._kernel.cause_of_death() if self._kernel else ""
            if self._starting and is_dead(self._starting):
                self.discard()
            self._starting = self._starting or self._pool.start(self.folder.work_dir, cancel)
            self._kernel = wait_for(self._starting, cancel)
            try:  # Not cancellable: a partly restored session is unusable.
                report = self._recovery.restore(self._kernel, attempt)
            except BaseException:
                self.discard()
                raise
            self._warnings += [f"The sandbox had stopped. {cause}"] * bool(cause) + report.warnings
            self._state_lost |= report.state_lost
        return self._kernel

    def suspend(self) -> None:
        """Give up the sandbox, after a last save: a thread of the code's may have gone on."""
        self.saver.wait()
        if kernel := self.live_kernel:
            self.saver.save(kernel)
        self.discard()

    def discard(self) -> None:
        if self._starting:
            self._pool.release(self._starting)
        self._starting = self._kernel = None
        self.saver.wait()

    def enforce_limits(self) -> None:
        if self._kernel:
            self._kernel.enforce_limits()

    @property
    def _results_place(self) -> tuple[str, int]:
        """Where large results are kept, and how many bytes. A borrowed folder gets no litter."""
        room = min(MAX_RESULTS_SIZE, self._settings.max_work_dir_size // 10)
        return RESULTS_FOLDER, 0 if self.folder.borrowed else room

    def _restart(self) -> None:
        """Start the next sandbox in the background."""
        self.discard()
        with contextlib.suppress(SandboxError):
            self._starting = self._pool.start_if_room(self.folder.work_dir)

    def _earlier_charts(self) -> set[str]:
        return self._history.charts(self.folder.id)
