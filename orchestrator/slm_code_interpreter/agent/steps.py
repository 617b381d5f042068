"""Runs the model's code in the session, in steps that can be undone."""

import threading
from dataclasses import dataclass, field

from slm_code_interpreter.agent.facts import Facts, Result
from slm_code_interpreter.agent.transcript import Task, with_result
from slm_code_interpreter.background import Cancelled
from slm_code_interpreter.events import Emit
from slm_code_interpreter.results import Execution
from slm_code_interpreter.sandbox.replies import validated
from slm_code_interpreter.sandbox.transaction import Transaction
from slm_code_interpreter.sandbox.workspace import Workspace


@dataclass(frozen=True)
class Doubt:
    advice: str  # For the model.
    warning: str  # For the user, if the step stands all the same.
    is_fatal: bool = False


@dataclass
class Step:
    code: str
    run: Execution
    result: Result
    changes: list[str] = field(default_factory=list)
    doubt: Doubt | None = None

    @property
    def output(self) -> str:
        return with_result(self.run.stdout, self.result.text)


class Steps:
    """`kept` has a step for each run that stands in the transaction."""

    def __init__(self, transaction: Transaction, task: Task, emit: Emit) -> None:
        self.kept: list[Step] = []
        self.warnings: list[str] = []
        self.tables: list[str] = []  # The names of the user's tables.
        self.state_lost = self.was_cancelled = False
        self._transaction, self._task, self._emit = transaction, task, emit

    def run(self, code: str) -> Step:
        run, result = self._transaction.run(code, self._emit, self._task.timeout)
        self.state_lost |= run.state_lost
        self.warnings += run.warnings
        step = Step(code, run, validated(Result, result or {}))
        self.kept = [*self.kept, step][: self._transaction.depth]
        if run.status == "cancelled":
            self.was_cancelled = True
            raise Cancelled
        if run.status == "ok":
            step.changes = self._changes(since=-1)
        return step

    def undo_last(self) -> Step:
        self._transaction.roll_back(to=len(self.kept) - 1)
        return self.kept.pop()

    def commit(self) -> list[str]:
        """Keep what the steps did, and say how that changed the user's tables."""
        changed = [step.changes for step in self.kept if step.changes]
        changes = self._changes(since=0) if len(changed) > 1 else changed[0] if changed else []
        self._transaction.commit()
        self.kept = []
        return changes

    def _changes(self, since: int) -> list[str]:
        return validated(list[str], self._transaction.changes(self.tables, since))


def survey(
    workspace: Workspace,
    cancel: threading.Event,
    task: Task,
    text: str,
    scratch: set[str],
    room: int,
) -> Facts:
    """The facts of the data, with the names, values and passages that share words with `text`."""
    uploaded = {t.variable: t.sheet or u.name for u in task.uploads for t in u.tables}
    texts = [upload.text_variable for upload in task.uploads if upload.text_variable]
    excerpts = dict.fromkeys(texts, room // max(1, len(texts)))
    found = workspace.call(
        "survey",
        cancel,
        question=text,
        uploaded=uploaded,
        scratch=sorted(scratch),
        excerpts=excerpts,
        meanings={t.variable: t.meanings for upload in task.uploads for t in upload.tables},
    )
    facts = validated(Facts, found)
    facts.variables = {name: v for name, v in facts.variables.items() if name not in scratch}
    return facts
