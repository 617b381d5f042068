"""What the host may ask of the kernel, besides running code. Arguments and results are JSON."""

import re
from typing import Any

from slm_sandbox import variables
from slm_sandbox.checkpoint import Checkpoint
from slm_sandbox.results import ResultStore
from slm_sandbox.tracker import Entry, Tracker
from slm_sandbox.uploads import UploadServices
from slm_sandbox.viewer import ViewerServices

IPYTHONS_OWN = re.compile(r"_+|_i+|_i?\d+|_[iod]h|_exit_code|__\w+__")


class Services(UploadServices, ViewerServices):
    def __init__(self, shell: Any) -> None:
        super().__init__(shell.user_ns)
        self._preset: dict[str, Any] = shell.user_ns_hidden
        self.tracker = Tracker(self.namespace)
        self.results = ResultStore(self._work_dir)
        self._checkpoints: list[Checkpoint] = []

    def survey(self, **arguments: Any) -> dict[str, Any]:
        from slm_sandbox.survey import survey

        return survey(self._user_variables(), **arguments)

    def checkpoint(self, code: str) -> None:
        self._checkpoints.append(Checkpoint(self.namespace, self._user_variables(), code))

    def changes(self, tables: list[str], since: int) -> list[str]:
        """How these tables differ from the checkpoint of that index."""
        from slm_sandbox.changes import describe_change

        earlier = self._checkpoints[since].earlier
        found = (describe_change(name, earlier(name), self.namespace.get(name)) for name in tables)
        return list(filter(None, found))

    def roll_back(self) -> None:
        """Undo the last step."""
        if self._checkpoints:
            self._checkpoints.pop().restore()

    def commit(self) -> None:
        self._checkpoints.clear()

    def save_variables(self, folder: str, stored: list[str], max_size: int | None) -> list[Entry]:
        self.results.wait()  # The sandbox may be about to end.
        found = self._user_variables()
        return self.tracker.save(found, self._work_dir / folder, set(stored), max_size)

    def load_variables(self, folder: str, entries: list[Entry]) -> list[str]:
        return self.tracker.load(entries, self._work_dir / folder)

    def load_version_1(self, path: str) -> list[str]:
        return variables.load_version_1(self.namespace, self._work_dir / path)

    def restore_tables(self, folder: str, entries: list[Entry]) -> list[str]:
        """Bring back earlier values of some tables, and say how that changes each."""
        from slm_sandbox.changes import describe_change

        loaded: dict[str, Any] = {}
        if lost := Tracker(loaded).load(entries, self._work_dir / folder):
            raise ValueError(f"the earlier {', '.join(lost)} cannot be loaded")
        changes = []
        for name in (entry["names"][-1] for entry in entries):
            is_table = type(now := self.namespace.get(name)).__name__ == "DataFrame"
            change = describe_change(name, now, loaded[name]) if is_table else f"{name}: restored."
            changes.append(change or f"{name}: no difference.")
        self.namespace.update(loaded)
        return changes

    def status(self) -> dict[str, Any]:
        return self.tracker.status(self._user_variables())

    def _user_variables(self) -> dict[str, Any]:
        return {
            name: value
            for name, value in self.namespace.items()
            if (name not in self._preset or self._preset[name] is not value)
            and not IPYTHONS_OWN.fullmatch(name)
        }
