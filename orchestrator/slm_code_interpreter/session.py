"""One conversation: its files, its variables and its history."""

import contextlib
import math
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Self, get_args
from weakref import WeakValueDictionary

from pydantic import ValidationError

from slm_code_interpreter.agent.brief import Task
from slm_code_interpreter.agent.loop import Agent
from slm_code_interpreter.agent.pasted import split_off_table
from slm_code_interpreter.background import Cancelled, acquire, in_background, wait_until_done
from slm_code_interpreter.errors import InvalidInput, SessionBusy, UploadError
from slm_code_interpreter.events import AnswerEvent, Emit, Event, ExecutionEvent, QueueEvent
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.results import Answer, Execution, Language, ReadOptions, Turn, Upload
from slm_code_interpreter.sandbox.workspace import Workspace
from slm_code_interpreter.settings import Settings, invalid
from slm_code_interpreter.storage.history import History
from slm_code_interpreter.turns import RunningTurn, owned_stream
from slm_code_interpreter.uploads import Uploads

REMEMBERED_TURNS = 20
PREVIEW_SECONDS = 10
CANCELLED = "The turn was cancelled."


class Session:
    """Made by an `Interpreter`. Any thread may call it, and calls take turns."""

    def __init__(
        self,
        workspace: Workspace,
        history: History,
        model: SharedModel,
        agent: Agent,
        settings: Settings,
    ) -> None:
        self._workspace = workspace
        self._folder = workspace.folder
        self._history = history
        self._model = model
        self._agent = agent
        self._uploads = Uploads(workspace, history, settings)
        self._kernel = threading.Lock()  # Whoever holds this may not wait for `_state`.
        self._state = threading.Condition()
        self._cancels: set[threading.Event] = set()  # One for each call that runs or waits.
        self._latest = WeakValueDictionary[str, Future[Event]]()  # For turns to keep their order.
        self._deleted = False
        self._last_used = time.monotonic()

    @property
    def id(self) -> str:
        return self._folder.id

    @property
    def work_dir(self) -> Path:
        return self._folder.work_dir.path

    def upload(
        self, source: Any, *, name: str | None = None, read: Mapping[str, Any] | None = None
    ) -> Upload:
        """Store a path, URL, bytes, file object or DataFrame, and load the tables in it."""
        options = read_options(read)
        with self._between_turns():
            earlier = {upload.name for upload in self.uploads()}
            upload = self._uploads.add(source, name, options)
            if upload.name in earlier:
                self._history.note_files_replaced(self.id)
            return upload

    def restore(self, name: str, *, read: Mapping[str, Any] | None = None) -> Upload:
        """Bring back an upload as it arrived, and load its tables again, as `read` says."""
        if read is not None and any(upload.name == name for upload in self.uploads()):
            return self.upload(self._folder.originals / name, name=name, read=read)
        with self._between_turns():
            upload = self._uploads.restore(name)
            self._history.note_files_replaced(self.id)
            return upload

    def ask(
        self,
        instruction: str,
        *,
        max_retries: int = 3,
        timeout: float | None = None,
        system_prompt: str | None = None,
    ) -> Answer:
        """`max_retries` is the total number of attempts, and `timeout` limits each run of code.

        `system_prompt` replaces the default instructions. The tables are still described.
        """
        events = self.ask_stream(
            instruction, max_retries=max_retries, timeout=timeout, system_prompt=system_prompt
        )
        last = deque(events, 1)[0]
        assert isinstance(last, AnswerEvent)
        return last.answer

    def ask_stream(
        self,
        instruction: str,
        *,
        max_retries: int = 3,
        timeout: float | None = None,
        system_prompt: str | None = None,
    ) -> Generator[Event, None, None]:
        """The last event carries the answer. Closing the stream early cancels the turn."""
        check_question(instruction, max_retries, timeout, system_prompt)
        return owned_stream(
            lambda: self._begin_ask(instruction, max_retries, timeout, system_prompt)
        )

    def execute(
        self, code: str, *, timeout: float | None = None, language: Language = "python"
    ) -> Execution:
        """Run the caller's own code. The model is not loaded for this."""
        last = deque(self.execute_stream(code, timeout=timeout, language=language), 1)[0]
        assert isinstance(last, ExecutionEvent)
        return last.execution

    def execute_stream(
        self, code: str, *, timeout: float | None = None, language: Language = "python"
    ) -> Generator[Event, None, None]:
        if language not in get_args(Language):
            raise InvalidInput(f"The language must be 'python' or 'javascript', not {language!r}.")
        check_text_and_timeout(code, timeout)
        return owned_stream(lambda: self._begin_execute(code, timeout, language))

    def warm_up(self) -> None:
        """Let the model load and read about the tables in the background, ahead of a question."""

        def work() -> None:
            with self._exclusive(threading.Event()):
                brief = self._agent.brief(self._task("", 1, None, None), self._workspace)
            self._agent.read_ahead(brief)

        in_background(work)  # A failure here will meet the question too, and be reported then.

    def history(self) -> list[Turn]:
        return self._turns()

    def uploads(self) -> list[Upload]:
        return self._uploads.all()

    def files(self) -> list[str]:
        """The plain files in the work dir, as relative paths."""
        return sorted(self._folder.work_dir.stamps())

    def read_file(self, name: str) -> bytes:
        with self._folder.work_dir.open(name) as file:
            return file.read()

    def delete_file(self, name: str) -> None:
        """An upload's tables and original go with it."""
        with self._between_turns():
            if any(upload.name == name for upload in self.uploads()):
                self._uploads.remove(name)
            else:
                self._folder.work_dir.open(name).close()  # Raises unless it is a plain file.
                self._folder.work_dir.remove(name)
            self._history.note_files_replaced(self.id)

    def notebook(self) -> str:
        """The session as the text of a Jupyter notebook, to be run beside its files."""
        from slm_code_interpreter.notebook import to_notebook  # Slow to import.

        replaced_at = self._history.files_replaced_at(self.id)
        return to_notebook(self.uploads(), self.history(), replaced_at, self.read_file)

    def cancel(self) -> None:
        """Stop the turn that is running, and those that wait for it."""
        for cancel in list(self._cancels):
            cancel.set()

    def close(self) -> None:
        """Save the variables and free the sandbox. Using the session again wakes it."""
        with self._alone():
            self._workspace.suspend()
            self._folder.unlock()

    def delete(self) -> None:
        """Remove the history, variables and files. A borrowed folder stays as it is."""
        with self._alone():
            if self._folder.path.exists():
                self._folder.lock()
            self._workspace.discard()
            self._folder.delete()  # First, so that a deletion cut short is still listed.
            self._history.delete_session(self.id)
            self._deleted = True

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
        return Task(question, self._uploads.all(), turns, max_attempts, timeout, system_prompt)

    def _begin_ask(
        self, instruction: str, max_retries: int, timeout: float | None, system_prompt: str | None
    ) -> RunningTurn:
        check_question(instruction, max_retries, timeout, system_prompt)

        def work(emit: Emit) -> Event:
            question, table = split_off_table(instruction.strip())
            if table:
                taken = self.files()
                names = (f"pasted{number or ''}.csv" for number in range(len(taken) + 1))
                name = next(name for name in names if name not in taken)
                self._uploads.add(table.encode(), name, read_options(None))
            task = self._task(question, max_retries, timeout, system_prompt)
            with self._uploads.backed_up() as backup:
                answer = self._agent.answer(task, self._workspace, backup.put_back, emit)
            return AnswerEvent(answer=answer)

        cancelled = AnswerEvent(answer=Answer(success=False, text=CANCELLED, error=CANCELLED))
        return self._begin("ask", instruction, "python", work, cancelled)

    def _begin_execute(self, code: str, timeout: float | None, language: Language) -> RunningTurn:
        check_text_and_timeout(code, timeout)

        def work(emit: Emit) -> Event:
            return ExecutionEvent(execution=self._workspace.run(code, emit, timeout, language)[0])

        cancelled = Execution(status="cancelled", exit_code=-1, error=CANCELLED)
        return self._begin("execute", code, language, work, ExecutionEvent(execution=cancelled))

    def _begin(
        self, kind: str, text: str, language: str, work: Callable[[Emit], Event], cancelled: Event
    ) -> RunningTurn:
        """Either the turn is refused here, or it is in the history and goes on by itself."""
        cancel = threading.Event()

        def take_turn(publish: Emit) -> Event:
            def emit(event: Event) -> None:
                self._history.record(turn_id, event)
                publish(event)

            with held, contextlib.ExitStack() as kernel:
                last = cancelled
                try:
                    with contextlib.suppress(Cancelled):
                        wait_until_done(earlier, cancel)
                        if kind == "ask":  # First, so that code and uploads need not wait too.
                            self._model.await_turn(cancel, lambda n: publish(QueueEvent(ahead=n)))
                        kernel.enter_context(self._kernel_for(cancel))
                        last = work(emit)
                    self._history.record(turn_id, last)
                except BaseException as error:
                    self._history.interrupt_turn(turn_id, str(error))
                    raise
                return last

        with self._state, contextlib.ExitStack() as admission:
            admission.enter_context(self._claimed(cancel))
            if kind == "ask":
                self._model.queue.join(cancel, self._history.owner(self.id))
                admission.callback(self._model.queue.leave, cancel)
            turn_id = self._history.begin_turn(self.id, kind, text, language)
            held, earlier = admission.pop_all(), self._latest.get(kind)
            turn = RunningTurn(take_turn, cancel)
            self._latest[kind] = turn.last_event
            return turn

    def _turns(self, last: int = -1, before: int = sys.maxsize) -> list[Turn]:
        turns = self._history.turns(self.id, last, before)
        if self._in_use or all(turn.status != "running" for turn in turns):
            return turns
        with contextlib.suppress(SessionBusy), self._claimed(threading.Event()):
            pass  # Nobody holds the session, so claiming it marks those turns as interrupted.
        return self._history.turns(self.id, last, before)

    def _first_rows(self, variable: str, count: int) -> Any:
        """A table as it is now. This is no turn, and leaves no trace."""
        with self._between_turns():
            code = f"globals()[{variable!r}].head({count})"
            metadata = {"language": "python", "want_value": True}
            result = self._workspace.wake().run(code, metadata, PREVIEW_SECONDS).result
        return result.get("value") if isinstance(result, dict) else None

    @contextlib.contextmanager
    def _between_turns(self) -> Iterator[None]:
        try:
            with self._exclusive(threading.Event()):
                yield
        except Cancelled:
            raise UploadError("The work on the file was cancelled.") from None

    @contextlib.contextmanager
    def _exclusive(self, cancel: threading.Event) -> Iterator[None]:
        with self._claimed(cancel), self._kernel_for(cancel):
            yield

    @contextlib.contextmanager
    def _claimed(self, cancel: threading.Event) -> Iterator[None]:
        """Hold the session against other processes, for one call that `cancel` can stop."""
        with self._state:
            if not self._folder.locked:
                self._history.owner(self.id)  # Raises if the session has been deleted.
                self._folder.lock()
                self._history.interrupt_turns(self.id)
                self._folder.tidy()
            self._cancels.add(cancel)
        try:
            yield
        finally:
            with self._state:
                self._cancels.discard(cancel)
                self._let_go()
                self._state.notify_all()

    @contextlib.contextmanager
    def _kernel_for(self, cancel: threading.Event) -> Iterator[None]:
        acquire(self._kernel, cancel)
        try:
            if cancel.is_set():
                raise Cancelled
            self._workspace.cancel = cancel
            yield
        finally:
            self._last_used = time.monotonic()
            self._kernel.release()

    @contextlib.contextmanager
    def _alone(self) -> Iterator[None]:
        """Cancel every call, wait for them to end, and keep new ones out."""
        with self._state:
            while self._in_use:
                self.cancel()
                self._state.wait()
            with self._kernel:
                yield

    @property
    def _in_use(self) -> bool:
        return bool(self._cancels)

    def _let_go(self) -> None:
        with self._state:
            if not self._in_use and not self._workspace.has_sandbox:
                self._folder.unlock()

    def _tend(self, idle_seconds: float) -> bool:
        """Enforce the limits between turns, and sleep if idle for so long. True if it did."""
        if not self._workspace.has_sandbox or not self._kernel.acquire(blocking=False):
            return False
        try:
            if time.monotonic() - self._last_used < idle_seconds:
                self._workspace.patrol()
                return False
            self._workspace.suspend()
        finally:
            self._kernel.release()
        self._let_go()
        return True


def read_options(read: Mapping[str, Any] | None) -> ReadOptions:
    try:
        return ReadOptions.model_validate(read or {})
    except ValidationError as error:
        raise invalid(error, "read option") from None


def check_question(
    instruction: str, max_retries: int, timeout: float | None, system_prompt: str | None
) -> None:
    if not isinstance(instruction, str) or not instruction.strip():
        raise InvalidInput("The question is empty: say what you want to know.")
    if not isinstance(max_retries, int) or max_retries < 1:
        raise InvalidInput("max_retries is the total number of attempts, so 1 or more.")
    check_text_and_timeout(instruction, timeout)
    check_text_and_timeout(system_prompt or "", None)


def check_text_and_timeout(text: str, timeout: float | None) -> None:
    try:
        text.encode()
    except (AttributeError, UnicodeError):
        raise InvalidInput("The code or question must be valid text.") from None
    if timeout is not None and not (isinstance(timeout, int | float) and 0 < timeout < math.inf):
        raise InvalidInput(f"The timeout must be a positive number of seconds, not {timeout!r}.")
