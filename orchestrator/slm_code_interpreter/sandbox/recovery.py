"""Brings a new kernel to where its session stood after the last finished turn."""

import re
from dataclasses import dataclass, field

from slm_code_interpreter.errors import SandboxError
from slm_code_interpreter.results import VARIABLES_LOST, Turn
from slm_code_interpreter.sandbox.kernel import Kernel, ServiceFailed
from slm_code_interpreter.sandbox.saving import SECONDS, Saver
from slm_code_interpreter.sandbox.tables import TableLoader, variables_of
from slm_code_interpreter.storage.folders import SessionFolder
from slm_code_interpreter.storage.history import History
from slm_code_interpreter.storage.variables import Manifest, Unsaved

# Restoring may be what kills a kernel, so later attempts leave parts of it out.
LAST_ATTEMPT_TO_REPLAY = 2
LAST_ATTEMPT_TO_LOAD = 3
REPLAYED = (
    "The sandbox stopped before the last turn's variables were saved, so its code was run again. "
    "Random values that it made may differ."
)


@dataclass
class Report:
    warnings: list[str] = field(default_factory=list)
    state_lost: bool = False


class Recovery:
    def __init__(
        self, folder: SessionFolder, saver: Saver, loader: TableLoader, history: History
    ) -> None:
        self._folder, self._saver, self._loader, self._history = folder, saver, loader, history

    def restore(self, kernel: Kernel, attempt: int) -> Report:
        """If the kernel dies meanwhile, nothing is lost, and the caller tries another."""
        saver, report = self._saver, Report()
        if not saver.has_write_failed:
            saver.manifest = saver.store.read()
        manifest = saver.manifest
        lost = self._load(kernel, attempt, report)
        missed = self._replay(kernel, manifest.unsaved, attempt, report)
        if not kernel.alive:
            return Report()
        if missed or self._folder.lost_version_1():
            report.warnings.append(VARIABLES_LOST)
            report.state_lost = True
        manifest.stale |= manifest.edited & {*lost, *(n for work in missed for n in work.tables)}
        if lost or manifest.unsaved or (manifest.variables is None and kernel.changes.is_due):
            saver.save(kernel)
        self._folder.unsaved_1.unlink(missing_ok=True)
        return report

    def _load(self, kernel: Kernel, attempt: int, report: Report) -> list[str]:
        """Gives the names that were not loaded. Uploaded tables among them are read again."""
        manifest, uploads = self._saver.manifest, self._history.uploads(self._folder.id)
        saved = [name for entry in manifest.variables or [] for name in entry.names]
        try:
            if attempt > LAST_ATTEMPT_TO_LOAD:
                raise ValueError
            lost = self._saver.load(kernel)
        except (ServiceFailed, ValueError):
            report.warnings.append(VARIABLES_LOST)
            report.state_lost = True
            report.warnings += self._loader.reload(kernel, uploads, None)
            return saved
        except OSError as error:
            raise SandboxError(
                f"The session's variables cannot be loaded ({error.strerror}): "
                "delete a large file, and try again."
            ) from None
        if lost:
            report.warnings.append(f"These variables could not be restored: {', '.join(lost)}.")
        unsaved = {name for work in manifest.unsaved for name in work.tables}.difference(saved)
        missing = None if lost is None else [*lost, *unsaved]
        report.warnings += self._loader.reload(kernel, uploads, missing)
        if missing and any(set(missing).intersection(variables_of(upload)) for upload in uploads):
            self._saver.load(kernel)  # Reading a file replaced its other tables too.
        return lost or []

    def _replay(
        self, kernel: Kernel, unsaved: list[Unsaved], attempt: int, report: Report
    ) -> list[Unsaved]:
        """Gives the work that could not be repeated."""
        for at, work in enumerate(unsaved):
            if work.turn is None or attempt > LAST_ATTEMPT_TO_REPLAY:
                return unsaved[at:]
            [turn] = self._history.turns(self._folder.id, last=1, before=work.turn + 1)
            if turn.status != "finished":  # It was never acknowledged.
                continue
            metadata = {"language": "python", "want_value": turn.kind == "ask"}
            if kernel.run(code_of(turn), metadata, time_to_repeat(turn)).status != "ok":
                return unsaved[at:]
            report.warnings += [REPLAYED] * (REPLAYED not in report.warnings)
        return []


def code_of(turn: Turn) -> str:
    return turn.answer.code if turn.answer else turn.input


def time_to_repeat(turn: Turn) -> float:
    return SECONDS + 2 * (turn.execution.seconds if turn.execution else 0)


def stale_warnings(manifest: Manifest, code: str) -> list[str]:
    used = sorted(manifest.stale.intersection(re.findall(r"\w+", code))) if manifest.stale else []
    return [
        f"Earlier changes to {name} were lost when the sandbox stopped, so this result is "
        "without them. Make them again, or read its file again to end this warning."
        for name in used
    ]
