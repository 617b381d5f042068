"""Makes each turn's changes to the variables last, and takes changes to tables back."""

import contextlib
import threading
from collections.abc import Iterator

from slm_code_interpreter.errors import InvalidInput, SandboxError
from slm_code_interpreter.results import RESTARTED, Answer, Execution, Output, Undo
from slm_code_interpreter.sandbox.channel import Shape
from slm_code_interpreter.sandbox.recovery import stale_warnings
from slm_code_interpreter.sandbox.workspace import Workspace
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.history import History

NOTHING_TO_UNDO = "There is nothing to undo: no turn has changed a table, or its copy is gone."


class ChangeLog:
    def __init__(self, workspace: Workspace, history: History, settings: Settings) -> None:
        self._workspace, self._saver = workspace, workspace.saver
        self._history, self._settings = history, settings

    @contextlib.contextmanager
    def finishing(self, turn_id: int, code: str, result: Answer | Execution) -> Iterator[None]:
        """Record the turn inside this. From then on, its changes survive any fault.

        The save runs afterwards, in the background. Until it ends, the turn's code stands in for
        it. Code that is not safe to run again has its save first.
        """
        saver, kernel = self._saver, self._workspace.live_kernel
        if isinstance(result, Execution) and result.restarted:
            result.warnings.append(RESTARTED)
        if not (isinstance(result, Execution) and result.undo):
            result.warnings += stale_warnings(saver.manifest, code)
        if not kernel or not (kernel.changes.is_due or saver.manifest.unsaved):
            yield
            return
        self._note_tables(turn_id, kernel.changes.tables, result)
        can_repeat = self._can_repeat(result)
        is_noted = saver.note_unsaved(turn_id if can_repeat else None, list(kernel.changes.tables))
        if not (save_later := can_repeat and is_noted):
            saver.save(kernel)
        yield
        if save_later:
            saver.save_in_background(kernel)

    def undoable_turn(self) -> int | None:
        points = self._saver.store.read().undo
        return points[-1].turn if points else None

    def undo(self, cancel: threading.Event) -> Execution:
        kernel, saver = self._workspace.wake(cancel), self._saver
        if not saver.manifest.undo:
            raise InvalidInput(NOTHING_TO_UNDO)
        point = saver.manifest.undo[-1]
        try:
            changes = saver.send(kernel, "restore_tables", point.tables)
        except (OSError, ValueError) as error:
            raise SandboxError(f"The earlier tables cannot be loaded: {error}") from None
        saver.manifest.undo.pop()
        text = "".join(f"Changed {change}\n" for change in changes)
        tables = {name: entry.names[0] for entry in point.tables for name in entry.names}
        warnings, state_lost = self._workspace.take_warnings()
        return Execution(
            stdout=text,
            outputs=[Output(type="stdout", text=text)],
            undo=Undo(turn=point.turn, tables=tables),
            warnings=warnings,
            state_lost=state_lost,
        )

    def _note_tables(
        self, turn_id: int, shapes: dict[str, Shape | None], result: Answer | Execution
    ) -> None:
        """Uploads' records follow their tables. The user's own tables get an undo point."""
        if not (changed := shapes.keys() - {"answer"}):
            return
        uploads = self._workspace.uploads()
        for upload in uploads:
            for table in upload.tables:
                if shape := shapes.get(table.variable):
                    table.rows, table.columns = shape.rows, shape.columns
                    self._history.save_upload(self._workspace.folder.id, upload)
        self._saver.manifest.edited |= changed
        self._saver.manifest.stale -= changed
        uploaded = {table.variable for upload in uploads for table in upload.tables}
        if isinstance(result, Answer):
            tables = changed if result.changes else set()  # Otherwise only the model's own.
        else:
            tables = changed & {"df", *uploaded} if uploaded else changed
        if tables and not (isinstance(result, Execution) and result.undo):
            self._saver.add_undo_point(turn_id, sorted(tables))

    def _can_repeat(self, result: Answer | Execution) -> bool:
        """Not if it wrote a file or may have used the network: that would happen twice."""
        if isinstance(result, Answer):
            is_whole = result.success
        else:
            is_whole = result.status == "ok" and not result.undo
        return is_whole and not result.files and not self._settings.network
