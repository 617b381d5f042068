"""Runs a session's turns in order, records them, and gives a handle to each."""

import contextlib
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from typing import Any, Generic, Self, TypeVar
from weakref import WeakValueDictionary

from slm_code_interpreter.background import Cancelled, in_background, wait_until_done
from slm_code_interpreter.errors import SessionBusy
from slm_code_interpreter.events import AnswerEvent, Emit, Event, ExecutionEvent, QueueEvent
from slm_code_interpreter.llm.model_queue import Place
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.results import CANCELLED, Answer, Execution, Language, Turn
from slm_code_interpreter.session.changes import ChangeLog
from slm_code_interpreter.session.event_log import EventLog
from slm_code_interpreter.session.lease import Lease
from slm_code_interpreter.storage.history import History

Result = TypeVar("Result", Answer, Execution)


class RunningTurn(Generic[Result]):
    """A handle to a turn, which runs on its own thread whether or not anyone reads it.

    Attributes:
        id: Its `Turn.id` in the session's history.
    """

    def __init__(
        self,
        turn_id: int,
        outcome: Future[Result],
        events: EventLog,
        cancel: threading.Event,
    ) -> None:
        self.id = turn_id
        self._outcome: Future[Result] = outcome
        self._events, self._cancel = events, cancel
        outcome.add_done_callback(lambda _: events.close())

    def events(self, keep_alive: float | None = None) -> Generator[Event | None, None, None]:
        """Yield the turn's events from its start, to each reader. The last has its result.

        Args:
            keep_alive: Also yield None after every so many seconds with no event.
        """
        yield from self._events.follow(keep_alive)
        yield final_event(self.result())

    def result(self, timeout: float | None = None) -> Result:
        """Wait for the `Answer` or `Execution`. A fault of the platform is raised here.

        Args:
            timeout: Raise `TimeoutError` after so many seconds. The turn goes on.
        """
        return self._outcome.result(timeout)

    def done(self) -> bool:
        """Whether the turn has ended."""
        return self._outcome.done()

    def cancel(self) -> None:
        """Stop this turn, and no other. It still ends with a result."""
        self._cancel.set()

    def add_done_callback(self, callback: Callable[[Self], object]) -> None:
        """Call a function when the turn ends, or at once if it has.

        Args:
            callback: Gets this handle, usually on the turn's thread.
        """
        self._outcome.add_done_callback(lambda _: callback(self))


class Scheduler:
    """Questions keep their order, and so does code. Code need not wait for a queued question."""

    def __init__(
        self,
        session_id: str,
        lease: Lease,
        history: History,
        model: SharedModel,
        changes: ChangeLog,
    ) -> None:
        self._session_id, self._changes = session_id, changes
        self._lease, self._history, self._model = lease, history, model
        self._admitting = threading.Lock()
        self._latest = WeakValueDictionary[str, Future[Any]]()  # By kind.
        self.running: dict[int, RunningTurn[Any]] = {}

    def ask(self, text: str, work: Callable[[Emit, Place], Answer]) -> RunningTurn[Answer]:
        place = Place(self._history.owner(self._session_id))
        return self._start(text, "python", lambda emit, _: work(emit, place), stopped_answer, place)

    def execute(
        self, code: str, language: Language, work: Callable[[Emit, threading.Event], Execution]
    ) -> RunningTurn[Execution]:
        cancelled = Execution(status="cancelled", exit_code=-1, error=CANCELLED)
        return self._start(code, language, work, lambda _: cancelled)

    def turns(self, last: int | None, before: int | None) -> list[Turn]:
        turns = self._history.turns(self._session_id, last, before)
        if self._lease.busy or all(turn.status != "running" for turn in turns):
            return turns
        with contextlib.suppress(SessionBusy), self._lease.hold(threading.Event()):
            pass  # Their process is gone, and taking the lease marks them as interrupted.
        return self._history.turns(self._session_id, last, before)

    def _start(
        self,
        text: str,
        language: Language,
        work: Callable[[Emit, threading.Event], Result],
        cancelled: Callable[[list[Event]], Result],
        place: Place | None = None,
    ) -> RunningTurn[Result]:
        """Either the turn is refused here, or it is in the history and goes on by itself."""
        kind, cancel = ("ask", place.cancel) if place else ("execute", threading.Event())
        events = EventLog()
        with self._admitting, contextlib.ExitStack() as admission:
            admission.enter_context(self._lease.hold(cancel))
            if place:
                admission.enter_context(self._model.queue.join(place))
            turn_id = self._history.begin_turn(self._session_id, kind, text, language)
            admitted, earlier = admission.pop_all(), self._latest.get(kind)

            def emit(event: Event) -> None:
                self._history.record(turn_id, event)
                events.add(event)

            def run() -> Result:
                with admitted, contextlib.ExitStack() as kernel, self._recording_faults(turn_id):
                    result = None
                    with contextlib.suppress(Cancelled):
                        wait_until_done(earlier, cancel)
                        if place:  # Before the kernel, which stays free for code and uploads.
                            self._model.await_turn(place, lambda n: emit(QueueEvent(ahead=n)))
                        kernel.enter_context(self._lease.lock_kernel(cancel))
                        result = work(emit, cancel)
                        code = result.code if isinstance(result, Answer) else text
                        kernel.enter_context(self._changes.finishing(turn_id, code, result))
                    result = result or cancelled(events.so_far)
                    self._history.record(turn_id, final_event(result))
                    return result

            self._latest[kind] = outcome = in_background(run)
            self.running[turn_id] = turn = RunningTurn(turn_id, outcome, events, cancel)
            turn.add_done_callback(lambda _: self.running.pop(turn_id))
            return turn

    @contextlib.contextmanager
    def _recording_faults(self, turn_id: int) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self._history.interrupt_turn(turn_id, str(error))
            raise


def stopped_answer(events: list[Event]) -> Answer:
    """With the code that ran last, and what it had printed."""
    answer = Answer(success=False, text=CANCELLED, error=CANCELLED)
    printed: list[str] = []
    for event in events:
        if event.type == "code":
            answer.code, printed = event.code, []
        elif event.type == "output" and event.output.type == "stdout":
            printed.append(event.output.text)
    answer.stdout = "".join(printed)
    return answer


def final_event(result: Answer | Execution) -> Event:
    if isinstance(result, Answer):
        return AnswerEvent(answer=result)
    return ExecutionEvent(execution=result)


@contextlib.contextmanager
def owned(turn: RunningTurn[Result]) -> Iterator[RunningTurn[Result]]:
    """Leaving the `with` early, as on Ctrl-C, cancels the turn and waits for its end."""
    try:
        yield turn
    finally:
        turn.cancel()
        with contextlib.suppress(Exception):  # It was raised inside, or nobody wants it.
            turn.result()


def stream(start: Callable[[], RunningTurn[Result]]) -> Generator[Event, None, None]:
    """The turn begins when the stream is first read, and is cancelled if it is closed."""
    with owned(start()) as turn:
        yield from filter(None, turn.events())
