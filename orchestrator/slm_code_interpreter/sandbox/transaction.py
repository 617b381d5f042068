"""The one scope in which a session's work can be undone."""

import contextlib
import threading
from dataclasses import dataclass, field
from typing import Any, Self

from slm_code_interpreter.events import Emit
from slm_code_interpreter.results import Execution
from slm_code_interpreter.sandbox import backups
from slm_code_interpreter.sandbox.workspace import Workspace


@dataclass
class Savepoint:
    uploads: backups.Backup
    charts: list[str] = field(default_factory=list)


class Transaction(contextlib.ExitStack):
    """Each run begins with a savepoint. Leaving the `with` rolls back all that is not committed.

    A rollback restores variables and uploaded files, and deletes charts. If the kernel dies, the
    next one starts from the variables that the transaction began with.
    """

    def __init__(self, workspace: Workspace, cancel: threading.Event) -> None:
        super().__init__()
        self._workspace, self._cancel = workspace, cancel
        self._savepoints: list[Savepoint] = []

    def __enter__(self) -> Self:
        self._workspace.wake(self._cancel)
        self.callback(self.roll_back, to=0)
        return self

    @property
    def depth(self) -> int:
        """How many runs stand uncommitted."""
        return len(self._savepoints)

    def call(self, service: str, **arguments: Any) -> Any:
        return self._workspace.call(service, self._cancel, **arguments)

    def run(self, code: str, emit: Emit, timeout: float | None) -> tuple[Execution, Any]:
        """Gives the run and its value. A run that fails is rolled back at once."""
        workspace, depth = self._workspace, self.depth
        names = [upload.name for upload in workspace.uploads()]
        savepoint = Savepoint(self.enter_context(workspace.backups.take(workspace.files, names)))
        self.call("checkpoint", code=code)
        self._savepoints.append(savepoint)
        run, value = workspace.run(code, emit, self._cancel, timeout, want_value=True)
        savepoint.charts = run.images
        if run.status != "ok":
            self.roll_back(to=depth if workspace.live_kernel else 0)
        return run, value

    def changes(self, tables: list[str], since: int) -> Any:
        """How these tables differ from the savepoint of that index."""
        return self._workspace.call("changes", tables=tables, since=since)

    def roll_back(self, to: int) -> None:
        """Undo the latest runs, until `to` of them are left."""
        while self.depth > to:
            savepoint, files = self._savepoints.pop(), self._workspace.files
            backups.restore(files, savepoint.uploads)
            for chart in savepoint.charts:
                files.remove(chart)
            if self._workspace.live_kernel:
                self._workspace.call("roll_back")

    def commit(self) -> None:
        if self._savepoints:
            self._workspace.call("commit")
            self._savepoints.clear()
