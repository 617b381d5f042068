"""One conversation: its files, its variables and its history."""

import contextlib
import math
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from pathlib import Path
from typing import Any, Self, get_args

from pydantic import ValidationError

from slm_code_interpreter.agent.brief import Task
from slm_code_interpreter.agent.loop import Agent
from slm_code_interpreter.background import Cancelled, acquire, in_background
from slm_code_interpreter.errors import InvalidInput, SessionBusy, UploadError
from slm_code_interpreter.events import AnswerEvent, Emit, Event, ExecutionEvent
from slm_code_interpreter.results import Answer, Execution, Language, ReadOptions, Turn, Upload
from slm_code_interpreter.sandbox.workspace import Workspace
from slm_code_interpreter.settings import Settings, invalid
from slm_code_interpreter.storage.history import History
from slm_code_interpreter.uploads import Uploads

REMEMBERED_TURNS = 20
CANCELLED = "The turn was cancelled."


class Session:
    """Made by an `Interpreter`. Any thread may call it, and calls take turns."""

    def __init__(
        self, workspace: Workspace, history: History, agent: Agent, settings: Settings
    ) -> None:
        self._workspace = workspace
        self._folder = workspace.folder
        self._history = history
        self._agent = agent
        self._uploads = Uploads(workspace, history, settings)
        self._turn = threading.Lock()
        self._cancels: set[threading.Event] = set()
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
        try:
            options = ReadOptions.model_validate(read or {})
        except ValidationError as error:
            raise invalid(error, "read option") from None
        with self._uploading():
            return self._uploads.add(source, name, options)

    def restore(self, name: str) -> Upload:
        """Bring back an upload as it arrived, and load its tables again."""
        with self._uploading():
            return self._uploads.restore(name)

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
        if not isinstance(instruction, str) or not instruction.strip():
            raise InvalidInput("The question is empty: say what you want to know.")
        if not isinstance(max_retries, int) or max_retries < 1:
            raise InvalidInput("max_retries is the total number of attempts, so 1 or more.")
        check_text_and_timeout(instruction, timeout)
        check_text_and_timeout(system_prompt or "", None)

        def work(emit: Emit) -> Event:
            task = self._task(instruction.strip(), max_retries, timeout, system_prompt)
            with self._uploads.backed_up() as backup:
                answer = self._agent.answer(task, self._workspace, backup.put_back, emit)
            return AnswerEvent(answer=answer)

        cancelled = AnswerEvent(answer=Answer(success=False, text=CANCELLED, error=CANCELLED))
        return self._stream("ask", instruction, "python", work, cancelled)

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

        def work(emit: Emit) -> Event:
            return ExecutionEvent(execution=self._workspace.run(code, emit, timeout, language)[0])

        cancelled = Execution(status="cancelled", exit_code=-1, error=CANCELLED)
        return self._stream("execute", code, language, work, ExecutionEvent(execution=cancelled))

    def warm_up(self) -> None:
        """Let the model load and read about the tables in the background, ahead of a question."""

        def work() -> None:
            with self._exclusive(threading.Event()):
                brief = self._agent.brief(self._task("", 1, None, None), self._workspace)
            self._agent.read_ahead(brief)

        in_background(work)  # A failure here will meet the question too, and be reported then.

    def history(self) -> list[Turn]:
        if self._turn.acquire(blocking=False):
            try:
                with contextlib.suppress(SessionBusy):
                    self._claim()  # Nobody runs it, so a turn that seems to be running is not.
            finally:
                self._leave()
        return self._history.turns(self.id)

    def uploads(self) -> list[Upload]:
        return self._uploads.all()

    def files(self) -> list[str]:
        """The plain files in the work dir, as relative paths."""
        return sorted(self._folder.work_dir.stamps())

    def read_file(self, name: str) -> bytes:
        with self._folder.work_dir.open(name) as file:
            return file.read()

    def cancel(self) -> None:
        """Stop the turn that is running, and those that wait for it."""
        for cancel in list(self._cancels):
            cancel.set()

    def close(self) -> None:
        """Save the variables and free the sandbox. Using the session again wakes it."""
        self.cancel()
        with self._turn:
            self._sleep()

    def delete(self) -> None:
        """Remove the history, variables and files. A borrowed folder stays as it is."""
        self.cancel()
        with self._turn:
            if self._folder.path.exists():
                self._folder.lock()
            self._workspace.discard()
            self._history.delete_session(self.id)
            self._folder.delete()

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

    def _stream(
        self, kind: str, text: str, language: str, work: Callable[[Emit], Event], cancelled: Event
    ) -> Generator[Event, None, None]:
        """The turn has a thread of its own, so that a slow reader cannot hold up a deadline."""
        events: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
        cancel = threading.Event()

        def take_turn() -> Event:
            with contextlib.suppress(Cancelled), self._exclusive(cancel):
                turn_id = self._history.begin_turn(self.id, kind, text, language)

                def emit(event: Event) -> None:
                    self._history.record(turn_id, event)
                    events.put(event)

                last = cancelled
                try:
                    with contextlib.suppress(Cancelled):
                        last = work(emit)
                except BaseException:
                    self._history.interrupt_turns(self.id)
                    raise
                self._history.record(turn_id, last)
                return last
            return cancelled

        turn = in_background(take_turn)
        turn.add_done_callback(lambda _: events.put(None))
        try:
            yield from iter(events.get, None)
        finally:
            cancel.set()
            turn.exception()
        yield turn.result()

    @contextlib.contextmanager
    def _uploading(self) -> Iterator[None]:
        try:
            with self._exclusive(threading.Event()):
                yield
        except Cancelled:
            raise UploadError("The upload was cancelled.") from None

    @contextlib.contextmanager
    def _exclusive(self, cancel: threading.Event) -> Iterator[None]:
        self._cancels.add(cancel)
        try:
            acquire(self._turn, cancel)
            try:
                self._claim()
                self._workspace.cancel = cancel
                yield
            finally:
                self._last_used = time.monotonic()
                self._leave()
        finally:
            self._cancels.discard(cancel)

    def _claim(self) -> None:
        if not self._folder.locked:
            self._history.borrowed_dir(self.id)  # Raises if the session has been deleted.
            self._folder.lock()
            self._history.interrupt_turns(self.id)

    def _leave(self) -> None:
        if not self._workspace.has_sandbox:
            self._folder.unlock()
        self._turn.release()

    def _sleep(self) -> None:
        self._workspace.suspend()
        self._folder.unlock()

    def _tend(self, idle_seconds: float) -> bool:
        """Enforce the limits between turns, and sleep if idle for so long. True if it did."""
        if not self._workspace.has_sandbox or not self._turn.acquire(blocking=False):
            return False
        try:
            if time.monotonic() - self._last_used < idle_seconds:
                self._workspace.patrol()
                return False
            self._sleep()
            return True
        finally:
            self._turn.release()


def check_text_and_timeout(text: str, timeout: float | None) -> None:
    try:
        text.encode()
    except (AttributeError, UnicodeError):
        raise InvalidInput("The code or question must be valid text.") from None
    if timeout is not None and not (isinstance(timeout, int | float) and 0 < timeout < math.inf):
        raise InvalidInput(f"The timeout must be a positive number of seconds, not {timeout!r}.")
