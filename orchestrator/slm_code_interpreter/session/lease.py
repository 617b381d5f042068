"""Who may use a session: one process at a time, and within it one call at a time."""

import contextlib
import threading
import time
from collections.abc import Iterator

from slm_code_interpreter.background import Cancelled, acquire
from slm_code_interpreter.sandbox.workspace import Workspace
from slm_code_interpreter.storage.history import History


class Lease:
    """This process holds the session's file lock while it has a call in progress, or a sandbox."""

    def __init__(self, workspace: Workspace, history: History) -> None:
        self.deleted = False
        self.owner = history.owner(workspace.folder.id)
        self.last_used = time.monotonic()
        self._workspace = workspace
        self._folder = workspace.folder
        self._history = history
        self._kernel_lock = threading.Lock()  # To avoid a deadlock, take `_changed` first.
        self._changed = threading.Condition()
        self._calls: set[threading.Event] = set()  # The cancel event of each that runs or waits.

    @property
    def busy(self) -> bool:
        return bool(self._calls)

    def cancel_all(self) -> None:
        for cancel in list(self._calls):
            cancel.set()

    @contextlib.contextmanager
    def hold(self, cancel: threading.Event) -> Iterator[None]:
        """Keep other processes out for one call. Raises `SessionBusy` if one has the session."""
        with self._changed:
            if not self._folder.locked:
                self._history.owner(self._folder.id)  # Raises if the session has been deleted.
                self._folder.lock()
                self._history.interrupt_turns(self._folder.id)
                self._folder.tidy()
            self._calls.add(cancel)
        try:
            yield
        finally:
            with self._changed:
                self._calls.discard(cancel)
                self._release_if_unused()
                self._changed.notify_all()

    @contextlib.contextmanager
    def lock_kernel(self, cancel: threading.Event) -> Iterator[None]:
        """Inside `hold`: wait until no other call uses the kernel."""
        acquire(self._kernel_lock, cancel)
        try:
            if cancel.is_set():
                raise Cancelled
            yield
        finally:
            self.last_used = time.monotonic()
            self._kernel_lock.release()

    @contextlib.contextmanager
    def drain(self) -> Iterator[None]:
        """Cancel every call, wait for them to end, and keep new ones out."""
        with self._changed:
            while self.busy:
                self.cancel_all()
                self._changed.wait()
            with self._kernel_lock:
                yield

    def suspend_if_idle(self, seconds: float) -> bool:
        """True if it gave up its sandbox. One that stays is checked against its limits."""
        if not self._workspace.has_sandbox or not self._kernel_lock.acquire(blocking=False):
            return False
        try:
            if time.monotonic() - self.last_used < seconds:
                self._workspace.enforce_limits()
                return False
            self._workspace.suspend()
        finally:
            self._kernel_lock.release()
        self._release_if_unused()
        return True

    def _release_if_unused(self) -> None:
        with self._changed:
            if not self.busy and not self._workspace.has_sandbox:
                self._folder.unlock()
