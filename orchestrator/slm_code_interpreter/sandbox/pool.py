"""Starts sandboxes, keeps a few warm, and holds their number under the cap."""

import contextlib
import threading
import time
from concurrent.futures import Future

from slm_code_interpreter.background import Cancelled, in_background
from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.sandbox.choice import choose_launcher
from slm_code_interpreter.sandbox.kernel import Kernel
from slm_code_interpreter.sandbox.launcher import Launcher
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.folders import SessionFolder
from slm_code_interpreter.storage.workdir import WorkDir

ROOM_SECONDS = 120
RETRY_SECONDS = 30

Spare = tuple[SessionFolder, Future[Kernel]]


class Pool:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._lock = threading.RLock()
        self._choosing = threading.Lock()
        self._launcher: Launcher | None = None
        self._live: set[Future[Kernel]] = set()
        self._spares: list[Spare] = []
        self._waiting: set[WorkDir] = set()
        self._failed_at = -float("inf")
        self._closed = False

    @property
    def launcher(self) -> Launcher:
        with self._choosing:
            self._launcher = self._launcher or choose_launcher(self._settings)
            return self._launcher

    @property
    def size(self) -> int:
        return len(self._live)

    @property
    def is_elsewhere(self) -> bool:
        """Whether sandboxes start on other machines' cores."""
        return self._settings.sandbox == "kubernetes"

    @property
    def shortfall(self) -> int:
        """How many sandboxes must close, for all who wait to get one."""
        with self._lock:
            return len(self._waiting) + len(self._live) - self._settings.max_sandboxes

    def start(self, work_dir: WorkDir, cancel: threading.Event) -> Future[Kernel]:
        """At the cap, wait for room. The housekeeper makes it when it sees a `shortfall`."""
        deadline = time.monotonic() + ROOM_SECONDS
        with self._lock:
            self._waiting.add(work_dir)
        try:
            while not (kernel := self.start_if_room(work_dir)):
                if cancel.wait(0.05):
                    raise Cancelled
                if time.monotonic() > deadline:
                    raise SandboxError(
                        f"All {self._settings.max_sandboxes} sandboxes stayed busy: try again, "
                        "or raise the max_sandboxes setting."
                    )
            return kernel
        finally:
            with self._lock:
                self._waiting.discard(work_dir)

    def start_if_room(self, work_dir: WorkDir) -> Future[Kernel] | None:
        with self._lock:
            if self._closed:
                raise SandboxError("This interpreter is closed: make a new one.")
            if len(self._live) >= self._settings.max_sandboxes:
                return None
            kernel = in_background(lambda: Kernel(self.launcher, work_dir, self._settings))
            self._live.add(kernel)
            self._waiting.discard(work_dir)
            return kernel

    def release(self, kernel: Future[Kernel]) -> None:
        """Close a sandbox: now, or as soon as it has started."""

        def close(_: Future[Kernel]) -> None:
            if not kernel.exception():
                kernel.result().close()
            with self._lock:
                self._live.discard(kernel)

        kernel.add_done_callback(close)

    def drop_spare(self) -> bool:
        """False if there is none."""
        if spare := self._pop_spare():
            self._drop(spare)
        return spare is not None

    def take_spare(self) -> Spare | None:
        """A sandbox that no code has run in, with the empty folder that it has mounted."""
        while (spare := self._pop_spare()) and is_dead(spare[1]):
            self._drop(spare)
        return spare

    def refill(self) -> None:
        """One at a time. On this machine, not while another starts, which it would slow down."""
        with self._lock:
            dead = [spare for spare in self._spares if is_dead(spare[1])]
            for spare in dead:
                self._spares.remove(spare)
                if spare[1].exception():
                    self._failed_at = time.monotonic()
            if (
                len(self._spares) < self._settings.warm_pool
                and len(self._live) < self._settings.max_sandboxes
                and (self.is_elsewhere or all(kernel.done() for kernel in self._live))
                and time.monotonic() - self._failed_at > RETRY_SECONDS
                and not (self._waiting or self._closed)
            ):
                folder = SessionFolder.create(self._settings.work_root)
                folder.lock()
                kernel = self.start_if_room(folder.work_dir)
                assert kernel
                self._spares.append((folder, kernel))
        for spare in dead:
            self._drop(spare)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            spares, self._spares = self._spares, []
            live = list(self._live)
        for kernel in live:
            self.release(kernel)
        deadline = time.monotonic() + 10  # Closing does not wait for an image build.
        while self._live and time.monotonic() < deadline:
            time.sleep(0.01)
        if self._launcher:
            self._launcher.close()
        for folder, _ in spares:
            folder.delete()

    def _pop_spare(self) -> Spare | None:
        with self._lock, contextlib.suppress(IndexError):
            return self._spares.pop(0)
        return None

    def _drop(self, spare: Spare) -> None:
        folder, kernel = spare
        kernel.exception()
        self.release(kernel)
        folder.delete()


def is_dead(kernel: Future[Kernel]) -> bool:
    return kernel.done() and (kernel.exception() is not None or not kernel.result().alive)
