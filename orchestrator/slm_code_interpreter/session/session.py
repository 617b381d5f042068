"""The public methods of one conversation."""

import contextlib
import threading
from collections.abc import Generator, Iterator, Mapping
from pathlib import Path
from typing import Any, BinaryIO, Self

from slm_code_interpreter import arguments
from slm_code_interpreter.agent.agent import Agent
from slm_code_interpreter.agent.transcript import Task
from slm_code_interpreter.background import Cancelled, in_background
from slm_code_interpreter.errors import InvalidInput, NotFound, UploadError
from slm_code_interpreter.events import Emit, Event
from slm_code_interpreter.llm.model_queue import Place
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.results import (
    Answer,
    Execution,
    Language,
    SessionSummary,
    Table,
    Turn,
    Upload,
)
from slm_code_interpreter.sandbox.workspace import Workspace
from slm_code_interpreter.session.changes import NOTHING_TO_UNDO, ChangeLog
from slm_code_interpreter.session.lease import Lease
from slm_code_interpreter.session.turns import RunningTurn, Scheduler, owned, stream
from slm_code_interpreter.session.uploads import Uploads
from slm_code_interpreter.session.viewer import Viewer
from slm_code_interpreter.settings import Settings
from slm_code_interpreter.storage.history import History
from slm_code_interpreter.views import Overview, Rows

REMEMBERED_TURNS = 100


class Session:
    """Files, variables and history. An `Interpreter` makes it, and any thread may call it."""

    def __init__(
        self,
        workspace: Workspace,
        lease: Lease,
        history: History,
        model: SharedModel,
        settings: Settings,
    ) -> None:
        self._workspace, self._folder, self._lease = workspace, workspace.folder, lease
        self._history, self._model, self._settings = history, model, settings
        self._uploads = Uploads(workspace, history, settings)
        self._viewer = Viewer(workspace, history)
        self._changes = ChangeLog(workspace, history, settings)
        self._scheduler = Scheduler(self.id, lease, history, model, self._changes)
        self._agent = Agent(model, workspace, settings)

    @property
    def id(self) -> str:
        """What `Interpreter.session` reopens it by."""
        return self._folder.id

    @property
    def owner(self) -> str | None:
        """The name of the key that sees it over HTTP."""
        return self._history.owner(self.id)

    @property
    def work_dir(self) -> Path:
        """The folder with its files. Code may have left links there: prefer `open_file`."""
        return self._folder.work_dir.path

    def ask(
        self,
        instruction: str,
        *,
        max_retries: int = 3,
        timeout: float | None = None,
        system_prompt: str | None = None,
    ) -> Answer:
        """Answer a question. The arguments are those of `start_ask`."""
        turn = self.start_ask(
            instruction, max_retries=max_retries, timeout=timeout, system_prompt=system_prompt
        )
        with owned(turn):
            return turn.result()

    def ask_stream(
        self,
        instruction: str,
        *,
        max_retries: int = 3,
        timeout: float | None = None,
        system_prompt: str | None = None,
    ) -> Generator[Event, None, None]:
        """`ask`, as events. The last has the answer. Closing the stream cancels the turn."""
        arguments.check_question(instruction, max_retries, timeout, system_prompt)
        return stream(
            lambda: self.start_ask(
                instruction, max_retries=max_retries, timeout=timeout, system_prompt=system_prompt
            )
        )

    def start_ask(
        self,
        instruction: str,
        *,
        max_retries: int = 3,
        timeout: float | None = None,
        system_prompt: str | None = None,
    ) -> RunningTurn[Answer]:
        """Begin to answer a question, and return a handle at once.

        Args:
            instruction: The question, in plain words.
            max_retries: The total number of attempts.
            timeout: Seconds for each run of code. By default, the setting.
            system_prompt: Replaces the default instructions. The tables are still described.
        """
        arguments.check_question(instruction, max_retries, timeout, system_prompt)
        question, table = arguments.split_question(instruction, self._settings.n_ctx)

        def work(emit: Emit, place: Place) -> Answer:
            if table:
                self._uploads.add_pasted(table, place.cancel)
            task = self._task(question, max_retries, timeout, system_prompt)
            return self._agent.answer(task, place, emit)

        return self._scheduler.ask(instruction, work)

    def execute(
        self, code: str, *, timeout: float | None = None, language: Language = "python"
    ) -> Execution:
        """Run your own code, with no model. The arguments are those of `start_execute`."""
        with owned(self.start_execute(code, timeout=timeout, language=language)) as turn:
            return turn.result()

    def execute_stream(
        self, code: str, *, timeout: float | None = None, language: Language = "python"
    ) -> Generator[Event, None, None]:
        """`execute`, as events. The last has the result. Closing the stream cancels the turn."""
        arguments.check_code(code, timeout, language)
        return stream(lambda: self.start_execute(code, timeout=timeout, language=language))

    def start_execute(
        self, code: str, *, timeout: float | None = None, language: Language = "python"
    ) -> RunningTurn[Execution]:
        """Begin to run your own code, and return a handle at once.

        Args:
            code: One notebook cell.
            timeout: Seconds that it may run. By default, the setting.
            language: "python" or "javascript".
        """
        arguments.check_code(code, timeout, language)

        def work(emit: Emit, cancel: threading.Event) -> Execution:
            return self._workspace.run(code, emit, cancel, timeout, language)[0]

        return self._scheduler.execute(code, language, work)

    def undo(self) -> Execution:
        """Take back the last turn that changed the tables. Call it again for the one before.

        Only those tables go back: other variables, and files, stay. It is a turn of its own.
        """
        if (turn_id := self.undoable_turn()) is None:
            raise InvalidInput(NOTHING_TO_UNDO)
        [undone] = self.history(last=1, before=turn_id + 1)
        label = f"# Undo: {' '.join(undone.input.split())[:200]}"
        turn = self._scheduler.execute(label, "python", lambda _, stop: self._changes.undo(stop))
        with owned(turn):
            return turn.result()

    def undoable_turn(self) -> int | None:
        """The id of the turn that `undo` would take back."""
        return self._changes.undoable_turn()

    def warm_up(self) -> None:
        """Let the model load and read about the tables in the background, ahead of a question."""

        def work() -> None:
            self._model.load().result()
            with self._between_turns() as cancel:
                request = self._agent.first_request(self._task("", 1, None, None), cancel)
            self._model.read_ahead(request)

        in_background(work)  # The question would meet any failure again, and report it.

    def running_turn(self, turn_id: int) -> RunningTurn[Any]:
        """Another handle to a turn that this process is running.

        Args:
            turn_id: Its id in the history.
        """
        if turn := self._scheduler.running.get(turn_id):
            return turn
        raise NotFound(f"Turn {turn_id} is not running here: see the session's history.")

    def cancel(self) -> None:
        """Stop the turn that is running, and those that wait for it."""
        self._lease.cancel_all()

    def history(self, *, last: int | None = None, before: int | None = None) -> list[Turn]:
        """The turns, oldest first.

        Args:
            last: Only the latest so many.
            before: Only those whose id is less than this.
        """
        return self._scheduler.turns(last, before)

    def summary(self) -> SessionSummary:
        """Its title, its times and its number of turns."""
        return self._history.summary(self.id)

    def rename(self, title: str) -> None:
        """Give it a title of your own.

        Args:
            title: Up to 100 characters. An empty one brings the usual title back.
        """
        arguments.check_title(title)
        self._history.rename(self.id, title.strip() or None)

    def report(self) -> str:
        """The session as one HTML file that needs no other, for people who do not read code."""
        from slm_code_interpreter.session.report import to_report  # Slow to import.

        return to_report(self.summary(), self.uploads(), self.history(), self.read_file)

    def notebook(self) -> str:
        """The session as the text of a Jupyter notebook, to be run beside its files."""
        from slm_code_interpreter.session.notebook import to_notebook  # Slow to import.

        replaced_at = self._history.files_replaced_at(self.id)
        readings = self._history.earlier_readings(self.id)
        return to_notebook(self.uploads(), readings, self.history(), replaced_at, self.read_file)

    def upload(
        self, source: Any, *, name: str | None = None, read: Mapping[str, Any] | None = None
    ) -> Upload:
        """Store a file, and load the tables and text in it.

        Args:
            source: A path, a URL, bytes, a file object or a DataFrame.
            name: Its name in the work dir. An earlier upload of that name is replaced.
            read: Overrides for how it is read, such as `{"header_row": 3}`. With none, those of
                the upload that it replaces.
        """
        options = arguments.read_options(read)
        with self._between_turns() as cancel:
            return self._uploads.add(source, name, options, cancel)

    def restore(self, name: str, *, read: Mapping[str, Any] | None = None) -> Upload:
        """Bring back an upload as it arrived, and load it again.

        Args:
            name: The upload's name.
            read: New overrides for how it is read. By default, those that it had.
        """
        options = None if read is None else arguments.read_options(read)
        with self._between_turns() as cancel:
            return self._uploads.restore(name, options, cancel)

    def annotate(
        self,
        table: str,
        description: str | None = None,
        *,
        meanings: Mapping[str, str] | None = None,
    ) -> Table:
        """Tell the model what an uploaded table means. An empty text removes a note.

        Args:
            table: Its variable.
            description: A note on the whole table. None keeps the present one.
            meanings: Notes by column. Other columns keep theirs.
        """
        with self._between_turns():
            return self._uploads.annotate(table, description, {} if meanings is None else meanings)

    def rows(
        self,
        table: str,
        *,
        offset: int = 0,
        limit: int = 100,
        sort: int | None = None,
        descending: bool = False,
    ) -> Rows:
        """Some rows of a table as it is now, with its keys as columns. This is not a turn.

        Args:
            table: A variable. Or a result: "12" is that of turn 12, and "12.0" its first output.
            offset: How many rows to pass over.
            limit: How many to give, up to 1,000.
            sort: The position of a column to sort by, from 0.
            descending: The largest first. Gaps are always last.
        """
        with self._between_turns() as cancel:
            return self._viewer.rows(table, cancel, offset, limit, sort, descending)

    def overview(self, table: str) -> Overview:
        """What a table holds, what looks odd in it, and questions to ask. It needs no model.

        Args:
            table: As for `rows`.
        """
        with self._between_turns() as cancel:
            return self._viewer.overview(table, cancel)

    def open_table(
        self, table: str, format: str = "csv", *, sort: int | None = None, descending: bool = False
    ) -> BinaryIO:
        """All the rows of a table, as a file to read.

        Args:
            table: As for `rows`.
            format: "csv" or "xlsx".
            sort: As for `rows`.
            descending: As for `rows`.
        """
        with self._between_turns() as cancel:
            return self._viewer.export(table, cancel, format, sort, descending)

    def uploads(self) -> list[Upload]:
        """The uploads, oldest first."""
        return self._workspace.uploads()

    def files(self) -> list[str]:
        """The plain files in the work dir, as relative paths."""
        return list(self.file_sizes())

    def file_sizes(self) -> dict[str, int]:
        """The size in bytes of each of `files`."""
        return {name: stamp.size for name, stamp in sorted(self._folder.work_dir.stamps().items())}

    def open_file(self, name: str, *, original: bool = False) -> BinaryIO:
        """Open a file for reading. Links are never followed.

        Args:
            name: One of `files`.
            original: Open the upload of that name as it arrived.
        """
        return self._uploads.open_original(name) if original else self._folder.work_dir.open(name)

    def open_svg(self, chart: str) -> BinaryIO:
        """A Matplotlib chart as SVG. Code made it, so never put it into a page.

        Args:
            chart: One of a result's `images`.
        """
        self.open_file(chart).close()
        try:
            return self._folder.svg_of(chart).open("rb")
        except FileNotFoundError:
            raise NotFound(f"{chart} has no SVG: draw the chart again.") from None

    def read_file(self, name: str) -> bytes:
        """The whole of a file.

        Args:
            name: One of `files`.
        """
        with self.open_file(name) as file:
            return file.read()

    def write_file(self, name: str, source: Any) -> None:
        """Put a file in the work dir. Unlike an upload, it is not loaded or shown to the model.

        Args:
            name: A plain file name. A file of that name is replaced.
            source: Anything that `upload` takes.
        """
        with self._between_turns():
            self._uploads.write(name, source)

    def delete_file(self, name: str) -> None:
        """Remove a file. An upload's tables and original go with it.

        Args:
            name: One of `files`, or an upload's name.
        """
        with self._between_turns() as cancel:
            self._uploads.remove(name, cancel)

    def close(self) -> None:
        """Save the variables and free the sandbox. Using the session again wakes it."""
        with self._lease.drain():
            self._workspace.suspend()
            self._folder.unlock()

    def delete(self) -> None:
        """Remove the history, variables and files. A borrowed folder stays as it is."""
        with self._lease.drain():
            if self._folder.path.exists():
                self._folder.lock()
            self._workspace.discard()
            self._folder.delete()  # First, so that a deletion cut short is still listed.
            self._history.delete_session(self.id)
            self._lease.deleted = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Session({self.id!r})"

    def _task(
        self, question: str, max_attempts: int, timeout: float | None, system_prompt: str | None
    ) -> Task:
        turns = self._history.turns(self.id, last=REMEMBERED_TURNS)
        turns = [turn for turn in turns if turn.status == "finished"]
        return Task(question, self.uploads(), turns, max_attempts, timeout, system_prompt)

    @contextlib.contextmanager
    def _between_turns(self) -> Iterator[threading.Event]:
        """Have the kernel for work that is not a turn. Gives the event that `cancel` sets."""
        cancel = threading.Event()
        try:
            with self._lease.hold(cancel), self._lease.lock_kernel(cancel):
                yield cancel
        except Cancelled:
            raise UploadError("The work on the file was cancelled.") from None
